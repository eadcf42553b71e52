/** Values guesses as well as is affordable: by exact search in an endgame, and otherwise by rollouts. */
import type { Random } from '../../src/engine/random.js';
import { MAX_LAYOUTS_ON_REQUEST } from '../../src/solver/effort.js';
import { Endgame, wholeBoard } from '../../src/solver/endgame/endgame.js';
import type { PaddedIndex } from '../../src/solver/padded-grid.js';
import type { RolloutResult, Rollouts } from './rollouts.js';
import type { Simulator } from './simulator.js';

/** The simulator's position as an endgame with no limit on its search, or null if it is too large. */
export function endgameOf({ solver: { knowledge, counter } }: Simulator): Endgame | null {
  return counter.layouts <= MAX_LAYOUTS_ON_REQUEST
    ? Endgame.of(knowledge, wholeBoard(counter), Infinity)
    : null;
}

export function valueGuesses(
  simulator: Simulator,
  rollouts: Rollouts,
  { guesses, layouts, random }: { guesses: readonly PaddedIndex[]; layouts: number; random: Random },
): RolloutResult {
  const endgame = endgameOf(simulator);
  if (!endgame) return rollouts.run(guesses, layouts, random);
  return { values: guesses.map((index) => endgame.winProbabilityAfter(index) as number), noise: 0 };
}
