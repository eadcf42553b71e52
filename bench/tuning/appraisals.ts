/** Gathers the data that the blend is fitted to: positions with close guesses, and each guess's value in rollouts. */
import { createRandom, shuffleFront } from '../../src/engine/random.js';
import { limitsOf } from '../../src/solver/effort.js';
import { chooseGuess, closeGuesses, isolatedGuess } from '../../src/solver/guessing/best-move.js';
import { bookGuess } from '../../src/solver/guessing/opening-book.js';
import type { Match } from '../../src/solver/match.js';
import type { PaddedIndex } from '../../src/solver/padded-grid.js';
import type { RolloutResult, Rollouts } from './rollouts.js';
import type { Simulator } from './simulator.js';

export interface Appraisal extends RolloutResult {
  readonly match: Match;
  readonly game: number;
  /** The guesses that led to the position. */
  readonly path: readonly PaddedIndex[];
  /** The guesses that were rolled out. */
  readonly guesses: readonly PaddedIndex[];
}

const LAYOUTS = 40;
/** The guesses with the best scores are always rolled out, and a few of the others at random. */
const [BEST_GUESSES, OTHER_GUESSES] = [4, 2];

/** The limits that say which guesses are close enough to appraise, and those by which the game itself is played. */
export const APPRAISAL_LIMITS = { ...limitsOf('max'), margin: 0.94 };
const PLAY_LIMITS = { ...APPRAISAL_LIMITS, margin: 0.99, reach: 0 };

export function appraiseGame(simulator: Simulator, rollouts: Rollouts, game: number): Appraisal[] {
  const { solver, match } = simulator;
  const random = createRandom(`${match.seed}/rollouts/${game}`);
  const appraisals: Appraisal[] = [];
  const path: PaddedIndex[] = [];
  let playing = simulator.playToFirstGuess(game);
  while (playing && solver.counter.layouts > limitsOf('max').endgameLayouts) {
    let { index } = simulator.keepingPosition(() => chooseGuess(solver, PLAY_LIMITS));
    const usesBlend = (bookGuess(solver.knowledge) ?? isolatedGuess(solver, APPRAISAL_LIMITS)) === null;
    const guesses = usesBlend ? closeGuesses(solver, APPRAISAL_LIMITS).map((guess) => guess.index) : [];
    if (guesses.length > 1) {
      const others = guesses.splice(BEST_GUESSES);
      shuffleFront(others, others.length, random);
      guesses.push(...others.slice(0, OTHER_GUESSES));
      appraisals.push({ match, game, path: [...path], guesses, ...rollouts.run(guesses, LAYOUTS, random) });
      // Half the time the game goes on from one of the best three, for variety.
      if (random(2) === 0) index = guesses[random(Math.min(3, guesses.length))];
    }
    path.push(index);
    playing = simulator.playToNextGuess(index);
  }
  return appraisals;
}
