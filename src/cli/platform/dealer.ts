import { hasCode } from '../../engine/error.js';
import { createRandom } from '../../engine/random.js';
import { searchNoGuess } from '../../generator/generate.js';
import type { Platform } from '../../play/platform.js';

const SLICE_MS = 150;

/** Searches a slice at a time, with a turn for the keyboard between slices. Most deals end within the first. */
export const dealNoGuess: Platform['dealNoGuess'] = ({ board, start, logic, seed }, tell) => {
  const search = searchNoGuess(board, start, logic, createRandom(seed));
  let next: NodeJS.Timeout | undefined;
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
    if (step && !step.done) next = setTimeout(slice, 1);
    tell(step && !step.done ? { progress: step.value } : { dealt: step?.value ?? null });
  };
  slice();
  return () => clearTimeout(next);
};
