/**
 * A paired test of two players. The new one plays the game, and wherever the old one would guess otherwise, both
 * guesses are valued on the same layouts. The differences add up to the gain in that game.
 */
import { createRandom } from '../../src/engine/random.js';
import type { PaddedIndex } from '../../src/solver/padded-grid.js';
import type { Solver } from '../../src/solver/solver.js';
import type { Rollouts } from './rollouts.js';
import type { Simulator } from './simulator.js';
import { describeMean } from './statistics.js';
import { valueGuesses } from './value-guesses.js';

const LAYOUTS = 50;

/** Chooses a guess in the solver's position. */
export type Player = (solver: Solver) => PaddedIndex;

/** `players` are the old one and the new one. */
export function gainIn(
  simulator: Simulator,
  rollouts: Rollouts,
  game: number,
  players: readonly Player[],
): number {
  const random = createRandom(`${simulator.match.seed}/rollouts/${game}`);
  let gain = 0;
  let playing = simulator.playToFirstGuess(game);
  while (playing) {
    const guesses = players.map((player) => simulator.keepingPosition(() => player(simulator.solver)));
    if (guesses[0] !== guesses[1]) {
      const [oldValue, newValue] = valueGuesses(simulator, rollouts, {
        guesses,
        layouts: LAYOUTS,
        random,
      }).values;
      gain += newValue - oldValue;
    }
    playing = simulator.playToNextGuess(guesses[1]);
  }
  return gain;
}

export const describeGains = (gains: readonly number[]): string =>
  `${describeMean(gains)} points over ${gains.length} games`;
