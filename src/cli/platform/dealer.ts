/** Runs the search for a layout on the main thread, in slices of time, so that keys are still read between them. */
import { hasCode } from '../../engine/errors/error.js';
import { createRandom } from '../../engine/random.js';
import { searchLayout } from '../../generator/search.js';
import type { DealListener, DealRequest } from '../../play/platform.js';

/** Most searches end within the first slice. */
const SLICE_MS = 150;

/** Returns a function that cancels the search. */
export function searchInSlices(request: DealRequest, listener: DealListener): () => void {
  const search = searchLayout(request, createRandom(request.seed));
  let nextSlice: NodeJS.Timeout | undefined;
  const runSlice = (): void => {
    const end = Date.now() + SLICE_MS;
    try {
      let step = search.next();
      while (!step.done && Date.now() < end) step = search.next();
      if (step.done) listener.onDone(step.value);
      else {
        nextSlice = setTimeout(runSlice, 1);
        listener.onProgress(step.value);
      }
    } catch (error) {
      if (!hasCode(error, 'cannot-deal')) throw error;
      listener.onDone(null);
    }
  };
  runSlice();
  return () => clearTimeout(nextSlice);
}
