/**
 * The paired test. The new way plays, and wherever the old one would guess otherwise, both guesses are rolled
 * out on the same layouts. The differences of one game add up to what the new way gains in it.
 */
import { createRandom } from '../../src/engine/random.js';
import type { SearchLimits } from '../../src/solver/effort.js';
import { guess } from '../../src/solver/guessing/best-move.js';
import { summarise } from './appraisals.js';
import type { Rollouts } from './rollouts.js';
import type { Simulator } from './simulator.js';
import { meanOf } from './statistics.js';

const LAYOUTS = 50;

export function gainIn(
  table: Simulator,
  rollouts: Rollouts,
  game: number,
  ways: readonly SearchLimits[],
): number {
  const random = createRandom(`${table.seed}/rollouts/${game}`);
  let gain = 0;
  for (
    let going = table.begin(game);
    going && !ways.every(({ layouts }) => table.solver.counter.layouts <= layouts);
  ) {
    const place = table.place();
    const [old, tried] = ways.map((means) => {
      const { spot } = guess(table.solver, means);
      table.back(place);
      return spot;
    });
    if (old !== tried) {
      const [before, after] = summarise(rollouts.sample([old, tried], LAYOUTS, random)).worths;
      gain += after - before;
    }
    going = !table.isMine(tried) && table.open(tried);
  }
  return gain;
}

export function comparisonFrom(gains: readonly number[]): string {
  const mean = meanOf(gains);
  const reach = 1.96 * Math.sqrt(meanOf(gains.map((gain) => (gain - mean) ** 2)) / gains.length);
  const points = (share: number): string => (100 * share).toFixed(3);
  return `${points(mean)} ± ${points(reach)} points over ${gains.length} games`;
}
