/** Puts a contest's rules, and what became of a board's result, into sentences. */
import type { Race } from '../../play/contest/race.js';
import type { ContestSummary } from '../../protocol/contests.js';
import { TOLERANCE_MS } from '../../protocol/schemas.js';
import type { RaceMessages } from '../catalogues/race.js';
import type { CommonMessages } from '../en/common.js';
import { describeRequestError } from './shared-hall.js';

export function describeRules(
  { level, boards, penalty }: ContestSummary,
  t: CommonMessages,
  race: RaceMessages,
): string {
  const mine = penalty === undefined ? race.suddenDeath : race.penalty(penalty / 1000);
  return [t.levels[level], race.boards(boards), mine].join(' · ');
}

/** Empty if no result was sent for the board that is shown. */
export function describeResult(
  { result, penalties, session }: Pick<Race, 'result' | 'penalties' | 'session'>,
  t: CommonMessages,
  race: RaceMessages,
): string {
  const gap = t.coach.sentenceGap;
  if (!result) return '';
  if (result.kind === 'refused') return race.notCounted + gap + describeRequestError(result.error, t);
  if (result.kind !== 'accepted') return race[result.kind];
  const { time } = result.score;
  const counted =
    penalties.time > 0
      ? race.countedWithPenalty(t.time(time), penalties.time / 1000)
      : race.counted(t.time(time));
  return time - penalties.time - session.time > TOLERANCE_MS ? counted + gap + race.serverTime : counted;
}
