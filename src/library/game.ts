/**
 * The library's `createGame` and `deal`. They check their arguments and expose nothing internal. A game runs on
 * `Playback` and keeps a recording of its moves, as a player's game does.
 */
import { type Board, checkBoard, checkCell, parseBoard } from '../engine/board.js';
import { COVERED, isClue, MINE, type Position, rowsOfLooks } from '../engine/cell.js';
import { checkDensity, deal as dealLayout, type Variant } from '../engine/deal.js';
import { checkOptions, DemineError, describeValue, invalidArgument } from '../engine/errors/error.js';
import { verbatim } from '../engine/errors/reason.js';
import type { MoveKind, Status } from '../engine/game.js';
import { type Layout, layoutOf, minesOf } from '../engine/layout.js';
import { createRandom } from '../engine/random.js';
import {
  checkModeAllows,
  checkRules,
  type Grade,
  type HouseRules,
  LOGICS,
  type Logic,
  MODES,
  type Mode,
} from '../engine/rules.js';
import { dealNoGuess } from '../generator/generate.js';
import { Playback } from '../replay/playback.js';
import type { GameEvent, Recording } from '../replay/recording.js';
import { makeProgramReplay } from './program-replay.js';

export interface DealOptions {
  /** The default is `modern`. */
  mode?: Mode;
  /** In no-guess mode, the hardest reasoning that the layout is to need. The default is `any`. */
  logic?: Logic;
  rules?: HouseRules;
  /** The same seed, board, options and first cell give the same layout. Without one it is random. */
  seed?: string | number;
}

export interface GameOptions extends DealOptions {
  /** The cells that hold mines, in place of a deal. The first open is then not protected. */
  layout?: readonly number[];
  /** Whether marking a flag turns it into a question mark. It is off by default. */
  questionMarks?: boolean;
}

/** These are in the order of the looks in `engine/cell.ts`, from `COVERED` on. */
const STATES = ['covered', 'flag', 'question', 'exploded', 'mine', 'wrong-flag'] as const;

/** How a game prints each look. */
const SIGNS = '012345678.F?@*X';

/** An open cell's clue, or a word. `exploded`, `mine` and `wrong-flag` appear only after a loss. */
export type CellState = number | (typeof STATES)[number];

/** A cell is `row * width + column`, from 0. Each move returns the cells that it changed. */
export interface Game {
  readonly board: Board;
  readonly status: Status;
  /** The number of mines less the number of flags. */
  readonly minesLeft: number;
  open(cell: number): number[];
  mark(cell: number): number[];
  chord(cell: number): number[];
  giveUp(): number[];
  at(cell: number): CellState;
  position(): Position;
  /** An independent copy. Before the first open, the same cell deals the same layout in both. */
  clone(): Game;
  /** The bytes of a `.demine` file. */
  toReplay(): Uint8Array;
  /** The board as rows: `.` is covered, `F` a flag, and `0` to `8` open. */
  toString(): string;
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
    invalidArgument(`The mode must be ${MODES.join(', ')}, not ${describeValue(mode)}.`);
  if (!LOGICS.includes(logic) || (logic !== 'any' && mode !== 'no-guess'))
    invalidArgument(`The logic must be ${LOGICS.join(', ')}, and needs the no-guess mode.`);
  if (Object(seed) === seed)
    invalidArgument(`The seed must be a string or a number, not ${describeValue(seed)}.`);
  if (typeof (rules ?? {}) !== 'object')
    throw new DemineError(
      'invalid-rules',
      verbatim(`The rules must be an object, not ${describeValue(rules)}.`),
    );
  checkModeAllows(mode, rules);
  return {
    board: Object.freeze(Object(board) === board ? checkBoard(board as Board) : parseBoard(board as string)),
    mode,
    rules: checkRules({ ...rules }),
    logic,
    seed,
  };
}

function dealFor(checked: CheckedDeal, start: number): { layout: Layout; grade?: Grade } {
  const random = createRandom(checked.seed);
  if (checked.mode === 'no-guess') return dealNoGuess(checked.board, start, checked.logic, random);
  return { layout: dealLayout(checked, start, random) };
}

/** Returns the cells that hold mines, in order, for a game whose first open is `start`. */
export function deal(board: Board | string, start: number, options: DealOptions = {}): number[] {
  const checked = checkDeal(board, options);
  checkCell(checked.board, start);
  return minesOf(dealFor(checked, start).layout);
}

/** The library has no clock, so the date and the time of every event are 0. */
function emptyRecording(checked: CheckedDeal, options: GameOptions): Recording {
  const { board, mode, rules, logic } = checked;
  const { layout: mines = null, seed = null } = options;
  const layout = mines === null ? null : layoutOf(board, mines);
  const dealtOrigin = seed === null ? 'dealt' : 'seeded';
  return {
    id: 'library',
    date: 0,
    board,
    mode,
    rules,
    logic: logic === 'any' ? undefined : logic,
    origin: layout ? 'imported' : dealtOrigin,
    questionMarks: Boolean(options.questionMarks),
    chording: 'buttons',
    layout,
    start: null,
    events: [],
  };
}

type Summary = Pick<Game, 'board' | 'status' | 'minesLeft'>;

/**
 * V8 keeps all that an object literal's getters can reach until a full garbage collection. So these reach only a small
 * summary: if they reached the game and its recording, playing would take half as long again.
 */
function readOnlyView(summary: Summary): Summary {
  return {
    board: summary.board,
    get status() {
      return summary.status;
    },
    get minesLeft() {
      return summary.minesLeft;
    },
  };
}

/** Node's `console.log` calls this method, if an object has it. */
const INSPECT = Symbol.for('nodejs.util.inspect.custom');

/** Plays the recording's events, and goes on from there. */
function gameFrom(checked: CheckedDeal, recording: Recording): Game {
  const playback = new Playback(recording, (start) => {
    const { layout, grade } = dealFor(checked, start);
    // The recording gets no copy of a dealt layout, as the game's solution holds it, and a huge one takes a megabyte.
    Object.assign(recording, { grade, start });
    return layout;
  });
  const { game } = playback;
  const summary = { board: checked.board, status: game.status, minesLeft: game.minesLeft };

  function play(event: GameEvent): number[] {
    if (game.over) return [];
    const { changed } = playback.apply(event);
    recording.events.push(event);
    summary.status = game.status;
    summary.minesLeft = game.minesLeft;
    // The engine makes a new list for each move, so the caller may keep it.
    return changed as number[];
  }

  function move(kind: MoveKind, cell: number): number[] {
    checkCell(checked.board, cell);
    return play({ time: 0, kind, cell });
  }

  function copyOfRecording(): Recording {
    const dealt = game.status === 'ready' ? null : game.solution.map((clue) => Number(clue === MINE));
    return { ...recording, layout: recording.layout ?? dealt, events: [...recording.events] };
  }

  const print = (): string => rowsOfLooks(checked.board.width, game.looks, SIGNS).join('\n');

  return Object.assign<Summary, Omit<Game, keyof Summary> & { [INSPECT]: () => string }>(
    readOnlyView(summary),
    {
      open: (cell) => move('open', cell),
      mark: (cell) => move('mark', cell),
      chord: (cell) => move('chord', cell),
      giveUp: () => play({ time: 0, kind: 'give-up' }),
      position: () => game.position(),
      at(cell) {
        checkCell(checked.board, cell);
        const look = game.looks[cell];
        return isClue(look) ? look : STATES[look - COVERED];
      },
      clone: () => gameFrom(checked, copyOfRecording()),
      toReplay: () => makeProgramReplay(copyOfRecording()),
      toString: print,
      [INSPECT]: print,
    },
  );
}

/** `board` is a board, a level's name, or text such as `30x16/99`. Mines are laid at the first open. */
export function createGame(board: Board | string = 'beginner', options: GameOptions = {}): Game {
  const checked = checkDeal(board, options);
  const recording = emptyRecording(checked, options);
  if (!recording.layout) checkDensity(checked.board, checked.rules);
  return gameFrom(checked, recording);
}
