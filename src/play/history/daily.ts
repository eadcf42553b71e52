/** How the player stands with the daily board. Days are counted in UTC. */
import type { Summary } from './summary.js';

export const DAY_MS = 86_400_000;

export function dayOf(date: number): number {
  return Math.floor(date / DAY_MS);
}

export interface DailyStanding {
  readonly day: number;
  /** The days in a row whose board the player has won. A day that is still to be won does not end it. */
  readonly streak: number;
  readonly won: boolean;
  /** The games on this day's board. */
  readonly tries: number;
}

export function dailyStanding(history: readonly Summary[], day: number): DailyStanding {
  const wins = history.filter(({ result, unranked }) => result === 'won' && !unranked.includes('bot'));
  const days = new Set(wins.map((game) => game.day));
  const won = days.has(day);
  let streak = 0;
  while (days.has(day - Number(!won) - streak)) streak++;
  return { day, streak, won, tries: history.filter((game) => game.day === day).length };
}
