/** What the close guesses of self-play come to in rollouts, as data to fit the blend to. */
import { createRandom, shuffleFront } from '../../src/engine/random.js';
import { limitsOf } from '../../src/solver/effort.js';
import { guess, prospectsOf, searchedGuess } from '../../src/solver/guessing/best-move.js';
import { Rollouts } from './rollouts.js';
import type { Simulator } from './simulator.js';
import { centred, meanOf, sumOf } from './statistics.js';

export interface Appraisal {
  readonly board: string;
  readonly firstClick: 'safe' | 'opening';
  readonly seed: string;
  readonly game: number;
  /** The spots that were guessed on the way to the position. */
  readonly path: readonly number[];
  readonly spots: readonly number[];
  readonly worths: readonly number[];
  /** The variance that luck leaves in a worth, beside the others. */
  readonly noise: number;
}

const LAYOUTS = 40;
/** The best scores are always tried, and some others by chance. */
const [BEST, OTHERS] = [4, 2];

export const CANDIDATES = { ...limitsOf('max'), margin: 0.94, narrow: 0 };
const NEAR = { ...limitsOf('normal'), layouts: 60, endgame: 100_000 };
const FAR = { ...NEAR, lookahead: 0 };

/** Rollouts guess as effort `normal` does, with a smaller endgame. Far from an early guess they take the safest cell. */
export function quickRollouts(table: Simulator): Rollouts {
  return new Rollouts(table, (knownAtFirst) =>
    guess(table.solver, knownAtFirst < 50 && table.known > 150 ? FAR : NEAR),
  );
}

/** The mean of each column, and the variance of such a mean beside the others. */
export function summarise(rows: readonly number[][]): Pick<Appraisal, 'worths' | 'noise'> {
  const worths = rows[0].map((_, at) => meanOf(rows.map((row) => row[at])));
  const luck = rows.flatMap((row) => centred(row.map((worth, at) => worth - worths[at])));
  return {
    worths,
    noise: sumOf(luck.map((one) => one ** 2)) / (worths.length - 1) / (rows.length - 1) / rows.length,
  };
}

export function appraiseGame(table: Simulator, rollouts: Rollouts, game: number): Appraisal[] {
  const { solver, board, firstClick, seed } = table;
  const random = createRandom(`${seed}/rollouts/${game}`);
  const [found, path]: [Appraisal[], number[]] = [[], []];
  for (let going = table.begin(game); going && solver.counter.layouts > limitsOf('max').narrow; ) {
    const place = table.place();
    let { spot } = guess(solver, { ...CANDIDATES, margin: 0.99, reach: 0 });
    table.back(place);
    const isOpen = !table.isInBook && searchedGuess(solver, CANDIDATES) < 0;
    const spots = isOpen ? prospectsOf(solver, CANDIDATES).map((prospect) => prospect.spot) : [];
    if (spots.length > 1) {
      const rest = spots.splice(BEST);
      shuffleFront(rest, rest.length, random);
      spots.push(...rest.slice(0, OTHERS));
      found.push({
        board,
        firstClick,
        seed,
        game,
        path: [...path],
        spots,
        ...summarise(rollouts.sample(spots, LAYOUTS, random)),
      });
      if (random(2) === 0) spot = spots[random(Math.min(3, spots.length))];
    }
    path.push(spot);
    going = !table.isMine(spot) && table.open(spot);
  }
  return found;
}
