/** Starts the worker that imports and exports games. It is apart from clients.ts, which loads with the first screen. */
import type { Remote } from 'comlink';
import type { WorkerClient, WorkerReply } from '../../../play/worker-client.js';
import { clientOf } from './clients.js';
import type { TransferApi } from './transfer.worker.js';

/** The worker keeps the files that it is given, so each import has one of its own. */
export function createTransferClient(): WorkerClient<TransferApi> {
  return clientOf(() => new Worker(new URL('./transfer.worker.ts', import.meta.url), { type: 'module' }));
}

/** Starts a worker for one call. */
export function callTransferWorker<Result>(
  request: (worker: Remote<TransferApi>) => Promise<Result>,
): Promise<WorkerReply<Result>> {
  const client = createTransferClient();
  return client.call(request).finally(() => client.close());
}
