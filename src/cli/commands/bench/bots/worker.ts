/** The worker thread of `demine bench`, in which Demine's bot or a module's plays the batches that it is sent. */
import { workerData } from 'node:worker_threads';
import { expose } from 'comlink';
import type { Position } from '../../../../engine/cell.js';
import { DemineError, invalidOption } from '../../../../engine/errors/error.js';
import type { Reason } from '../../../../engine/errors/reason.js';
import { BOT_ERRORS } from '../../../../i18n/en/errors/bot.js';
import { createBot } from '../../../../solver/bot.js';
import { type Batch, type BatchBot, type BatchResult, type BenchJob, playBatch } from '../batch.js';
import { BotFault } from '../fault.js';
import { printDirectly } from './direct-output.js';
import { SharedQuestion } from './shared-question.js';
import { describeThrown } from './thrown-value.js';

export interface BenchWorkerData {
  readonly job: BenchJob;
  /** Without this, Demine's bot plays. */
  readonly module?: { readonly url: string; readonly questionBuffer: SharedArrayBuffer };
}

const { job, module }: BenchWorkerData = workerData;
const { board, firstClick } = job.match;
const options = { effort: job.effort, firstClick };

function ourBot(): BatchBot {
  const bot = createBot(options);
  return { startGame: async () => bot };
}

async function loadBot(url: string, shared: SharedQuestion): Promise<BatchBot> {
  printDirectly();
  shared.beginTurn();
  const { default: makeBot } = await import(url).catch((error) => {
    throw new BotFault(BOT_ERRORS.cannotLoad, null, describeThrown(error));
  });
  if (typeof makeBot !== 'function') invalidOption(BOT_ERRORS.notABot);
  const covered = new Int8Array(board.width * board.height).fill(-1);
  return {
    async startGame(game) {
      shared.beginTurn({ game, cells: covered });
      // The bot is made anew for each game, so that what it remembers cannot depend on the number of threads.
      const bot = await makeBot({ ...options });
      if (typeof bot !== 'function') invalidOption(BOT_ERRORS.notABot);
      return async (position: Position) => {
        shared.beginTurn({ game, cells: position.cells });
        const answer = await bot(position);
        // A collection can run the bot's code as it is read, so that is part of its turn.
        const cells = typeof answer === 'object' && answer?.[Symbol.iterator] ? [...answer] : answer;
        shared.endTurn();
        return cells;
      };
    },
  };
}

/** An error that is thrown to another thread keeps only its message, so a fault is returned as data. */
export type BatchReply = BatchResult | { readonly reason: Reason; readonly output?: string };

let loaded: BatchBot | undefined;

async function play(batch: Batch): Promise<BatchReply> {
  if (!module) {
    loaded ??= ourBot();
    return playBatch(job, batch, loaded);
  }
  try {
    loaded ??= await loadBot(module.url, new SharedQuestion(board, module.questionBuffer));
    return await playBatch(job, batch, loaded);
  } catch (error) {
    if (error instanceof BotFault) return { reason: error.reason, output: error.output };
    if (error instanceof DemineError) return { reason: error.reason };
    return { reason: BOT_ERRORS.threw, output: describeThrown(error) };
  }
}

export type BenchWorkerApi = { play: typeof play };

expose({ play }, workerData.port);
