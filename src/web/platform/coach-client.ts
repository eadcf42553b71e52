/** Connects to the worker that runs the coach. */
import type { CoachWorkerClient } from '../../play/coaching/coach-worker-client.js';
import { WorkerClient } from '../../play/worker-client.js';

export function createCoachClient(): CoachWorkerClient {
  return new WorkerClient(() => {
    const worker = new Worker(new URL('./coach.worker.ts', import.meta.url), { type: 'module' });
    const failure = new Promise((resolve) => worker.addEventListener('error', resolve));
    return { endpoint: worker, failure, terminate: () => worker.terminate() };
  });
}
