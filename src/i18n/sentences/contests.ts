/** Puts a contest's rules, and what became of a board's result, into sentences. */
import type { Race } from '../../play/contest/race.js';
import { isTransient } from '../../protocol/client.js';
import type { ContestSummary } from '../../protocol/contests.js';
import { TOLERANCE_MS } from '../../protocol/schemas.js';
import type { RaceMessages } from '../catalogues/race.js';
import type { CommonMessages } from '../en/common.js';
import { describeRequestError } from './shared-hall.js';

export function describeRules(
  { level, boards, penalty }: ContestSummary,
  t: CommonMessages,
  words: RaceMessages,
): string {
  const mine = penalty === undefined ? words.suddenDeath : words.penalty(penalty / 1000);
  return [t.levels[level], words.boards(boards), mine].join(' · ');
}

/** Why a board has not come, or why its moves are refused. Empty if nothing has gone wrong. */
export function describeProblem({ error }: Race, t: CommonMessages, words: RaceMessages): string {
  if (!error) return '';
  return isTransient(error) ? words.reconnecting : describeRequestError(error, t);
}

/** Empty if no result was sent for the board that is shown. */
export function describeResult(
  { result, session }: Pick<Race, 'result' | 'session'>,
  t: CommonMessages,
  words: RaceMessages,
): string {
  const gap = t.coach.sentenceGap;
  if (!result) return '';
  if (result.kind === 'refused') return words.notCounted + gap + describeRequestError(result.error, t);
  if (result.kind !== 'accepted') return words[result.kind];
  const { time, hits } = result.score;
  const penalty = hits * (session.recording.contest?.penalty ?? 0);
  const counted =
    penalty > 0 ? words.countedWithPenalty(t.time(time), penalty / 1000) : words.counted(t.time(time));
  return time - penalty - session.time > TOLERANCE_MS ? counted + gap + words.serverTime : counted;
}
