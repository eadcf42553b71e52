import { CoachWorkerClient } from '../../play/worker-client.js';

export function createCoachClient(): CoachWorkerClient {
  return new CoachWorkerClient((reply, fail) => {
    const worker = new Worker(new URL('./coach.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }) => reply(data);
    worker.onerror = fail;
    return { post: (query) => worker.postMessage(query), stop: () => worker.terminate() };
  });
}
