/** The player's streak and tries on the daily board. Days are counted in UTC, from 1970-01-01. */
import type { Summary } from './summary.js';

export const DAY_MS = 86_400_000;

export function dayOf(date: number): number {
  return Math.floor(date / DAY_MS);
}

export interface DailyStanding {
  readonly day: number;
  /** How many days in a row the player has won the board. If this day's is not won yet, it counts up to the day before. */
  readonly streak: number;
  readonly won: boolean;
  /** The number of games on this day's board. */
  readonly tries: number;
}

export function dailyStanding(history: readonly Summary[], day: number): DailyStanding {
  const wins = history.filter(({ result, unranked }) => result === 'won' && !unranked.includes('bot'));
  const days = new Set(wins.map((game) => game.day));
  const won = days.has(day);
  const lastDay = won ? day : day - 1;
  let streak = 0;
  while (days.has(lastDay - streak)) streak++;
  return { day, streak, won, tries: history.filter((game) => game.day === day).length };
}
