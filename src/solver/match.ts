/** Has a bot play seeded games, in which it sees only what a player would see. */
import type { Board } from '../engine/board.js';
import { deal } from '../engine/deal.js';
import { DemineError } from '../engine/errors/error.js';
import { GameState } from '../engine/game.js';
import type { Layout } from '../engine/layout.js';
import { createRandom } from '../engine/random.js';
import type { Bot } from './bot.js';
import { SOLVER_ERRORS } from './error-messages.js';

export interface Match {
  readonly board: Board;
  readonly firstClick: 'safe' | 'opening';
  readonly seed: string;
}

export interface BotGameResult {
  readonly won: boolean;
  /** The first cell opened. */
  readonly start: number;
  /** A fingerprint of every cell that the bot chose, in order. */
  readonly hash: number;
}

/** The layout of game `number`, which is the same for every bot that starts on the same cell. */
export function matchLayout({ board, firstClick, seed }: Match, number: number, start: number): Layout {
  const mode = firstClick === 'safe' ? 'classic' : 'modern';
  return deal({ board, mode, rules: {} }, start, createRandom(`${seed}/${number}`));
}

export function playGame(match: Match, number: number, bot: Bot): BotGameResult {
  const { board } = match;
  let start = 0;
  const game = new GameState(board, {}, (cell) => {
    start = cell;
    return matchLayout(match, number, cell);
  });
  const seen = new Int8Array(game.looks.length).fill(-1);
  let hash = number;
  while (!game.over) {
    const cells = bot({ width: board.width, height: board.height, mines: board.mines, cells: seen.slice() });
    let opened = 0;
    // Someone else's bot may return anything.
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
        SOLVER_ERRORS.botOpensNothing(String(cells).slice(0, 40) || '[]'),
      );
  }
  return { won: game.status === 'won', start, hash: hash | 0 };
}
