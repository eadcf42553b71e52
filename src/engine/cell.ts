/**
 * Two views of a board's cells. A cell's look is what the player is shown, in one byte: a clue from 0 to 8, or one of
 * the constants below. A position keeps only the facts among those, and is all that the solver and the coach see.
 */
import type { Board } from './board.js';

export const COVERED = 9;
export const FLAG = 10;
export const QUESTION = 11;
/** These three looks appear only after a loss. */
export const EXPLODED = 12;
export const MINE = 13;
export const WRONG_FLAG = 14;

/** A game never gives these two looks. A front end shows them in place of `COVERED`. */
export const START = 15; // The safe cell that a known layout was dealt for.
export const SEEN_MINE = 16; // A mine that the player knows of, such as one that exploded before an undo.

/** In a part that was cut out of a board: an open cell whose clue is left out, as it counts cells beyond that part. */
export const HIDDEN_CLUE = 17;
/** A cell just beyond a cut edge, of which nothing is known. */
export const BEYOND_EDGE = 18;

export function isClue(look: number): boolean {
  return look < COVERED;
}

/** A flag protects its cell; a question mark does not. */
export function canOpen(look: number): boolean {
  return look === COVERED || look === QUESTION;
}

/** What the player knows for a fact. Flags are only opinions, so a flagged cell counts as covered. */
export interface Position {
  width: number;
  height: number;
  mines: number;
  /** Row by row: -1 for a covered cell, and 0 to 8 for a clue. */
  cells: ArrayLike<number>;
  /** Mines that the player has seen, such as one that exploded. */
  knownMines?: readonly number[];
}

export function positionOf(board: Board, looks: Uint8Array, knownMines: readonly number[] = []): Position {
  const cells = new Int8Array(looks.length);
  for (let cell = 0; cell < cells.length; cell++) cells[cell] = isClue(looks[cell]) ? looks[cell] : -1;
  return { ...board, cells, ...(knownMines.length > 0 && { knownMines }) };
}

/** The inverse of `positionOf` and `flagsOf`. */
export function looksOf(cells: Position['cells'], flags: readonly number[] = []): Uint8Array {
  const looks = new Uint8Array(cells.length).map((_, cell) => (cells[cell] < 0 ? COVERED : cells[cell]));
  for (const cell of flags) looks[cell] = FLAG;
  return looks;
}

export function flagsOf(looks: Uint8Array): number[] {
  const flags = [];
  for (let cell = 0; cell < looks.length; cell++) {
    if (looks[cell] === FLAG) flags.push(cell);
  }
  return flags;
}

export function countOpenCells(cells: Position['cells']): number {
  let open = 0;
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] >= 0) open++;
  return open;
}

/**
 * A position as Demine's JSON has it: `.` for a covered cell, `F` for a flag, and `0` to `8` for an open one.
 * `signOf` has a character for each look, and any later look counts as covered.
 */
export function rowsOfLooks(width: number, looks: ArrayLike<number>, signOf = '012345678.F'): string[] {
  const signs = Array.from(looks, (look) => signOf[look] ?? '.').join('');
  return Array.from({ length: looks.length / width }, (_, row) =>
    signs.slice(row * width, (row + 1) * width),
  );
}
