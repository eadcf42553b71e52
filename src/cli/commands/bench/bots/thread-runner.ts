/** Runs Demine's bot, or that of `--bot`, in a worker thread. A watchdog on this thread times a module's turns. */
import { DemineError } from '../../../../engine/errors/error.js';
import { BOT_ERRORS } from '../../../../i18n/en/errors/bot.js';
import type { WorkerClient } from '../../../../play/worker-client.js';
import { createWorkerClient } from '../../../platform/workers.js';
import type { BenchJob } from '../batch.js';
import { BotFault } from '../fault.js';
import type { BotRunner } from '../pool.js';
import { SharedQuestion } from './shared-question.js';
import { describeThrown } from './thrown-value.js';
import { secondsToAnswer } from './time-limits.js';
import type { BatchReply, BenchWorkerApi, BenchWorkerData } from './worker.js';

const WATCH_MS = 50;

function clientFor(data: BenchWorkerData): WorkerClient<BenchWorkerApi> {
  return createWorkerClient('bench-worker.js', data);
}

export function createOwnRunner(job: BenchJob): BotRunner {
  const client = clientFor({ job });
  return {
    async play(batch) {
      const reply = await client.call<BatchReply>((worker) => worker.play(batch));
      if (typeof reply === 'object' && 'wins' in reply) return reply;
      throw reply;
    },
    stop: () => client.close(),
  };
}

/**
 * Calls `onStuck` once a turn has outlasted its limit, and returns the function that ends the watch. It counts ticks
 * and not time, so that a command that was suspended does not blame the bot.
 */
function watch(shared: SharedQuestion, moveTimeout: number, onStuck: (seconds: number) => void): () => void {
  let [watched, ticks] = [shared.turn, 0];
  const timer = setInterval(() => {
    const { turn } = shared;
    ticks = turn !== null && turn === watched ? ticks + 1 : 0;
    watched = turn;
    // The first three turns are to load the module, to make a bot, and to give its first answer.
    const seconds = secondsToAnswer(moveTimeout, turn !== null && turn >= 1 && turn <= 3);
    if (seconds !== null && ticks * WATCH_MS >= seconds * 1000) onStuck(seconds);
  }, WATCH_MS);
  return () => clearInterval(timer);
}

export function createModuleRunner(job: BenchJob, url: string, moveTimeout: number): BotRunner {
  const shared = new SharedQuestion(job.match.board);
  const client = clientFor({ job, module: { url, questionBuffer: shared.buffer } });
  return {
    async play(batch) {
      let endWatch: (() => void) | undefined;
      const stuck = new Promise<BatchReply>((resolve) => {
        endWatch = watch(shared, moveTimeout, (seconds) =>
          resolve({ reason: BOT_ERRORS.moduleTimedOut(seconds) }),
        );
      });
      const played = client.call<BatchReply>((worker) => worker.play(batch));
      const reply = await Promise.race([played, stuck]).finally(endWatch);
      if (reply === 'cancelled') throw reply;
      if ('wins' in reply) return reply;
      const question = shared.read();
      if (!(reply instanceof Error)) throw new BotFault(reply.reason, question, reply.output);
      // The thread has died: the module ended it, or threw where nothing could catch it, as in a timer.
      if (reply.cause instanceof DemineError) throw new BotFault(reply.cause.reason, question);
      throw new BotFault(BOT_ERRORS.threw, question, describeThrown(reply.cause));
    },
    stop: () => client.close(),
  };
}
