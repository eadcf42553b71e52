/** Plays a batch of games with any bot, in a worker thread or another process, and checks each of its answers. */
import { inspect } from 'node:util';
import { isWithin } from '../../../engine/board.js';
import type { Position } from '../../../engine/cell.js';
import { DemineError } from '../../../engine/errors/error.js';
import { BOT_ERRORS } from '../../../i18n/en/errors/bot.js';
import type { Effort } from '../../../solver/effort.js';
import { type Match, MatchGame } from '../../../solver/match.js';
import { excerpt } from './fault.js';
import { judgeLoss, type Loss } from './losses.js';

export interface BenchJob {
  readonly match: Match;
  readonly effort: Effort;
  readonly judgesLosses: boolean;
}

/** Some consecutive games, by their numbers in the match. These count from 0, but bots and people see them from 1. */
export interface Batch {
  readonly first: number;
  readonly count: number;
}

export interface BatchResult {
  readonly first: number;
  /** A digit for each game, which is 1 if it was won. */
  wins: string;
  /** The first cell of each game. */
  readonly starts: number[];
  hash: number;
  slowestMove: number;
  answers: number;
  /** The time spent waiting for answers, by the wall clock. */
  answerMs: number;
  /** Empty unless the job judges losses. */
  readonly losses: Loss[];
}

export interface BatchBot {
  /** Gives the function that answers the positions of this game, at once or with a promise. */
  startGame(game: number): Promise<(position: Position) => unknown>;
  /** Whether the next answer has to wait for a program to start, so that its time says nothing about the bot. */
  readonly isStarting?: boolean;
}

const quote = (value: unknown): string => excerpt(inspect(value, { breakLength: Number.POSITIVE_INFINITY }));

/** A module may answer with any collection, such as a set or a typed array. */
function cellsIn(answer: unknown, cellCount: number): number[] {
  if (typeof answer !== 'object' || answer === null || !(Symbol.iterator in answer))
    throw new DemineError('invalid-cell', BOT_ERRORS.notAnArray(quote(answer)));
  const cells = [...(answer as Iterable<number>)];
  for (const cell of cells)
    if (!isWithin(cell, 0, cellCount - 1))
      throw new DemineError('invalid-cell', BOT_ERRORS.notACell(quote(cell), cellCount - 1));
  return cells;
}

/** Throws a `DemineError` for a wrong answer, and lets the bot's own errors through. */
export async function playBatch(job: BenchJob, { first, count }: Batch, bot: BatchBot): Promise<BatchResult> {
  const { match } = job;
  const cellCount = match.board.width * match.board.height;
  const result: BatchResult = {
    first,
    wins: '',
    starts: [],
    hash: 0,
    slowestMove: 0,
    answers: 0,
    answerMs: 0,
    losses: [],
  };
  for (let number = first; number < first + count; number++) {
    const game = new MatchGame(match, number);
    const ask = await bot.startGame(number + 1);
    while (!game.over) {
      const position = game.position();
      const isTimed = !bot.isStarting;
      const before = performance.now();
      const answer = await ask(position);
      const took = isTimed ? performance.now() - before : 0;
      result.answers++;
      result.answerMs += took;
      result.slowestMove = Math.max(result.slowestMove, took);
      game.open(cellsIn(answer, cellCount));
    }
    const { won, start, hash } = game.result;
    result.starts.push(start);
    result.wins += won ? '1' : '0';
    result.hash = (result.hash + hash) >>> 0;
    if (!won && job.judgesLosses) result.losses.push(judgeLoss(match, number, game.moves));
  }
  return result;
}
