/** The two ways in which other programs store a layout: a list of places, and a bitmap. */
import { type Board, MAX_SIDE, makeBoard, type Size } from '../../engine/board.js';
import type { Layout } from '../../engine/layout.js';
import type { ByteReader } from '../encoding/byte-reader.js';
import { refuse, refuseDamaged } from '../refusal.js';

export interface Minefield {
  readonly board: Board;
  readonly layout: Layout;
}

export function isPossible({ width, height, mines }: Board): boolean {
  return mines < width * height;
}

export function checkStated(board: Board): Board {
  if (Math.max(board.width, board.height) > MAX_SIDE) refuse('too-large', (t) => t.tooWide(MAX_SIDE));
  return isPossible(board) ? board : refuseDamaged((t) => t.board(makeBoard(board)));
}

/** A byte each for the width and the height, and two for the mines. */
export function readBoard(cursor: ByteReader): Board {
  return { width: cursor.u8(), height: cursor.u8(), mines: cursor.u16() };
}

export function cellOf({ width, height }: Size, column: number, row: number): number {
  if (column < 0 || column >= width || row < 0 || row >= height)
    refuseDamaged((t) => t.offBoard(row + 1, column + 1));
  return row * width + column;
}

/** Two bytes a mine. `from` is the number of the first row and column. */
export function readMineList(
  cursor: ByteReader,
  board: Board,
  { from = 0, rowFirst = false } = {},
): Minefield {
  checkStated(board);
  const layout = new Uint8Array(board.width * board.height);
  for (let mine = 0; mine < board.mines; mine++) {
    const first = cursor.u8() - from;
    const second = cursor.u8() - from;
    const column = rowFirst ? second : first;
    const row = rowFirst ? first : second;
    if (layout[cellOf(board, column, row)]++) refuseDamaged((t) => t.mineTwice(row + 1, column + 1));
  }
  return { board, layout };
}

/** A bit a cell, the first cell in the highest bit. */
export function layoutOfBitmap({ width, height }: Size, bitmap: Uint8Array): Layout {
  return new Uint8Array(width * height).map((_, cell) => (bitmap[cell >> 3] >> (7 - (cell & 7))) & 1);
}

/** `stated` is the number of mines that the file claims, if it claims one. */
export function minefieldOf({ width, height }: Size, layout: Layout, stated?: number): Minefield {
  const mines = layout.reduce((sum, mine) => sum + mine, 0);
  if (stated !== undefined && mines !== stated) refuseDamaged((t) => t.mineCount(mines, stated));
  return { board: checkStated({ width, height, mines }), layout };
}
