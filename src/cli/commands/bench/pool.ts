/** Shares the batches of games of `demine bench` among several copies of a bot. */
import { setTimeout } from 'node:timers/promises';
import type { Batch, BatchResult } from './batch.js';

/** One copy of a bot, in a thread or a process of its own, which starts with its first batch. */
export interface BotRunner {
  play(batch: Batch): Promise<BatchResult>;
  /** Called after the last batch, so that the bot can end by itself. */
  finish?(): Promise<void>;
  /** Ends the bot at once, whatever it is doing. */
  stop(): void | Promise<void>;
}

/** `cpuMs` is what this whole process has used since the batch before. */
export type TimedBatchResult = BatchResult & { readonly cpuMs: number };

/** How long an error waits for the batches before its own, in case one of them fails too. */
const EARLIER_BATCHES_MS = 1000;

/**
 * Each runner takes the next batch when it is free. An error, in one or in `onResult`, stops them all. If several
 * fail together, the earliest batch's error is thrown, so that a rerun names the same game.
 */
export async function playBatches(
  createRunner: () => BotRunner,
  batches: IterableIterator<Batch>,
  { threads, onResult }: { threads: number; onResult(result: TimedBatchResult): void },
): Promise<void> {
  const runners = Array.from({ length: threads }, createRunner);
  /** The batches that have been begun and have not succeeded, in order. */
  const unfinished = new Set<Promise<BatchResult>>();
  let cpu = process.cpuUsage();
  let isStopping = false;

  async function play(runner: BotRunner, batch: Batch): Promise<BatchResult> {
    const playing = runner.play(batch);
    unfinished.add(playing);
    try {
      const result = await playing;
      unfinished.delete(playing);
      return result;
    } catch (error) {
      isStopping = true;
      const deadline = setTimeout(EARLIER_BATCHES_MS, undefined, { ref: false });
      for (const earliest of unfinished) await Promise.race([earliest, deadline]);
      throw error;
    }
  }

  const loops = runners.map(async (runner) => {
    for (const batch of batches) {
      const result = await play(runner, batch);
      if (isStopping) return;
      const { user, system } = process.cpuUsage(cpu);
      onResult({ ...result, cpuMs: (user + system) / 1000 });
      cpu = { user: cpu.user + user, system: cpu.system + system };
    }
    await runner.finish?.();
  });
  await Promise.all(loops).finally(() => {
    isStopping = true;
    return Promise.all(runners.map((runner) => runner.stop()));
  });
}
