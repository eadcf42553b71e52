/**
 * A paired test of two sets of search limits. The new limits play the game, and wherever the old ones would guess
 * otherwise, both guesses are rolled out on the same layouts. The differences add up to the gain in that game.
 */
import { createRandom } from '../../src/engine/random.js';
import type { SearchLimits } from '../../src/solver/effort.js';
import { chooseGuess } from '../../src/solver/guessing/best-move.js';
import type { Rollouts } from './rollouts.js';
import type { Simulator } from './simulator.js';
import { meanOf } from './statistics.js';

const LAYOUTS = 50;

/** `sides` are the old limits and the new ones. */
export function gainIn(
  simulator: Simulator,
  rollouts: Rollouts,
  game: number,
  sides: readonly SearchLimits[],
): number {
  const { solver, match } = simulator;
  const random = createRandom(`${match.seed}/rollouts/${game}`);
  const bothPlayPerfectly = (): boolean =>
    sides.every((side) => solver.counter.layouts <= side.endgameLayouts);
  let gain = 0;
  let playing = simulator.playToFirstGuess(game);
  while (playing && !bothPlayPerfectly()) {
    const [oldGuess, newGuess] = sides.map((side) =>
      simulator.keepingPosition(() => chooseGuess(solver, side).index),
    );
    if (oldGuess !== newGuess) {
      const [oldValue, newValue] = rollouts.run([oldGuess, newGuess], LAYOUTS, random).values;
      gain += newValue - oldValue;
    }
    playing = simulator.playToNextGuess(newGuess);
  }
  return gain;
}

/** The mean gain in points of win rate, with its 95% interval. */
export function describeGains(gains: readonly number[]): string {
  const mean = meanOf(gains);
  const radius = 1.96 * Math.sqrt(meanOf(gains.map((gain) => (gain - mean) ** 2)) / gains.length);
  const points = (share: number): string => (100 * share).toFixed(3);
  return `${points(mean)} ± ${points(radius)} points over ${gains.length} games`;
}
