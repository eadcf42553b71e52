/** The web game's workers: one runs the coach, one searches for no-guess layouts, and one for a 3BV range. */
import { proxy } from 'comlink';
import type { CoachWorkerClient } from '../../../play/coaching/coach-worker-client.js';
import type { Platform } from '../../../play/platform.js';
import { WorkerClient } from '../../../play/worker-client.js';
import type { SearchApi } from './expose-search.js';

export function clientOf<Api>(createWorker: () => Worker): WorkerClient<Api> {
  return new WorkerClient(() => {
    const worker = createWorker();
    const failure = new Promise((resolve) => worker.addEventListener('error', resolve));
    return { endpoint: worker, failure, terminate: () => worker.terminate() };
  });
}

export function createCoachClient(): CoachWorkerClient {
  return clientOf(() => new Worker(new URL('./coach.worker.ts', import.meta.url), { type: 'module' }));
}

export const noGuessWorker = clientOf<SearchApi>(
  () => new Worker(new URL('./no-guess.worker.ts', import.meta.url), { type: 'module' }),
);

export const rangeWorker = clientOf<SearchApi>(
  () => new Worker(new URL('./range.worker.ts', import.meta.url), { type: 'module' }),
);

export const searchLayout: Platform['searchLayout'] = (request, { onProgress, onDone }) => {
  const client = request.threeBVRange ? rangeWorker : noGuessWorker;
  client
    .call((worker) => worker.search(request, proxy(onProgress)))
    .then((found) => {
      if (found !== 'cancelled') onDone(found instanceof Error ? null : found);
    });
  return () => client.cancel();
};
