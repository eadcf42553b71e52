import { hasCode } from '../../engine/error.js';
import { createRandom } from '../../engine/random.js';
import { searchNoGuess } from '../../generator/generate.js';
import type { DealNews, DealRequest } from '../../play/platform.js';

const PROGRESS_EVERY_MS = 100;

const tell = (news: DealNews): void => postMessage(news);

addEventListener('message', ({ data: { board, start, logic, seed } }: MessageEvent<DealRequest>) => {
  const search = searchNoGuess(board, start, logic, createRandom(seed));
  try {
    for (let told = performance.now(); ; ) {
      const { done, value } = search.next();
      if (done) return tell({ dealt: value });
      if (performance.now() - told < PROGRESS_EVERY_MS) continue;
      told = performance.now();
      tell({ progress: value });
    }
  } catch (error) {
    if (!hasCode(error, 'cannot-deal')) throw error;
    tell({ dealt: null });
  }
});
