/** Starts Node's worker threads for `WorkerClient`. Each gets one end of a message channel, for Comlink to talk over. */
import { MessageChannel, Worker } from 'node:worker_threads';
import type { Endpoint } from 'comlink';
import type { CoachWorkerClient } from '../../play/coaching/coach-worker-client.js';
import { WorkerClient } from '../../play/worker-client.js';

/** `file` is the name of the worker's bundle, as vite.cli.config.ts builds it. */
export function createWorkerClient<Api>(file: string): WorkerClient<Api> {
  return new WorkerClient(() => {
    const { port1, port2 } = new MessageChannel();
    const worker = new Worker(new URL(file, import.meta.url), {
      workerData: port2,
      transferList: [port2],
      stdout: true,
    });
    // What a worker prints, such as a user's bot does, must not get into the command's results.
    worker.stdout.on('data', (text) => process.stderr.write(text));
    const failure = new Promise((resolve) =>
      worker.on('error', resolve).on('exit', () => resolve('it ended its thread')),
    );
    return { endpoint: port1 as Endpoint, failure, terminate: () => void worker.terminate() };
  });
}

export function createCoachClient(): CoachWorkerClient {
  return createWorkerClient('coach-worker.js');
}
