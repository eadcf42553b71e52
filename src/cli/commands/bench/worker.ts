/** The worker thread of `demine bench`, which plays the batches of games that it is sent. */
import { workerData } from 'node:worker_threads';
import { expose } from 'comlink';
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

export interface BatchResult extends Batch {
  /** Holds 1 for each game that was won. */
  readonly wins: Uint8Array;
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
if (typeof makeBot !== 'function') throw new Error('its default export is not a function that makes a bot');

async function playBatch({ first, count }: Batch): Promise<BatchResult> {
  const wins = new Uint8Array(count);
  let [start, hash, slowestMove] = [0, 0, 0];
  for (let at = 0; at < count; at++) {
    // Another bot is made anew for each game, so that what it remembers cannot depend on the number of threads.
    const bot = await makeBot(options);
    const played = playGame(match, first + at, (position) => {
      const before = performance.now();
      const cells = bot(position);
      slowestMove = Math.max(slowestMove, performance.now() - before);
      return cells;
    });
    start = played.start;
    wins[at] = played.won ? 1 : 0;
    hash = (hash + played.hash) >>> 0;
  }
  return { first, count, wins, start, hash, slowestMove };
}

export type BenchWorkerApi = { playBatch: typeof playBatch };

expose({ playBatch }, workerData.port);
