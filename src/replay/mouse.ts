import type { Size } from '../engine/board.js';
import { canOpen, isClue } from '../engine/cell.js';
import type { GameState, MoveKind } from '../engine/game.js';
import { CELL_UNITS, type Chording, type PointerInput } from './recording.js';

export const OFF_BOARD = -1;

const DOUBLE_CLICK_MS = 500;

export type ClickKind = 'left' | 'right' | 'double';

/** A click counts whether or not it makes a move. Only a left one has to be on the board. */
export interface Click {
  readonly counts: ClickKind;
  readonly move: MoveKind | null;
}

const BOTH_BUTTONS: Click = { counts: 'double', move: 'chord' };

export function isOnBoard({ width, height }: Size, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < width * CELL_UNITS && y < height * CELL_UNITS;
}

export function cellAt(size: Size, x: number, y: number): number {
  return isOnBoard(size, x, y) ? ((y / CELL_UNITS) | 0) * size.width + ((x / CELL_UNITS) | 0) : OFF_BOARD;
}

/**
 * The competitive clones' mouse rules: cells open on the left release, flags go down on the right
 * press, and with both buttons down the first release chords, whichever it is.
 */
export class Mouse {
  chording: Chording;
  cell = OFF_BOARD;

  readonly #game: GameState;
  #left = false;
  #right = false;
  #middle = false;
  #shift = false;
  /** Releasing the left button would be a left click. */
  #armed = false;
  /** A right press that marked nothing, and is not counted yet. */
  #pending = false;
  /** The last left click, if it was on a clue: the first half of a double click. */
  #firstHalf: { cell: number; time: number } | null = null;

  constructor(game: GameState, chording: Chording) {
    this.#game = game;
    this.chording = chording;
  }

  get held(): boolean {
    return this.#left || this.#right || this.#middle;
  }

  /** Whether a release would open or chord. */
  get aiming(): boolean {
    return this.cell !== OFF_BOARD && !this.#game.over && (this.#armed || this.#wouldChord());
  }

  /** The cells that look pressed. */
  pressed(): number[] {
    if (!this.aiming) return [];
    const { grid, looks } = this.#game;
    const cells = this.#wouldChord() ? [this.cell, ...grid.neighbours(this.cell)] : [this.cell];
    return cells.filter((cell) => canOpen(looks[cell]));
  }

  letGo(): void {
    this.#left = this.#right = this.#middle = this.#shift = this.#armed = this.#pending = false;
  }

  /** The click that the event completes, if any. It acts on `cell`. */
  handle({ kind, x, y }: PointerInput, time: number): Click | null {
    this.cell = cellAt(this.#game.board, x, y);
    switch (kind) {
      case 'mv':
        return null;
      case 'lc':
      case 'sc':
        this.#left = this.#armed = true;
        this.#shift ||= kind === 'sc';
        return null;
      case 'lr':
        return this.#releaseLeft(time);
      case 'rc':
        return this.#pressRight();
      case 'rr':
        return this.#releaseRight();
      case 'mc':
        this.#middle = true;
        return null;
      case 'mr':
        this.#middle = false;
        return BOTH_BUTTONS;
    }
  }

  #onClue(): boolean {
    return this.cell !== OFF_BOARD && isClue(this.#game.looks[this.cell]);
  }

  #wouldChord(): boolean {
    if (this.#middle || (this.#left && (this.#right || this.#shift))) return true;
    const gesture = this.chording === 'left' ? this.#armed : this.chording === 'right' && this.#pending;
    return gesture && this.#onClue();
  }

  #releaseLeft(time: number): Click | null {
    const click = this.#right || this.#shift ? BOTH_BUTTONS : this.#armed ? this.#leftClick(time) : null;
    this.#left = this.#armed = this.#pending = this.#shift = false;
    return click;
  }

  /** As in Arbiter, a release off the board calls the click off, and counts for nothing. */
  #leftClick(time: number): Click | null {
    const first = this.#firstHalf;
    const doubled = first?.cell === this.cell && time - first.time <= DOUBLE_CLICK_MS;
    this.#firstHalf = this.#onClue() ? { cell: this.cell, time } : null;
    if (this.cell === OFF_BOARD) return null;
    const chords = this.#onClue() && (this.chording === 'left' || (this.chording === 'double' && doubled));
    return { counts: 'left', move: chords ? 'chord' : 'open' };
  }

  #pressRight(): Click | null {
    this.#right = true;
    if (this.#left) return null;
    this.#pending = this.cell === OFF_BOARD || this.#onClue();
    return this.#pending ? null : { counts: 'right', move: 'mark' };
  }

  #releaseRight(): Click | null {
    const move = this.chording === 'right' && this.#onClue() ? 'chord' : null;
    const click: Click | null = this.#left ? BOTH_BUTTONS : this.#pending ? { counts: 'right', move } : null;
    this.#right = this.#armed = this.#pending = this.#shift = false;
    return click;
  }
}
