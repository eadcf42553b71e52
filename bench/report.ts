/** Summarises and prints the benchmarks' measurements. */

/** The nearest-rank quantile. A `share` of 0.99 gives the p99, and 1 the largest value. */
export function quantile(values: readonly number[], share: number): number {
  if (values.length === 0) throw new Error('Nothing was measured.');
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

/** In milliseconds, by the wall clock. */
export function timed(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Counts every thread, the garbage collector's included. */
export function cpuMilliseconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Like `cpuMilliseconds`, for work that may have to be waited for. */
export async function cpuTime(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export function heading(text: string): void {
  console.log(`\n${text}`);
}

/** Prints a measurement, and whether it is under its `budget`. Going over is reported, but is not a failure. */
export function report(what: string, value: number, unit: string, budget?: number): void {
  let verdict = '';
  if (budget !== undefined) verdict = `   ${value < budget ? 'under' : 'OVER'} ${budget}`;
  console.log(`  ${what.padEnd(58)}${value.toFixed(2).padStart(9)} ${unit.padEnd(2)}${verdict}`);
}

/** Prints a time, and how much faster it is than the peer's, if there is one. */
export function compare(what: string, ours: number, theirs: number | undefined, unit = 'ms'): void {
  report(what, ours, unit);
  if (theirs !== undefined)
    report(`  faster than the peer's ${theirs.toFixed(2)} ${unit} by`, theirs / ours, 'x');
}
