/** The worker that searches for no-guess layouts. */
import { expose } from 'comlink';
import { hasCode } from '../../engine/error.js';
import { createRandom } from '../../engine/random.js';
import { type NoGuessDeal, searchNoGuess } from '../../generator/generate.js';
import type { DealRequest } from '../../play/platform.js';

const PROGRESS_EVERY_MS = 100;

/** Returns null if the search runs out of budget. */
function deal(
  { board, start, logic, seed }: DealRequest,
  onProgress: (share: number) => void,
): NoGuessDeal | null {
  const search = searchNoGuess(board, start, logic, createRandom(seed));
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
