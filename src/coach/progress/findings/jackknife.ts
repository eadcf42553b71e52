/**
 * The jackknife: a statistic's standard error, from how much it changes when each game in turn is left out. The moves
 * of one game are not independent of each other, so errors are measured between games.
 */
import { meanOf, sumOf } from '../time/arithmetic.js';

/** A finding must hold even if its estimate is this many standard errors too high. */
const STANDARD_ERRORS = 3.5;

export interface Estimate {
  readonly value: number;
  /** The least that the true value can plausibly be. */
  readonly atLeast: number;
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
    return { value, atLeast: value - STANDARD_ERRORS * Math.sqrt(variance) };
  });
}
