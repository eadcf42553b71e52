/** The wins among a player's games, ready to be fitted. */
import type { AnalysedGame, WinAnalysis } from './game-analysis.js';
import { separateIdleGaps, type TimedGame } from './time/split.js';

export interface Win extends TimedGame {
  readonly game: WinAnalysis & { readonly id: string; readonly date: number };
}

export function winsAmong(games: readonly AnalysedGame[]): Win[] {
  const wins = games.flatMap(({ id, date, analysis: { duration, win } }) =>
    win ? { id, date, duration, timing: win.timing, examples: win.examples, economy: win.economy } : [],
  );
  return separateIdleGaps(wins);
}

/** The fifth of the items that took the least time, rounded down. */
export function fastestFifth<Item>(items: readonly Item[], timeOf: (item: Item) => number): Item[] {
  return items.toSorted((a, b) => timeOf(a) - timeOf(b)).slice(0, Math.floor(items.length / 5));
}
