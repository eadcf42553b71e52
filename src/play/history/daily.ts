/**
 * Which games count for a day's daily board, and the streak that they make. Days are counted in UTC, from 1970-01-01.
 * A game counts for as long as its recording has a `day`.
 */
import { type Board, levelOf } from '../../engine/board.js';
import type { DailyLevel } from '../../generator/daily.js';
import type { Recording } from '../../replay/recording.js';
import type { Summary } from './summary.js';

export const DAY_MS = 86_400_000;

/** How long after midnight a retry may begin, so that a player who slips just then can still keep the streak. */
const RETRY_GRACE_MS = 3_600_000;

export const DAILY_LEVELS: readonly DailyLevel[] = ['beginner', 'intermediate', 'expert'];

export function dayOf(date: number): number {
  return Math.floor(date / DAY_MS);
}

/** The level of a game on a daily board. */
export function dailyLevelOf({ board }: { board: Board }): DailyLevel {
  return levelOf(board) as DailyLevel;
}

/**
 * Whether it is too late for a game to count for its day. It has to begin on that day, and to end by the end of the
 * next. `begun` is when its first cell was opened, or `now` if none has been.
 */
export function isTooLate({ day, origin }: Recording, begun: number, now: number): boolean {
  if (day === undefined) return false;
  return dayOf(begun - (origin === 'retried' ? RETRY_GRACE_MS : 0)) > day || dayOf(now) > day + 1;
}

/** Whether a game keeps the streak: it is a win on a daily board, and the bot played no part of it. */
export function isDailyWin(game: Summary): game is Summary & { day: number } {
  return game.day !== undefined && game.result === 'won' && !game.unranked.includes('bot');
}

export interface DailyStanding {
  readonly day: number;
  /** How many days in a row the player has won a board. If none of this day's is won yet, it counts up to the day before. */
  readonly streak: number;
  /** The levels that are won on this day. */
  readonly won: readonly DailyLevel[];
}

export function dailyStanding(history: readonly Summary[], day: number): DailyStanding {
  const wins = history.filter(isDailyWin);
  const days = new Set(wins.map((game) => game.day));
  const lastDay = days.has(day) ? day : day - 1;
  let streak = 0;
  while (days.has(lastDay - streak)) streak++;
  const levels = wins.filter((game) => game.day === day).map(dailyLevelOf);
  return { day, streak, won: DAILY_LEVELS.filter((level) => levels.includes(level)) };
}
