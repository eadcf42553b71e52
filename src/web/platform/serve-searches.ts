/** The worker's side of a search for a layout. `dealer.ts` is the page's side. */
import { createRandom, type Random } from '../../engine/random.js';
import type { FoundLayout, LayoutOrder } from '../../generator/order.js';
import type { DealRequest } from '../../play/platform.js';

const PROGRESS_EVERY_MS = 100;

/** A number is the share of the budget used so far. Anything else ends the search, and null means that it failed. */
export type SearchMessage = number | FoundLayout | null;

/** Answers each request from the page by running a search to its end. */
export function serveSearches(
  startSearch: (order: LayoutOrder, random: Random) => Generator<number, FoundLayout | null>,
): void {
  addEventListener('message', ({ data: request }: MessageEvent<DealRequest>) => {
    const search = startSearch(request, createRandom(request.seed));
    for (let lastReport = performance.now(); ; ) {
      const { done, value } = search.next();
      if (!done && performance.now() - lastReport < PROGRESS_EVERY_MS) continue;
      postMessage(value satisfies SearchMessage);
      if (done) return;
      lastReport = performance.now();
    }
  });
}
