/** Has a bot play seeded games, in which it sees only what a player would see. */
import type { Board } from '../engine/board.js';
import type { Position } from '../engine/cell.js';
import { deal } from '../engine/deal.js';
import { DemineError } from '../engine/errors/error.js';
import { GameState } from '../engine/game.js';
import type { Layout } from '../engine/layout.js';
import { createRandom } from '../engine/random.js';
import type { Mode } from '../engine/rules.js';
import type { Bot } from './bot.js';
import { SOLVER_ERRORS } from './error-messages.js';

const MAX_LISTED_CELLS = 10;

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

export function modeOf({ firstClick }: Match): Mode {
  return firstClick === 'safe' ? 'classic' : 'modern';
}

/** The layout of game `number`, which is the same for every bot that starts on the same cell. */
export function matchLayout(match: Match, number: number, start: number): Layout {
  const variant = { board: match.board, mode: modeOf(match), rules: {} };
  return deal(variant, start, createRandom(`${match.seed}/${number}`));
}

/** One game of a match, played an answer at a time, so that its caller can wait for a bot. */
export class MatchGame {
  /** The cells that were opened, in order, without those that were open already. */
  readonly moves: number[] = [];
  readonly #game: GameState;
  readonly #seen: Int8Array;
  #hash: number;

  constructor(match: Match, number: number) {
    this.#game = new GameState(match.board, {}, (start) => matchLayout(match, number, start));
    this.#seen = new Int8Array(this.#game.looks.length).fill(-1);
    this.#hash = number;
  }

  get over(): boolean {
    return this.#game.over;
  }

  get result(): BotGameResult {
    return { won: this.#game.status === 'won', start: this.moves[0], hash: this.#hash | 0 };
  }

  position(): Position {
    const { width, height, mines } = this.#game.board;
    return { width, height, mines, cells: this.#seen.slice() };
  }

  /** Opens the cells in order. Throws if that opens nothing, as the game would then never end. */
  open(cells: readonly number[]): void {
    const game = this.#game;
    const movesBefore = this.moves.length;
    for (const cell of cells) {
      const changed = game.open(cell);
      if (changed.length > 0) this.moves.push(cell);
      for (const one of changed) this.#seen[one] = game.looks[one];
      this.#hash = Math.imul(this.#hash ^ (this.#hash >>> 15), 0x2c1b3c6d) + cell;
    }
    if (this.moves.length > movesBefore) return;
    const listed = cells.length > MAX_LISTED_CELLS ? [...cells.slice(0, MAX_LISTED_CELLS), '...'] : cells;
    throw new DemineError('invalid-cell', SOLVER_ERRORS.botOpensNothing(`[${listed.join(', ')}]`));
  }
}

export function playGame(match: Match, number: number, bot: Bot): BotGameResult {
  const game = new MatchGame(match, number);
  while (!game.over) game.open(bot(game.position()));
  return game.result;
}
