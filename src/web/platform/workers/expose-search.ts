/** A worker's side of the search for a layout. */
import { expose } from 'comlink';
import { createRandom, type Random } from '../../../engine/random.js';
import type { FoundLayout, LayoutOrder } from '../../../generator/order.js';
import type { DealRequest } from '../../../play/platform.js';

const PROGRESS_EVERY_MS = 100;

export interface SearchApi {
  /** Returns null if the search runs out of budget. */
  search(request: DealRequest, onProgress: (share: number) => void): FoundLayout | null;
}

export function exposeSearch(
  startSearch: (order: LayoutOrder, random: Random) => Generator<number, FoundLayout | null>,
): void {
  expose({
    search(request, onProgress) {
      const steps = startSearch(request, createRandom(request.seed));
      for (let lastReport = performance.now(); ; ) {
        const { done, value } = steps.next();
        if (done) return value;
        if (performance.now() - lastReport < PROGRESS_EVERY_MS) continue;
        lastReport = performance.now();
        onProgress(value);
      }
    },
  } satisfies SearchApi);
}
