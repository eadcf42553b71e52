/** Binomial coefficients: the number of ways to place some mines in some cells. */

const rows: Float64Array[] = [];

/** The ways to place 0, 1, 2... mines in this many cells, which is a row of Pascal's triangle. */
export function binomials(cells: number): Float64Array {
  if (!rows[cells]) {
    const row = new Float64Array(cells + 1).fill(1);
    for (let mines = 1; mines <= cells / 2; mines++) {
      row[mines] = row[cells - mines] = Math.round((row[mines - 1] * (cells - mines + 1)) / mines);
    }
    rows[cells] = row;
  }
  return rows[cells];
}

const logFactorials = [0];

export function logBinomial(cells: number, mines: number): number {
  for (let next = logFactorials.length; next <= cells; next++)
    logFactorials.push(logFactorials[next - 1] + Math.log(next));
  return logFactorials[cells] - logFactorials[mines] - logFactorials[cells - mines];
}
