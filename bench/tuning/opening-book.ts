/** Builds the opening book. Each common position gets a deep expectimax search, and the commonest also get rollouts. */
import { createRandom } from '../../src/engine/random.js';
import { limitsOf } from '../../src/solver/effort.js';
import { closeGuesses, isolatedGuess } from '../../src/solver/guessing/best-move.js';
import { bookKeyOf } from '../../src/solver/guessing/opening-book.js';
import { byMerit, evaluateGuesses } from '../../src/solver/guessing/rank-guesses.js';
import type { PaddedIndex } from '../../src/solver/padded-grid.js';
import { Rollouts } from './rollouts.js';
import type { Simulator } from './simulator.js';

/** A position enters the book if it comes up in `MIN_GAMES` out of `GAMES`. */
const [GAMES, MIN_GAMES] = [20_000, 16];
const LIMITS = { ...limitsOf('max'), margin: 0.92, reach: 150 };
const SEARCHED_GUESSES = 6;
/** The standard error of a searched merit. Guesses within two of these of the best go on to rollouts. */
const MERIT_ERROR = 0.004;
/** A position that came up in every game would get `LAYOUTS`. Fewer than `MIN_LAYOUTS` add nothing to the search. */
const [LAYOUTS, MIN_LAYOUTS] = [300_000, 20_000];

function bestGuess(simulator: Simulator, rollouts: Rollouts, layouts: number): PaddedIndex {
  const { solver } = simulator;
  const searched = simulator.keepingPosition(() => {
    solver.findRisks();
    const best = evaluateGuesses(solver, closeGuesses(solver, LIMITS))
      .sort(byMerit)
      .slice(0, SEARCHED_GUESSES);
    for (const candidate of best) candidate.search(LIMITS.reach);
    return best.sort(byMerit);
  });
  const close = searched.filter(({ merit }) => merit >= searched[0].merit - 2 * MERIT_ERROR);
  const guesses = close.map(({ index }) => index);
  if (guesses.length < 2 || layouts < MIN_LAYOUTS) return guesses[0];

  const { values, noise } = rollouts.run(guesses, layouts, createRandom(simulator.hash));
  // The search and the rollouts are each weighted by the inverse of their variance.
  const merits = close.map(
    ({ merit }, at) => merit / MERIT_ERROR ** 2 + (Math.log(values[at]) * values[0] ** 2) / noise,
  );
  return guesses[merits.indexOf(Math.max(...merits))];
}

export function buildBook(simulator: Simulator): [key: string, cell: number][] {
  const { solver } = simulator;
  const rollouts = new Rollouts(simulator);
  const book: [string, number][] = [];
  const playTo = (game: number, path: readonly PaddedIndex[]): boolean =>
    simulator.playToFirstGuess(game) && path.every((index) => simulator.playToNextGuess(index));
  /** Adds the common positions that these games reach after the guesses in `path`, and those that follow from them. */
  const addPositions = (games: readonly number[], path: readonly PaddedIndex[]): void => {
    const gamesByKey = new Map<string, number[]>();
    for (const game of games) {
      const key = playTo(game, path) && bookKeyOf(solver.knowledge);
      if (!key) continue;
      if (!gamesByKey.has(key)) gamesByKey.set(key, []);
      gamesByKey.get(key)?.push(game);
    }
    for (const [key, reaching] of [...gamesByKey].sort()) {
      if (reaching.length < MIN_GAMES) continue;
      playTo(reaching[0], path);
      if (solver.counter.layouts <= LIMITS.endgameLayouts || isolatedGuess(solver, LIMITS) !== null) continue;
      const index = bestGuess(simulator, rollouts, Math.round((LAYOUTS * reaching.length) / GAMES));
      book.push([key, solver.grid.cellAt(index)]);
      addPositions(reaching, [...path, index]);
    }
  };
  addPositions([...Array(GAMES).keys()], []);
  return book;
}
