/** Runs the no-guess search on the main thread, in slices of time, so that keys are still read between them. */
import { hasCode } from '../../engine/error.js';
import { createRandom } from '../../engine/random.js';
import { searchNoGuess } from '../../generator/generate.js';
import type { DealListener, DealRequest } from '../../play/platform.js';

/** Most searches end within the first slice. */
const SLICE_MS = 150;

/** Returns a function that cancels the search. */
export function dealNoGuess({ board, start, logic, seed }: DealRequest, listener: DealListener): () => void {
  const search = searchNoGuess(board, start, logic, createRandom(seed));
  let nextSlice: NodeJS.Timeout | undefined;
  const runSlice = (): void => {
    const end = Date.now() + SLICE_MS;
    let step: ReturnType<typeof search.next>;
    try {
      do step = search.next();
      while (!step.done && Date.now() < end);
    } catch (error) {
      if (!hasCode(error, 'cannot-deal')) throw error;
      listener.onDone(null);
      return;
    }
    if (step.done) listener.onDone(step.value);
    else {
      nextSlice = setTimeout(runSlice, 1);
      listener.onProgress(step.value);
    }
  };
  runSlice();
  return () => clearTimeout(nextSlice);
}
