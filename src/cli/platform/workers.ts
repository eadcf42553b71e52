import { Worker } from 'node:worker_threads';
import { CoachWorkerClient } from '../../play/worker-client.js';

/** Its thread starts with the first question, and ends when it is closed. */
export function createCoachClient(): CoachWorkerClient {
  return new CoachWorkerClient((reply, fail) => {
    const worker = new Worker(new URL('./coach-worker.js', import.meta.url));
    worker.on('message', reply).on('error', fail).on('exit', fail);
    return { post: (query) => worker.postMessage(query), stop: () => void worker.terminate() };
  });
}
