/**
 * Fits the traits' weights. At each guess of a game it plays on from several close candidates, on the same layout,
 * and regresses the differences between what they came to on the differences between their traits.
 */
import { createRandom, shuffleFront } from '../../src/engine/random.js';
import { guess, meansOf } from '../../src/solver/guess.js';
import type { Prospect } from '../../src/solver/lookahead.js';
import { TRAITS } from '../../src/solver/traits.js';
import type { Policy, Table } from './table.js';

const MAX_TRIED = 6;
const TERMS = TRAITS.length;
/** Draws each weight towards zero as so many rows that say so would. */
const RIDGE = 10_000;

const CANDIDATES = { ...meansOf('normal'), lookahead: 3_000_000, margin: 0.96 };
const PLAYING_ON = { ...meansOf('normal'), layouts: 300, endgame: 500_000 };

/** The normal equations, a row for each term with its right side last, and then the number of rows seen. */
export const FIT_SUMS = TERMS * (TERMS + 1) + 1;

function addRows(sums: number[], rows: readonly number[][]): void {
  const means = rows[0].map((_, at) => rows.reduce((sum, row) => sum + row[at], 0) / rows.length);
  for (const row of rows.map((one) => one.map((value, at) => value - means[at]))) {
    for (let i = 0; i < TERMS; i++)
      for (let j = 0; j <= TERMS; j++) sums[i * (TERMS + 1) + j] += row[i] * row[j];
    sums[FIT_SUMS - 1]++;
  }
}

export function fitGame(table: Table, game: number, sums: number[]): void {
  const { solver } = table;
  const policy: Policy = () => guess(solver, PLAYING_ON);
  const known = new Map<number, number>();
  const random = createRandom(game);
  for (let going = table.begin(game); going && !(solver.counter.layouts <= CANDIDATES.layouts); ) {
    const place = table.place();
    let others: Prospect[] = [];
    let first: Prospect | undefined;
    const { spot } = guess(solver, CANDIDATES, (prospects) => {
      [first, ...others] = prospects;
      return prospects[0].spot;
    });
    shuffleFront(others, others.length, random);
    // A score is a share of the chance to win, which is about this.
    const scale = 0.9 * table.hope;
    const rows = (first?.traits && others.length > 0 ? [first, ...others].slice(0, MAX_TRIED) : []).map(
      (prospect) => {
        const traits = [...(prospect.traits ?? [])].map((trait) => scale * trait);
        table.back(place);
        const worth = table.worthOf(prospect.spot, 1 - Math.exp(traits[0] / scale), policy, known);
        return [...traits, worth - scale * Math.log(prospect.score)];
      },
    );
    if (rows.length > 0) addRows(sums, rows);
    table.back(place);
    going = !table.isMine(spot) && table.open(spot);
  }
}

/** The text of `src/solver/weights.ts`. The equations are positive definite, so they need no pivoting. */
export function weightsFrom(sums: readonly number[]): string {
  const rows = Array.from({ length: TERMS }, (_, at) => sums.slice(at * (TERMS + 1), (at + 1) * (TERMS + 1)));
  for (const [at, row] of rows.entries()) row[at] += (row[at] * RIDGE) / sums[FIT_SUMS - 1] + 1e-12;
  for (const [at, pivot] of rows.entries()) {
    for (const row of rows.filter((other) => other !== pivot)) {
      const times = row[at] / pivot[at];
      for (let column = at; column <= TERMS; column++) row[column] -= times * pivot[column];
    }
  }
  const weights = rows.map((row, at) => Number((row[TERMS] / row[at]).toFixed(5)));
  return [
    '/** What each trait is worth, as the logarithm of a factor on the score. `npm run tune -- fit` prints this file. */',
    'export const WEIGHTS: readonly number[] = [',
    ...TRAITS.map((name, at) => `  ${weights[at]}, // ${name}`),
    '];',
  ].join('\n');
}
