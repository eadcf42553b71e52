/** The game as programs get it: checked arguments in front of the engine, and nothing internal exposed. */

import { type Board, checkBoard, checkCell, parseBoard } from '../engine/board.js';
import { COVERED, isClue, type Position } from '../engine/cell.js';
import { checkDensity, deal as dealLayout, type Variant } from '../engine/deal.js';
import { checkOptions, DemineError, describeValue, invalidOption, isList } from '../engine/error.js';
import { GameState as Engine, type Status } from '../engine/game.js';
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

/** A deal's arguments, checked and copied, so that a later change to the caller's objects changes no game. */
interface CheckedDeal extends Variant {
  readonly logic: Logic;
  readonly seed: string | number;
}

function checkDeal(board: Board | string, options: DealOptions): CheckedDeal {
  const { mode = 'modern', logic = 'any', rules, seed: given } = checkOptions(options);
  const seed = given ?? crypto.getRandomValues(new Uint32Array(4)).join();
  if (!MODES.includes(mode))
    invalidOption(`The mode must be ${MODES.join(', ')}, not ${describeValue(mode)}.`);
  if (!LOGICS.includes(logic) || (logic !== 'any' && mode !== 'no-guess'))
    invalidOption(`The logic must be ${LOGICS.join(', ')}, and needs the no-guess mode.`);
  if (Object(seed) === seed)
    invalidOption(`The seed must be a string or a number, not ${describeValue(seed)}.`);
  if (typeof (rules ?? {}) !== 'object')
    throw new DemineError('invalid-rules', `The rules must be an object, not ${describeValue(rules)}.`);
  checkModeAllows(mode, rules);
  return {
    board: Object.freeze(Object(board) === board ? checkBoard(board as Board) : parseBoard(board as string)),
    mode,
    rules: checkRules({ ...rules }),
    logic,
    seed,
  };
}

function layoutFor(checked: CheckedDeal, start: number): Layout {
  const random = createRandom(checked.seed);
  return checked.mode === 'no-guess'
    ? dealNoGuess(checked.board, start, checked.logic, random).layout
    : dealLayout(checked, start, random);
}

function checkLayout(board: Board, mines: readonly number[]): Layout {
  if (isList(mines)) return layoutOf(board, mines);
  throw new DemineError('invalid-layout', `The layout must be a list of cells, not ${describeValue(mines)}.`);
}

/** The cells that hold mines, in order, for a game whose first open is `start`. */
export function deal(board: Board | string, start: number, options: DealOptions = {}): number[] {
  const checked = checkDeal(board, options);
  checkCell(checked.board, start);
  return minesOf(layoutFor(checked, start));
}

/** `board` is a board, a level's name, or text such as `30x16/99`. Mines are laid at the first open. */
export function createGame(board: Board | string = 'beginner', options: GameOptions = {}): Game {
  const checked = checkDeal(board, options);
  const { layout: mines = null, questionMarks } = options;
  const layout = mines === null ? null : checkLayout(checked.board, mines);
  if (!layout) checkDensity(checked.board, checked.rules);
  const game = new Engine(checked.board, checked.rules, (start) => layout ?? layoutFor(checked, start));
  game.questionMarks = Boolean(questionMarks);

  return {
    board: checked.board,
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
      checkCell(checked.board, cell);
      const look = game.looks[cell];
      return isClue(look) ? look : STATES[look - COVERED];
    },
  };
}
