/** Fits the blend: a ridge regression of the differences between guesses' worths on those between their terms. */

import { limitsOf } from '../../src/solver/effort.js';
import { prospectsOf } from '../../src/solver/guessing/best-move.js';
import { Candidate, TERMS } from '../../src/solver/guessing/rank-guesses.js';
import { type Appraisal, CANDIDATES } from './appraisals.js';
import type { Simulator } from './simulator.js';
import { centred } from './statistics.js';

const RIDGE = 300;
/** The variance that no blend explains. A position's measured noise is itself noisy, so it counts by half. */
const FLOOR = 2e-4;

/** The normal equations, a row for each term with its right side last. */
export function freshEquations(): Float64Array[] {
  return Array.from({ length: TERMS }, (_, term) => new Float64Array(TERMS + 1).fill(RIDGE, term, term + 1));
}

function candidatesOf(table: Simulator, { game, path, spots, worths }: Appraisal): [Candidate, number][] {
  const { solver } = table;
  table.begin(game);
  for (const spot of path) table.open(spot);
  solver.findRisks();
  const { sea } = solver.counter;
  return prospectsOf(solver, CANDIDATES)
    .filter(({ spot }) => spots.includes(spot))
    .map((prospect) => [new Candidate(solver, prospect, sea), worths[spots.indexOf(prospect.spot)]]);
}

export function addAppraisal(equations: Float64Array[], table: Simulator, appraisal: Appraisal): void {
  const candidates = candidatesOf(table, appraisal);
  if (candidates.length < 2) return;
  for (const [candidate] of candidates) candidate.deepen(limitsOf('max').reach);
  // A merit is a logarithm, so a difference in it is a share of the chance to win. That is the first term.
  const scale = Math.exp(candidates[0][0].terms[0]);
  const columns = equations.map((_, term) => centred(candidates.map(([{ terms }]) => scale * terms[term])));
  columns.push(centred(candidates.map(([, worth]) => worth)));
  const weight = 1 / (appraisal.noise / 2 + FLOOR);
  for (const [term, row] of equations.entries()) {
    for (const [at, value] of columns[term].entries()) {
      for (let other = 0; other <= TERMS && value !== 0; other++)
        row[other] += weight * value * columns[other][at];
    }
  }
}

/** The equations are positive definite, so they need no pivoting. */
export function solved(equations: readonly Float64Array[]): number[] {
  const rows = equations.map((row) => row.slice());
  for (const [at, pivot] of rows.entries()) {
    for (const row of rows.filter((other) => other !== pivot)) {
      const times = row[at] / pivot[at];
      for (let column = at; column <= TERMS; column++) row[column] -= times * pivot[column];
    }
  }
  return rows.map((row, at) => row[TERMS] / row[at]);
}
