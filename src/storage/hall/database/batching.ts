import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';

const MAX_BATCH = 32;

/** For a request's first query. Those that follow come in the same batches, and need not wait again. */
export const SPACING_MS = 25;

interface Waiting<Item, Result> {
  readonly item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/**
 * Turns work on many items into a call for one. What arrives while a batch is under way makes the next, so a
 * lone call does not wait, and a busy server pays for one round trip or one flush to disk in place of many.
 * Once items come together, the next batch waits `spacing` milliseconds for more.
 */
export function inBatches<Item, Result>(
  work: (items: Item[]) => Promise<Result[]>,
  spacing = 0,
): (item: Item) => Promise<Result> {
  const queue: Waiting<Item, Result>[] = [];
  let notBefore = 0;
  const drain = async (): Promise<void> => {
    do {
      // SQLite never yields, so the other requests that have arrived need this turn to join.
      const early = notBefore - performance.now();
      await (early > 0 ? sleep(early) : nextTurn());
      const batch = queue.slice(0, MAX_BATCH);
      notBefore = batch.length > 1 && queue.length <= MAX_BATCH ? performance.now() + spacing : 0;
      try {
        const results = await work(batch.map(({ item }) => item));
        for (const [at, { resolve }] of queue.splice(0, batch.length).entries()) resolve(results[at]);
      } catch (error) {
        // Those behind would each wait in turn for a database that is down.
        for (const { reject } of queue.splice(0)) reject(error);
      }
    } while (queue.length > 0);
  };
  return (item) =>
    new Promise((resolve, reject) => {
      if (queue.push({ item, resolve, reject }) === 1) void drain();
    });
}
