/** The worker that searches for no-guess layouts, and for layouts in a 3BV range. */
import { expose } from 'comlink';
import { hasCode } from '../../engine/error.js';
import { createRandom } from '../../engine/random.js';
import type { FoundLayout } from '../../generator/order.js';
import { searchLayout } from '../../generator/search.js';
import type { DealRequest } from '../../play/platform.js';

const PROGRESS_EVERY_MS = 100;

/** Returns null if the search runs out of budget. */
function deal(request: DealRequest, onProgress: (share: number) => void): FoundLayout | null {
  const search = searchLayout(request, createRandom(request.seed));
  try {
    for (let lastReport = performance.now(); ; ) {
      const { done, value } = search.next();
      if (done) return value;
      if (performance.now() - lastReport < PROGRESS_EVERY_MS) continue;
      lastReport = performance.now();
      onProgress(value);
    }
  } catch (error) {
    if (hasCode(error, 'cannot-deal')) return null;
    throw error;
  }
}

export const DEAL_API = { deal };

expose(DEAL_API);
