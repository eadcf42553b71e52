/** A pool of worker threads, which plays the batches of games of `demine bench`. */

import { invalidOption } from '../../../engine/errors/error.js';
import { createWorkerClient } from '../../platform/workers.js';
import type { Batch, BatchReply, BatchResult, BenchJob, BenchWorkerApi } from './worker.js';

/** `cpuMs` is what the whole process has used since the batch before. */
export type TimedBatchResult = BatchResult & { readonly cpuMs: number };

/** Each thread takes the next batch when it is free. An error in a thread or in `onResult` stops them all. */
export async function playBatches(
  job: BenchJob,
  batches: IterableIterator<Batch>,
  { threads, onResult }: { threads: number; onResult(result: TimedBatchResult): void },
): Promise<void> {
  const clients = Array.from({ length: threads }, () =>
    createWorkerClient<BenchWorkerApi>('bench-worker.js', job),
  );
  let cpu = process.cpuUsage();
  const workerLoops = clients.map(async (client) => {
    for (const batch of batches) {
      const result = await client.call<BatchReply>((worker) => worker.playBatch(batch));
      if (result === 'cancelled') return;
      if (result instanceof Error) throw result;
      if ('refusal' in result) invalidOption(result.refusal);
      const { user, system } = process.cpuUsage(cpu);
      cpu = { user: cpu.user + user, system: cpu.system + system };
      onResult({ ...result, cpuMs: (user + system) / 1000 });
    }
  });
  await Promise.all(workerLoops).finally(() => {
    for (const client of clients) client.close();
  });
}
