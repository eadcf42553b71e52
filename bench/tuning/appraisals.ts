/** Gathers the data that the blend is fitted to: positions with close guesses, and each guess's value in rollouts. */
import { createRandom } from '../../src/engine/random.js';
import { limitsOf } from '../../src/solver/effort.js';
import { chooseGuess, closeGuesses, isolatedGuess } from '../../src/solver/guessing/best-move.js';
import { bookGuess } from '../../src/solver/guessing/opening-book.js';
import { byMerit, evaluateGuesses } from '../../src/solver/guessing/rank-guesses.js';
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
/** Of the guesses that are evaluated, the best few are rolled out, if their merit is within the gap of the best. */
const [MAX_EVALUATED, GUESSES, MAX_MERIT_GAP] = [20, 5, 0.04];
/** Early positions are much alike, and the slowest to roll out, so they are appraised only in one game of this many. */
const [EARLY_CELLS, EARLY_EVERY] = [20, 3];

export const APPRAISAL_LIMITS = { ...limitsOf('max'), margin: 0.88 };
const PLAY_LIMITS = { ...limitsOf('max'), margin: 0.97, reach: 0 };

/** The guesses that the blend has to tell apart. There are none if the book or an isolated region decides. */
function rivalGuesses({ solver }: Simulator): PaddedIndex[] {
  solver.findRisks();
  if ((bookGuess(solver.knowledge) ?? isolatedGuess(solver, APPRAISAL_LIMITS)) !== null) return [];
  const candidates = evaluateGuesses(
    solver,
    closeGuesses(solver, APPRAISAL_LIMITS).slice(0, MAX_EVALUATED),
  ).sort(byMerit);
  return candidates
    .filter(({ merit }, rank) => rank < GUESSES && merit >= candidates[0].merit - MAX_MERIT_GAP)
    .map(({ index }) => index);
}

export function appraiseGame(simulator: Simulator, rollouts: Rollouts, game: number): Appraisal[] {
  const { solver, match } = simulator;
  const random = createRandom(`${match.seed}/rollouts/${game}`);
  const appraisals: Appraisal[] = [];
  const path: PaddedIndex[] = [];
  let playing = simulator.playToFirstGuess(game);
  while (playing && solver.counter.layouts > limitsOf('max').endgameLayouts) {
    let { index } = simulator.keepingPosition(() => chooseGuess(solver, PLAY_LIMITS));
    const isWanted = simulator.knownCells > EARLY_CELLS || game % EARLY_EVERY === 0;
    const guesses = isWanted ? simulator.keepingPosition(() => rivalGuesses(simulator)) : [];
    if (guesses.length > 1) {
      appraisals.push({ match, game, path: [...path], guesses, ...rollouts.run(guesses, LAYOUTS, random) });
      // Half the time the game goes on from one of the best three, for variety.
      if (random(2) === 0) index = guesses[random(Math.min(3, guesses.length))];
    }
    path.push(index);
    playing = simulator.playToNextGuess(index);
  }
  return appraisals;
}
