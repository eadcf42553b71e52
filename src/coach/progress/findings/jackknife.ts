/**
 * The jackknife: a statistic's standard error, from how much it changes when each game in turn is left out. The moves
 * of one game are not independent of each other, so errors are measured between games.
 */
import { meanOf, sumOf } from '../time/arithmetic.js';

export interface Estimate {
  readonly value: number;
  readonly standardError: number;
}

/** Estimates each of the numbers that `statistics` gives. */
export function estimate<Game>(
  games: readonly Game[],
  statistics: (games: readonly Game[]) => readonly number[],
): Estimate[] {
  const samples = games.map((_, at) => statistics(games.toSpliced(at, 1)));
  return statistics(games).map((value, at) => {
    const mean = meanOf(samples, (sample) => sample[at]);
    const variance = sumOf(samples, (sample) => (sample[at] - mean) ** 2) * (1 - 1 / games.length);
    return { value, standardError: Math.sqrt(variance) };
  });
}

/**
 * The least that the true value can plausibly be: `z` standard errors below the estimate. An error that was measured
 * on few games is itself uncertain, so the margin is widened as in Student's t (by the Cornish-Fisher expansion).
 */
export function lowerBound({ value, standardError }: Estimate, z: number, games: number): number {
  return value - standardError * z * (1 + (z ** 2 + 1) / (4 * (games - 1)));
}
