/** Seeded games for a bot, which gets only the position. */
import type { Board } from '../engine/board.js';
import { deal } from '../engine/deal.js';
import { DemineError } from '../engine/error.js';
import { GameState } from '../engine/game.js';
import { createRandom } from '../engine/random.js';
import type { Bot } from './bot.js';

export interface Match {
  readonly board: Board;
  readonly firstClick: 'safe' | 'opening';
  readonly seed: string;
}

export interface BotGameResult {
  readonly won: boolean;
  readonly start: number;
  /** Of every cell opened, in order. */
  readonly hash: number;
}

/** Game `number` is the same layout for every bot that starts on the same cell. */
export function playGame({ board, firstClick, seed }: Match, number: number, bot: Bot): BotGameResult {
  const terms = { board, mode: firstClick === 'safe' ? 'classic' : 'modern', rules: {} } as const;
  let start = 0;
  const game = new GameState(board, {}, (cell) => {
    start = cell;
    return deal(terms, cell, createRandom(`${seed}/${number}`));
  });
  const seen = new Int8Array(game.looks.length).fill(-1);
  let hash = number;
  while (!game.over) {
    const cells = bot({ width: board.width, height: board.height, mines: board.mines, cells: seen.slice() });
    let opened = 0;
    for (const cell of cells?.[Symbol.iterator] ? cells : []) {
      for (const changed of game.open(cell)) {
        seen[changed] = game.looks[changed];
        opened++;
      }
      hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + cell;
    }
    if (opened === 0)
      throw new DemineError(
        'invalid-cell',
        `A bot must give an array with a covered cell in it, not ${String(cells).slice(0, 40) || '[]'}.`,
      );
  }
  return { won: game.status === 'won', start, hash: hash | 0 };
}
