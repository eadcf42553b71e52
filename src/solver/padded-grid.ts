/**
 * The solver's coordinates. The board is padded with a border two cells deep, so that a loop over a cell's
 * neighbours, or over the 5x5 block around it, never has to test for an edge.
 */
import type { Size } from '../engine/board.js';

/**
 * A cell's position in the padded grid, which is always above zero. In the solver, a variable named `index` is
 * one of these, and `at` is a position in a list. `indexOf` and `cellAt` convert from and to the board's own numbers.
 */
export type PaddedIndex = number;

/** A set of a cell's neighbours, with one bit for each in the order of `PaddedGrid.steps`. */
export type NeighbourMask = number;

/** The offsets of the 24 cells in the 5x5 block around a cell. Only these can share a neighbour with it. */
const OFFSETS = [-2, -1, 0, 1, 2];
const BLOCK = OFFSETS.flatMap((y) => OFFSETS.map((x) => ({ x, y }))).filter(({ x, y }) => x !== 0 || y !== 0);

const isAdjacent = (x: number, y: number): boolean => Math.max(Math.abs(x), Math.abs(y)) === 1;
const NEIGHBOURS = BLOCK.filter(({ x, y }) => isAdjacent(x, y));

export const BLOCK_SIZE = BLOCK.length;

/** For each cell of the block, the neighbours that it shares with the middle cell. */
export const SHARED_NEIGHBOURS = Uint8Array.from(BLOCK, (cell) =>
  NEIGHBOURS.reduce(
    (mask, { x, y }, bit) => (isAdjacent(x - cell.x, y - cell.y) ? mask | (1 << bit) : mask),
    0,
  ),
);

/** For each cell of the block, 1 if it touches the middle cell and otherwise 0. */
export const TOUCHES_MIDDLE = Uint8Array.from(BLOCK, ({ x, y }) => Number(isAdjacent(x, y)));

/** The number of neighbours in each `NeighbourMask`. */
export const MASK_SIZE = new Uint8Array(256).map((_, mask) => mask.toString(2).replaceAll('0', '').length);

/** The position of the lowest set bit. A loop over a set of bits then clears that one with `bits &= bits - 1`. */
export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

export class PaddedGrid {
  readonly width: number;
  readonly height: number;
  /** The distance between rows. The two padding cells that end one row also begin the next. */
  readonly stride: number;
  /** The length of an array with an entry for every padded index. */
  readonly length: number;
  /** What to add to an index to reach each of its eight neighbours. */
  readonly steps: readonly number[];
  /** What to add to reach each cell of the block. Entry `BLOCK_SIZE - 1 - at` is the opposite of entry `at`. */
  readonly blockSteps: readonly number[];

  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    this.stride = width + 2;
    this.length = this.stride * (height + 4) + 4;
    this.steps = NEIGHBOURS.map(({ x, y }) => y * this.stride + x);
    this.blockSteps = BLOCK.map(({ x, y }) => y * this.stride + x);
  }

  indexOf(cell: number): PaddedIndex {
    return cell + 2 * Math.floor(cell / this.width) + 2 * this.stride + 2;
  }

  /** The index of a row's first cell. The rest of the row follows it. */
  rowStart(y: number): PaddedIndex {
    return (y + 2) * this.stride + 2;
  }

  cellAt(index: PaddedIndex): number {
    return index - 2 * Math.floor(index / this.stride) - 2 * this.stride + 2;
  }

  /** The number of king's moves between two cells. */
  distance(a: PaddedIndex, b: PaddedIndex): number {
    const { stride } = this;
    const rows = Math.floor(a / stride) - Math.floor(b / stride);
    return Math.max(Math.abs(rows), Math.abs((a % stride) - (b % stride)));
  }
}
