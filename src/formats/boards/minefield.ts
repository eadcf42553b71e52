/** Reads and checks a layout in the two forms that binary files store: a list of mines, and a bitmap. */
import { type Board, MAX_SIDE, makeBoard, type Size } from '../../engine/board.js';
import type { Layout } from '../../engine/layout.js';
import type { ByteReader } from '../encoding/byte-reader.js';
import { FILE_ERRORS } from '../error-messages.js';
import { refuse, refuseDamaged } from '../refusal.js';

export interface Minefield {
  readonly board: Board;
  readonly layout: Layout;
}

export function hasSafeCell({ width, height, mines }: Board): boolean {
  return mines < width * height;
}

/** Refuses the file if the board that it states is too large or impossible. */
export function checkStatedBoard(board: Board): Board {
  if (Math.max(board.width, board.height) > MAX_SIDE) refuse('too-large', FILE_ERRORS.tooWide(MAX_SIDE));
  return hasSafeCell(board) ? board : refuseDamaged(FILE_ERRORS.impossibleBoard(makeBoard(board)));
}

/** Reads a byte each for the width and the height, and two bytes for the number of mines. */
export function readBoard(reader: ByteReader): Board {
  return { width: reader.u8(), height: reader.u8(), mines: reader.u16() };
}

/** Refuses the file if the place is off the board. */
export function checkedCell({ width, height }: Size, column: number, row: number): number {
  if (column < 0 || column >= width || row < 0 || row >= height)
    refuseDamaged(FILE_ERRORS.offBoard(row + 1, column + 1));
  return row * width + column;
}

/** Reads each mine as a byte for its column and a byte for its row. */
export function readMineList(
  reader: ByteReader,
  board: Board,
  { countsFrom = 0, rowFirst = false } = {},
): Minefield {
  checkStatedBoard(board);
  const layout = new Uint8Array(board.width * board.height);
  for (let mine = 0; mine < board.mines; mine++) {
    const first = reader.u8() - countsFrom;
    const second = reader.u8() - countsFrom;
    const [column, row] = rowFirst ? [second, first] : [first, second];
    const cell = checkedCell(board, column, row);
    if (layout[cell]) refuseDamaged(FILE_ERRORS.mineTwice(row + 1, column + 1));
    layout[cell] = 1;
  }
  return { board, layout };
}

/** The bitmap has a bit for each cell, with the first cell in the highest bit. */
export function layoutOfBitmap({ width, height }: Size, bitmap: Uint8Array): Layout {
  return new Uint8Array(width * height).map((_, cell) => (bitmap[cell >> 3] >> (7 - (cell & 7))) & 1);
}

export function countMines(layout: Layout): number {
  return layout.reduce((sum, mine) => sum + mine, 0);
}

/** Refuses the file if it states a number of mines that the layout does not have. */
export function minefieldOf(
  { width, height, mines: stated }: Size & { mines?: number },
  layout: Layout,
): Minefield {
  const mines = countMines(layout);
  if (stated !== undefined && mines !== stated) refuseDamaged(FILE_ERRORS.wrongMineCount(mines, stated));
  return { board: checkStatedBoard({ width, height, mines }), layout };
}
