/** Starts Node's worker threads for `WorkerClient`. Each gets one end of a message channel, for Comlink to talk over. */
import { MessageChannel, Worker } from 'node:worker_threads';
import type { Endpoint } from 'comlink';
import { DemineError } from '../../engine/errors/error.js';
import { COMMAND_ERRORS } from '../../i18n/en/errors/command.js';
import { WorkerClient } from '../../play/worker-client.js';

/** `file` is the name of the worker's bundle in vite.cli.config.ts. Its `workerData` is `{ port, ...data }`. */
export function createWorkerClient<Api>(file: string, data?: object): WorkerClient<Api> {
  return new WorkerClient(() => {
    const { port1, port2 } = new MessageChannel();
    const options = { workerData: { port: port2, ...data }, transferList: [port2], stdout: true };
    const worker = new Worker(new URL(file, import.meta.url), options);
    // What a worker prints, as a user's bot may, must not get into the command's results.
    worker.stdout.on('data', (text) => process.stderr.write(text));
    const ended = (): DemineError => new DemineError('unsupported', COMMAND_ERRORS.threadEnded);
    const failure = new Promise((resolve) => worker.on('error', resolve).on('exit', () => resolve(ended())));
    return { endpoint: port1 as Endpoint, failure, terminate: () => void worker.terminate() };
  });
}
