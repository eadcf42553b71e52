/** Linear least squares by the normal equations, for a handful of unknowns. */

export type Vector = readonly number[];

/** One equation for each unknown: its row of XᵀX, and then its entry of Xᵀy. */
export type NormalEquations = readonly Vector[];

/** A pivot this small, relative to its diagonal entry, means that the unknown cannot be told from the earlier ones. */
const SMALLEST_PIVOT = 1e-9;

export function dot(a: Vector, b: Vector): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

/**
 * Solves the equations by Gauss-Jordan elimination. An unknown is 0 if it is not included, if it never occurs, or if
 * it cannot be told from the earlier ones.
 */
export function leastSquares(
  equations: NormalEquations,
  includes: (unknown: number) => boolean = () => true,
): Vector {
  const rows = equations.map((row) => [...row]);
  const isSolved = rows.map((pivotRow, pivot) => {
    if (!includes(pivot) || pivotRow[pivot] <= SMALLEST_PIVOT * equations[pivot][pivot]) return false;
    for (const row of rows) {
      if (row === pivotRow) continue;
      const factor = row[pivot] / pivotRow[pivot];
      for (let column = 0; column < row.length; column++) row[column] -= factor * pivotRow[column];
    }
    return true;
  });
  return rows.map((row, unknown) => (isSolved[unknown] ? row[rows.length] / row[unknown] : 0));
}

/** The best solution with no negative unknown. There are so few that every subset of them can be tried. */
export function nonNegativeLeastSquares(equations: NormalEquations): Vector {
  const isAllowed = (solution: Vector): boolean => solution.every((value) => value >= 0);
  const unrestricted = leastSquares(equations);
  if (isAllowed(unrestricted)) return unrestricted;

  const rightSide = equations.map((row) => row[equations.length]);
  const subsets = Array.from({ length: 2 ** equations.length }, (_, bits) =>
    leastSquares(equations, (unknown) => (bits & (1 << unknown)) !== 0),
  );
  // The more of the sum of squares a solution explains, the less is left in its residuals.
  return subsets
    .filter(isAllowed)
    .reduce((best, one) => (dot(one, rightSide) > dot(best, rightSide) ? one : best));
}
