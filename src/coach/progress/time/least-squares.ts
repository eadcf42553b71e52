/**
 * Linear least squares by the normal equations, for the cost of one unit of each cause. The equations are sums over
 * the gaps between moves, so those of many games can be added up without the gaps themselves.
 */
import { sumOf } from './arithmetic.js';
import { CAUSES } from './causes.js';

/** One number for each cause, in the order of `CAUSES`. */
export type Vector = readonly number[];
/** The lower triangle of XᵀX row by row, and then Xᵀy. A row of X is a gap's units, and y is its milliseconds. */
export type Sums = readonly number[];

const SIZE = CAUSES.length;
const TRIANGLE = (SIZE * (SIZE + 1)) / 2;
export const SUMS_LENGTH = TRIANGLE + SIZE;
const EVERY_CAUSE = 2 ** SIZE - 1;
/** A pivot this small, relative to its diagonal entry, means that the cause cannot be told from the earlier ones. */
const SMALLEST_PIVOT = 1e-9;

const placeOf = (a: number, b: number): number => (a >= b ? (a * (a + 1)) / 2 + b : placeOf(b, a));

export const emptySums = (): number[] => new Array(SUMS_LENGTH).fill(0);

/** The total units of each cause. Every gap has one unit of the first, so they are the first column of XᵀX. */
export const unitsIn = (sums: Sums): Vector => CAUSES.map((_, cause) => sums[placeOf(cause, 0)]);
export const gapsIn = (sums: Sums): number => sums[0];
export const msIn = (sums: Sums): number => sums[TRIANGLE];

export function dot(a: Vector, b: Vector): number {
  let sum = 0;
  for (let at = 0; at < SIZE; at++) sum += a[at] * b[at];
  return sum;
}

export function addGap(sums: number[], units: Vector, ms: number): void {
  for (let row = 0, at = 0; row < SIZE; row++) {
    for (let column = 0; column <= row; column++) sums[at++] += units[row] * units[column];
    sums[TRIANGLE + row] += units[row] * ms;
  }
}

export function addSums(sums: number[], more: Sums): void {
  for (let at = 0; at < SUMS_LENGTH; at++) sums[at] += more[at];
}

export function totalOf(parts: readonly Sums[]): number[] {
  const total = emptySums();
  for (const part of parts) addSums(total, part);
  return total;
}

/**
 * Ordinary least squares by Gauss-Jordan elimination, with the causes whose bits are set in `included`. Any other
 * cause costs 0, as does one that never occurs or that cannot be told from the earlier ones.
 */
export function leastSquares(sums: Sums, included = EVERY_CAUSE): Vector {
  const rows = CAUSES.map((_, row) => [
    ...CAUSES.map((_, column) => sums[placeOf(row, column)]),
    sums[TRIANGLE + row],
  ]);
  const isSolved = rows.map((pivotRow, pivot) => {
    const isUsable = pivotRow[pivot] > SMALLEST_PIVOT * sums[placeOf(pivot, pivot)];
    if (!isUsable || !(included & (1 << pivot))) return false;
    for (const row of rows) {
      if (row === pivotRow) continue;
      const factor = row[pivot] / pivotRow[pivot];
      for (let column = 0; column <= SIZE; column++) row[column] -= factor * pivotRow[column];
    }
    return true;
  });
  return rows.map((row, cause) => (isSolved[cause] ? row[SIZE] / row[cause] : 0));
}

/** Non-negative least squares. With five causes it is enough to try every subset of them, and keep the best. */
export function fitCosts(sums: Sums): Vector {
  const explained = (costs: Vector): number =>
    sumOf([...costs.keys()], (cause) => costs[cause] * sums[TRIANGLE + cause]);
  let best = leastSquares(sums, 0);
  for (let included = EVERY_CAUSE; included > 0; included--) {
    const costs = leastSquares(sums, included);
    if (costs.some((cost) => cost < 0)) continue;
    if (included === EVERY_CAUSE) return costs;
    if (explained(costs) > explained(best)) best = costs;
  }
  return best;
}
