/** Runs the no-guess search on the main thread, in slices with a turn for the keyboard between them. */
import { hasCode } from '../../engine/error.js';
import { createRandom } from '../../engine/random.js';
import { searchNoGuess } from '../../generator/generate.js';
import type { DealListener, DealRequest } from '../../play/platform.js';

/** Most deals end within the first slice. */
const SLICE_MS = 150;

export function dealNoGuess({ board, start, logic, seed }: DealRequest, listener: DealListener): () => void {
  const search = searchNoGuess(board, start, logic, createRandom(seed));
  let nextSlice: NodeJS.Timeout | undefined;
  const slice = (): void => {
    const end = Date.now() + SLICE_MS;
    let step: ReturnType<typeof search.next> | null = null;
    try {
      do step = search.next();
      while (!step.done && Date.now() < end);
    } catch (error) {
      if (!hasCode(error, 'cannot-deal')) throw error;
      step = null;
    }
    if (step && !step.done) {
      nextSlice = setTimeout(slice, 1);
      listener.onProgress(step.value);
    } else listener.onDone(step?.value ?? null);
  };
  slice();
  return () => clearTimeout(nextSlice);
}
