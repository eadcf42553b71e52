/**
 * Fits the blend by ridge regression. Only the order of the guesses in a position matters, so it fits the
 * differences between their values in rollouts to the differences between their terms.
 */
import { closeGuesses } from '../../src/solver/guessing/best-move.js';
import { evaluateGuesses, SEARCHED_VALUE, TERM_COUNT } from '../../src/solver/guessing/rank-guesses.js';
import { APPRAISAL_LIMITS, type Appraisal } from './appraisals.js';
import type { Simulator } from './simulator.js';
import { centred } from './statistics.js';

const RIDGE = 300;
/** The variance that no blend can explain. */
const RESIDUAL_VARIANCE = 2e-4;

/** The normal equations before any data: a row for each term, with its right-hand side last. */
export function emptyEquations(): Float64Array[] {
  return Array.from({ length: TERM_COUNT }, (_, term) =>
    new Float64Array(TERM_COUNT + 1).fill(RIDGE, term, term + 1),
  );
}

export function addAppraisal(equations: Float64Array[], simulator: Simulator, appraisal: Appraisal): void {
  const { game, path, guesses, values, noise } = appraisal;
  const { solver } = simulator;
  simulator.playToFirstGuess(game);
  for (const index of path) simulator.playToNextGuess(index);
  solver.findRisks();
  const appraised = closeGuesses(solver, APPRAISAL_LIMITS).filter(({ index }) => guesses.includes(index));
  const candidates = evaluateGuesses(solver, appraised);
  if (candidates.length < 2) return;
  for (const candidate of candidates) candidate.search(APPRAISAL_LIMITS.reach);

  // A merit is a logarithm, so a small difference in it times the chance to win is a difference in that chance.
  const winChance = Math.exp(candidates[0].terms[SEARCHED_VALUE]);
  const columns = equations.map((_, term) => centred(candidates.map(({ terms }) => winChance * terms[term])));
  columns.push(centred(candidates.map(({ index }) => values[guesses.indexOf(index)])));
  // A position's measured noise is itself noisy, so it counts only by half.
  const weight = 1 / (noise / 2 + RESIDUAL_VARIANCE);
  for (const [term, row] of equations.entries()) {
    for (const [at, value] of columns[term].entries()) {
      if (value === 0) continue;
      for (let other = 0; other <= TERM_COUNT; other++) row[other] += weight * value * columns[other][at];
    }
  }
}

/** Gauss-Jordan elimination. The equations are positive definite, so they need no pivoting. */
export function solveEquations(equations: readonly Float64Array[]): number[] {
  const rows = equations.map((row) => row.slice());
  for (const [at, pivot] of rows.entries()) {
    for (const row of rows.filter((other) => other !== pivot)) {
      const factor = row[at] / pivot[at];
      for (let column = at; column <= TERM_COUNT; column++) row[column] -= factor * pivot[column];
    }
  }
  return rows.map((row, at) => row[TERM_COUNT] / row[at]);
}
