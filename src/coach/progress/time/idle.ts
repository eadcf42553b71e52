/** Finds the gaps in which the player was idle, so that they can be left out of the fit. */
import { type Gap, type Timing, unitsOf } from './gaps.js';
import { addGap, dot, fitCosts, totalOf } from './least-squares.js';

const IDLE_FACTOR = 8;

export function findIdleGaps(timings: readonly Timing[]): Set<Gap> {
  const sums = totalOf(timings.flatMap(({ halves }) => halves));
  for (const { long, longMs } of timings) for (const gap of long) addGap(sums, unitsOf(gap), longMs);
  const costs = fitCosts(sums);
  const long = timings.flatMap((timing) => timing.long);
  return new Set(long.filter((gap) => gap[0] > IDLE_FACTOR * dot(costs, unitsOf(gap))));
}
