/** A pool of worker threads, which plays the batches of games of `demine bench`. */
import { Worker } from 'node:worker_threads';
import type { Batch, BatchResult, BenchJob } from './worker.js';

/** `cpuMs` is what the whole process has used since the batch before. */
export type TimedBatchResult = BatchResult & { readonly cpuMs: number };

interface PoolOptions {
  readonly threads: number;
  /** An error that this throws stops every thread. */
  onResult(result: TimedBatchResult): void;
}

export async function playBatches(
  job: BenchJob,
  batches: Iterator<Batch>,
  { threads, onResult }: PoolOptions,
): Promise<void> {
  const script = new URL('./bench-worker.js', import.meta.url);
  let cpu = process.cpuUsage();
  const workers = Array.from(
    { length: threads },
    () => new Worker(script, { workerData: job, stdout: true }),
  );
  const keepBusy = (worker: Worker): Promise<void> =>
    new Promise((resolve, reject) => {
      const sendNext = (): void => {
        const { value, done } = batches.next();
        if (done) resolve();
        else worker.postMessage(value);
      };
      // What a bot prints must not get into the results.
      worker.stdout.on('data', (text) => process.stderr.write(text));
      worker.on('error', reject).on('exit', () => reject(new Error('it ended its thread')));
      worker.on('message', (result: BatchResult) => {
        const { user, system } = process.cpuUsage(cpu);
        cpu = { user: cpu.user + user, system: cpu.system + system };
        try {
          onResult({ ...result, cpuMs: (user + system) / 1000 });
          sendNext();
        } catch (error) {
          reject(error);
        }
      });
      sendNext();
    });
  try {
    await Promise.all(workers.map(keepBusy));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
