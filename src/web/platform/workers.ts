/** The web game's two workers: one searches for layouts, and one runs the coach. */
import { proxy } from 'comlink';
import type { CoachWorkerClient } from '../../play/coaching/coach-worker-client.js';
import type { Platform } from '../../play/platform.js';
import { WorkerClient } from '../../play/worker-client.js';
import type { DEAL_API } from './deal.worker.js';

function clientOf<Api>(createWorker: () => Worker): WorkerClient<Api> {
  return new WorkerClient(() => {
    const worker = createWorker();
    const failure = new Promise((resolve) => worker.addEventListener('error', resolve));
    return { endpoint: worker, failure, terminate: () => worker.terminate() };
  });
}

export function createCoachClient(): CoachWorkerClient {
  return clientOf(() => new Worker(new URL('./coach.worker.ts', import.meta.url), { type: 'module' }));
}

export function createDealer(): Platform['searchLayout'] {
  const client = clientOf<typeof DEAL_API>(
    () => new Worker(new URL('./deal.worker.ts', import.meta.url), { type: 'module' }),
  );
  setTimeout(() => client.warmUp());
  return (request, { onProgress, onDone }) => {
    client
      .call((worker) => worker.deal(request, proxy(onProgress)))
      .then((dealt) => {
        if (dealt !== 'cancelled') onDone(dealt instanceof Error ? null : dealt);
      });
    return () => client.cancel();
  };
}
