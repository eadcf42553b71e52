export function quantile(values: readonly number[], share: number): number {
  if (values.length === 0) throw new Error('Nothing was measured.');
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

export function heading(text: string): void {
  console.log(`\n${text}`);
}

/** A benchmark reports; it never fails. `limit` is the figure to stay under. */
export function report(what: string, value: number, unit: string, limit?: number): void {
  const verdict = limit === undefined ? '' : `   ${value < limit ? 'under' : 'OVER'} ${limit}`;
  console.log(`  ${what.padEnd(58)}${value.toFixed(2).padStart(9)} ${unit.padEnd(2)}${verdict}`);
}
