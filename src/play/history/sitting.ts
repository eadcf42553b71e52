/** Sums up a sitting: the games that the player has played since their last long break, within the last 24 hours. */
import type { Recording } from '../../replay/recording.js';
import { playedOn } from './best-times.js';
import { DAY_MS } from './daily.js';
import { countsAsWon } from './statistics.js';
import type { Summary } from './summary.js';

/** A break of more than this many milliseconds ends a sitting. */
const LONGEST_BREAK = 30 * 60_000;

export interface SittingTotals {
  /** Games that the bot took part in, and those of contests, are left out. */
  readonly played: number;
  readonly won: number;
  /** The best and the mean time of the wins that count in the statistics of the current board and mode. */
  readonly times: { readonly best: number; readonly mean: number; readonly wins: number } | null;
}

/** Whether a game was over before the sitting began. `nextStart` is when the next one began, or else `now`. */
export function isBeforeSitting({ date, time }: Summary, nextStart: number, now: number): boolean {
  return nextStart - date - time > LONGEST_BREAK || now - date - time > DAY_MS;
}

/** Returns the games of the sitting, from games that are in the order played. Imported ones belong to no sitting. */
function sinceLastBreak(history: readonly Summary[], now: number): Summary[] {
  const games = history.filter(({ source }) => !source);
  const breakAt = games.findLastIndex((game, at) => isBeforeSitting(game, games[at + 1]?.date ?? now, now));
  return games.slice(breakAt + 1);
}

/** `history` is in the order played. */
export function sittingTotals(
  history: readonly Summary[],
  { board, mode }: Pick<Recording, 'board' | 'mode'>,
  now: number,
): SittingTotals {
  const games = sinceLastBreak(history, now).filter(
    ({ unranked }) => !unranked.includes('bot') && !unranked.includes('contest'),
  );
  const times = playedOn(games, board, mode)
    .filter(countsAsWon)
    .map(({ time }) => time);
  const total = times.reduce((sum, time) => sum + time, 0);
  return {
    played: games.length,
    won: games.filter(({ result }) => result === 'won').length,
    times:
      times.length > 0 ? { best: Math.min(...times), mean: total / times.length, wins: times.length } : null,
  };
}
