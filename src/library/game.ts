/** The game as programs get it: checked arguments in front of the engine, and nothing internal exposed. */

import { type Board, checkBoard, checkCell, parseBoard } from '../engine/board.js';
import { COVERED, isClue, type Position } from '../engine/cell.js';
import { checkDensity, deal as dealLayout, type Terms } from '../engine/deal.js';
import { DemineError } from '../engine/error.js';
import { Game as Engine, type Status } from '../engine/game.js';
import { type Layout, layoutOf, minesOf } from '../engine/layout.js';
import { createRandom } from '../engine/random.js';
import {
  checkModeAllows,
  checkRules,
  type HouseRules,
  LOGICS,
  type Logic,
  MODES,
  type Mode,
} from '../engine/rules.js';
import { dealNoGuess } from '../generator/generate.js';

export interface DealOptions {
  /** `modern` by default. */
  mode?: Mode;
  /** In no-guess mode, the hardest reasoning that the layout is to need. `any` by default. */
  logic?: Logic;
  rules?: HouseRules;
  /** The same seed, board, options and first cell give the same layout. Without one it is random. */
  seed?: string | number;
}

export interface GameOptions extends DealOptions {
  /** The cells that hold mines, in place of a deal. The first open is then not protected. */
  layout?: readonly number[];
  /** Whether marking a flag turns it into a question mark. Off by default. */
  questionMarks?: boolean;
}

/** In the order of the engine's looks, from `COVERED` on. */
const STATES = ['covered', 'flag', 'question', 'exploded', 'mine', 'wrong-flag'] as const;

/** An open cell's clue, or a word. `exploded`, `mine` and `wrong-flag` appear only after a loss. */
export type CellState = number | (typeof STATES)[number];

/** A cell is `row * width + column`, from 0. Each move returns the cells that it changed. */
export interface Game {
  readonly board: Board;
  readonly status: Status;
  /** Mines less flags. */
  readonly minesLeft: number;
  open(cell: number): number[];
  mark(cell: number): number[];
  chord(cell: number): number[];
  giveUp(): number[];
  at(cell: number): CellState;
  position(): Position;
}

function termsOf(board: Board | string, { mode = 'modern', logic = 'any', rules = {} }: DealOptions): Terms {
  if (!MODES.includes(mode)) {
    throw new DemineError('invalid-option', `The mode must be ${MODES.join(', ')}, not ${mode}.`);
  }
  if (!LOGICS.includes(logic) || (logic !== 'any' && mode !== 'no-guess')) {
    throw new DemineError(
      'invalid-option',
      `The logic must be ${LOGICS.join(', ')}, and needs the no-guess mode.`,
    );
  }
  checkModeAllows(mode, rules);
  return {
    board: Object.freeze(board instanceof Object ? checkBoard(board) : parseBoard(board)),
    mode,
    rules: checkRules({ ...rules }),
  };
}

function layoutFor(terms: Terms, start: number, { seed, logic = 'any' }: DealOptions): Layout {
  const random = createRandom(seed ?? crypto.getRandomValues(new Uint32Array(4)).join());
  return terms.mode === 'no-guess'
    ? dealNoGuess(terms.board, start, logic, random).layout
    : dealLayout(terms, start, random);
}

/** The cells that hold mines, in order, for a game whose first open is `start`. */
export function deal(board: Board | string, start: number, options: DealOptions = {}): number[] {
  const terms = termsOf(board, options);
  checkCell(terms.board, start);
  return minesOf(layoutFor(terms, start, options));
}

/** `board` is a board, a level's name, or text such as `30x16/99`. Mines are laid at the first open. */
export function createGame(board: Board | string = 'beginner', options: GameOptions = {}): Game {
  const terms = termsOf(board, options);
  const layout = options.layout && layoutOf(terms.board, options.layout);
  if (!layout) checkDensity(terms.board, terms.rules);
  const game = new Engine(terms.board, terms.rules, (start) => layout ?? layoutFor(terms, start, options));
  game.questionMarks = options.questionMarks ?? false;

  return {
    board: terms.board,
    get status() {
      return game.status;
    },
    get minesLeft() {
      return game.minesLeft;
    },
    open: (cell) => game.open(cell),
    mark: (cell) => game.mark(cell),
    chord: (cell) => game.chord(cell),
    giveUp: () => game.giveUp(),
    position: () => game.position(),
    at(cell) {
      checkCell(terms.board, cell);
      const look = game.looks[cell];
      return isClue(look) ? look : STATES[look - COVERED];
    },
  };
}
