/** The worker thread of `demine bench`, which plays the batches of games that it is sent. */
import { workerData } from 'node:worker_threads';
import { expose } from 'comlink';
import { DemineError, invalidOption } from '../../../engine/errors/error.js';
import type { Reason } from '../../../engine/errors/reason.js';
import { COMMAND_ERRORS } from '../../../i18n/en/errors/command.js';
import { type Bot, createBot } from '../../../solver/bot.js';
import type { Effort } from '../../../solver/effort.js';
import { type Match, playGame } from '../../../solver/match.js';

export interface BenchJob {
  readonly match: Match;
  readonly effort: Effort;
  /** The URL of another bot's module. */
  readonly module?: string;
}

/** Some consecutive games, by their numbers in the match. */
export interface Batch {
  readonly first: number;
  readonly count: number;
}

export interface BatchResult {
  readonly first: number;
  /** A digit for each game, which is 1 if it was won. */
  readonly wins: string;
  /** The first cell of the batch's last game. */
  readonly start: number;
  readonly hash: number;
  readonly slowestMove: number;
}

const { match, effort, module }: BenchJob = workerData;
const options = { effort, firstClick: match.firstClick };
const ours = createBot(options);
const makeBot: (given: typeof options) => Bot | Promise<Bot> = module
  ? (await import(module)).default
  : () => ours;

async function play({ first, count }: Batch): Promise<BatchResult> {
  if (typeof makeBot !== 'function') invalidOption(COMMAND_ERRORS.notABot);
  const result = { first, wins: '', start: 0, hash: 0, slowestMove: 0 };
  for (let game = first; game < first + count; game++) {
    // Another bot is made anew for each game, so that what it remembers cannot depend on the number of threads.
    const bot = await makeBot(options);
    const played = playGame(match, game, (position) => {
      const before = performance.now();
      const cells = bot(position);
      result.slowestMove = Math.max(result.slowestMove, performance.now() - before);
      return cells;
    });
    result.start = played.start;
    result.wins += played.won ? '1' : '0';
    result.hash = (result.hash + played.hash) >>> 0;
  }
  return result;
}

/** An error that is thrown to another thread keeps only its message, so a refusal is returned with its reason. */
export type BatchReply = BatchResult | { readonly refusal: Reason };

function playBatch(batch: Batch): Promise<BatchReply> {
  return play(batch).catch((error) => {
    if (error instanceof DemineError) return { refusal: error.reason };
    throw error;
  });
}

export type BenchWorkerApi = { playBatch: typeof playBatch };

expose({ playBatch }, workerData.port);
