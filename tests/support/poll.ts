/** Waits for a condition, for the drivers that the benchmarks share and that therefore have no `expect.poll`. */
import { setTimeout } from 'node:timers/promises';

const INTERVAL_MS = 25;
const TIMEOUT_MS = 30_000;

/** Calls `read` until it returns something other than undefined, and returns that. */
export async function poll<Value>(
  read: () => Value | undefined | Promise<Value | undefined>,
  describeFailure: () => string,
): Promise<Value> {
  const deadline = performance.now() + TIMEOUT_MS;
  while (performance.now() < deadline) {
    const value = await read();
    if (value !== undefined) return value;
    await setTimeout(INTERVAL_MS);
  }
  throw new Error(describeFailure());
}
