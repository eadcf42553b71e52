/** Works out the opening book: each common position's best guess, by a deep search and, for the commonest, by rollouts. */
import { createRandom } from '../../src/engine/random.js';
import { limitsOf } from '../../src/solver/effort.js';
import { prospectsOf, searchedGuess } from '../../src/solver/guessing/best-move.js';
import { openingOf } from '../../src/solver/guessing/opening-book.js';
import { byMerit, Candidate } from '../../src/solver/guessing/rank-guesses.js';
import { quickRollouts, summarise } from './appraisals.js';
import type { Rollouts } from './rollouts.js';
import type { Simulator } from './simulator.js';

/** A position gets in if it comes up in so many of these games. */
const [GAMES, COMMON] = [20_000, 16];
const WIDE = { ...limitsOf('max'), margin: 0.92 };
const [DEEPENED, REACH] = [6, 150];
/** The merit by which a search can be wrong. Guesses that close to the best go on to rollouts. */
const DOUBT = 0.004;
/** The layouts that a position would get if it were in every game. Fewer than the least tell nothing new. */
const [LAYOUTS, MIN_LAYOUTS] = [300_000, 20_000];

function bestOf(table: Simulator, rollouts: Rollouts, layouts: number): number {
  const { solver } = table;
  const { sea } = solver.counter;
  const place = table.place();
  solver.findRisks();
  const all = prospectsOf(solver, WIDE).map((prospect) => new Candidate(solver, prospect, sea));
  const best = all.sort(byMerit).slice(0, DEEPENED);
  for (const candidate of best) candidate.deepen(REACH);
  table.back(place);
  const close = best.sort(byMerit).filter(({ merit }) => merit >= best[0].merit - 2 * DOUBT);
  if (close.length < 2 || layouts < MIN_LAYOUTS) return close[0].spot;

  const spots = close.map(({ spot }) => spot);
  const { worths, noise } = summarise(rollouts.sample(spots, layouts, createRandom(table.key)));
  // Each of the two estimates counts by its precision.
  const merits = close.map(
    ({ merit }, at) => merit / DOUBT ** 2 + (Math.log(worths[at]) * worths[0] ** 2) / noise,
  );
  return spots[merits.indexOf(Math.max(...merits))];
}

export function openingsOf(table: Simulator): [opening: string, cell: number][] {
  const { solver } = table;
  const rollouts = quickRollouts(table);
  const book: [string, number][] = [];
  const playTo = (game: number, path: readonly number[]): boolean =>
    table.begin(game) && path.every((spot) => !table.isMine(spot) && table.open(spot));
  const extend = (games: readonly number[], path: readonly number[]): void => {
    const gamesIn = new Map<string, number[]>();
    for (const game of games) {
      const opening = playTo(game, path) && openingOf(solver.knowledge);
      if (opening && !gamesIn.get(opening)?.push(game)) gamesIn.set(opening, [game]);
    }
    for (const [opening, some] of [...gamesIn].sort()) {
      if (some.length < COMMON || !playTo(some[0], path) || searchedGuess(solver, WIDE) >= 0) continue;
      const spot = bestOf(table, rollouts, Math.round((LAYOUTS * some.length) / GAMES));
      book.push([opening, solver.knowledge.cellOf(spot)]);
      extend(some, [...path, spot]);
    }
  };
  extend([...Array(GAMES).keys()], []);
  return book;
}
