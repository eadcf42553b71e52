/**
 * Request batching, also known as group commit. Items that arrive while a batch is being processed form the next
 * batch. A lone item does not wait, and a busy server pays for one round trip or disk flush in place of many.
 */
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';

const MAX_BATCH = 32;

/** A lookup is a request's first query. Its later queries arrive in the same groups, and need no spacing. */
const LOOKUP_SPACING_MS = 25;

interface Queued<Item, Result> {
  readonly item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/**
 * Turns a function of many items into a function of one. `work` must return its results in the order of its items.
 * After a batch of several items, the next waits for `spacingMs` to collect more, unless there is a backlog.
 */
export function inBatches<Item, Result>(
  work: (items: Item[]) => Promise<Result[]>,
  { spacingMs = 0, maxBatch = MAX_BATCH } = {},
): (item: Item) => Promise<Result> {
  const queue: Queued<Item, Result>[] = [];
  let notBefore = 0;
  const drain = async (): Promise<void> => {
    do {
      // SQLite is synchronous, so other requests can join the batch only if we yield to the event loop.
      const waitMs = notBefore - performance.now();
      await (waitMs > 0 ? sleep(waitMs) : nextTurn());
      const batch = queue.slice(0, maxBatch);
      notBefore = batch.length > 1 && queue.length <= maxBatch ? performance.now() + spacingMs : 0;
      try {
        const results = await work(batch.map(({ item }) => item));
        for (const [at, { resolve }] of queue.splice(0, batch.length).entries()) resolve(results[at]);
      } catch (error) {
        // The whole queue fails. Otherwise each later batch would wait in turn for a database that is down.
        for (const { reject } of queue.splice(0)) reject(error);
      }
    } while (queue.length > 0);
  };
  return (item) =>
    new Promise((resolve, reject) => {
      queue.push({ item, resolve, reject });
      if (queue.length === 1) void drain();
    });
}

/** Turns a query for the rows with any of several values in `column` into a batched lookup of one row. */
export function batchedLookup<Row>(column: keyof Row, query: (keys: string[]) => Promise<Row[]>) {
  const lookUp = async (keys: string[]): Promise<(Row | undefined)[]> => {
    const rows = await query(keys);
    return keys.map((key) => rows.find((row) => row[column] === key));
  };
  return inBatches(lookUp, { spacingMs: LOOKUP_SPACING_MS });
}
