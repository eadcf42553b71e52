export const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

export const meanOf = (values: readonly number[]): number => sumOf(values) / values.length;

/** The values less their mean. */
export function centred(values: readonly number[]): number[] {
  const mean = meanOf(values);
  return values.map((value) => value - mean);
}

/** The mean of some shares, in percentage points, with its 95% interval. */
export function describeMean(shares: readonly number[]): string {
  const radius = 1.96 * Math.sqrt(meanOf(centred(shares).map((error) => error ** 2)) / shares.length);
  return [meanOf(shares), radius].map((share) => (100 * share).toFixed(3)).join(' ± ');
}
