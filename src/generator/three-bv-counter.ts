/**
 * Keeps a layout's 3BV up to date while its mines move. A mine changes the zeros only in its 3x3 block, and so the
 * lone cells and the openings only where they meet its 5x5 block. Those are counted before and after each change.
 */
import type { Size } from '../engine/board.js';
import { Grid } from '../engine/grid.js';
import { type Layout, solutionOf } from '../engine/layout.js';
import { countThreeBV } from '../engine/three-bv.js';

/** A border this wide lies around the board, so that a 5x5 block needs no check for the edges. */
const BORDER = 2;
/** Added to a cell's clue if it is a mine or on the border, which keeps it from being a zero or a lone cell. */
const BLOCKED = 16;

function blockOffsets(radius: number, stride: number): Int32Array {
  const side = 2 * radius + 1;
  const offset = (at: number): number => (Math.floor(at / side) - radius) * stride + (at % side) - radius;
  return Int32Array.from({ length: side * side }, (_, at) => offset(at));
}

export class ThreeBVCounter {
  readonly layout: Layout;
  threeBV: number;
  /** How many cells have been looked at so far. */
  work = 0;

  readonly #width: number;
  readonly #neighbours: Int32Array;
  readonly #block: Int32Array;
  readonly #clues: Uint8Array;
  /** A cell is in the block being counted if it has the current stamp, and has been flooded if it has the next. */
  readonly #stamps: Int32Array;
  #stamp = 0;
  readonly #queue: Int32Array;

  constructor(size: Size, layout: Layout) {
    const stride = size.width + 2 * BORDER;
    const length = stride * (size.height + 2 * BORDER);
    const grid = new Grid(size);
    this.layout = new Uint8Array(layout.length);
    this.threeBV = countThreeBV(grid, solutionOf(grid, layout));
    this.#width = size.width;
    this.#neighbours = blockOffsets(1, stride).filter((offset) => offset !== 0);
    this.#block = blockOffsets(2, stride);
    this.#clues = new Uint8Array(length).fill(BLOCKED);
    this.#stamps = new Int32Array(length);
    this.#queue = new Int32Array(layout.length);
    for (let cell = 0; cell < layout.length; cell++) this.#clues[this.#indexOf(cell)] = 0;
    for (let cell = 0; cell < layout.length; cell++) if (layout[cell]) this.#flip(cell);
  }

  /** Moves a mine to an empty cell. */
  move(from: number, to: number): void {
    this.threeBV += this.#toggle(from) + this.#toggle(to);
  }

  /** Takes a move back without counting, given the 3BV from before it. */
  undo(from: number, to: number, threeBV: number): void {
    this.#flip(to);
    this.#flip(from);
    this.threeBV = threeBV;
  }

  #indexOf(cell: number): number {
    const row = Math.floor(cell / this.#width) + BORDER;
    return row * (this.#width + 2 * BORDER) + (cell % this.#width) + BORDER;
  }

  #flip(cell: number): void {
    const index = this.#indexOf(cell);
    const change = this.layout[cell] ? -1 : 1;
    this.layout[cell] += change;
    this.#clues[index] += change * BLOCKED;
    for (let at = 0; at < 8; at++) this.#clues[index + this.#neighbours[at]] += change;
  }

  /** Adds or removes a mine, and returns the change in 3BV. */
  #toggle(cell: number): number {
    const index = this.#indexOf(cell);
    const before = this.#targetsNear(index);
    this.#flip(cell);
    return this.#targetsNear(index) - before;
  }

  /** Counts the lone cells in a 5x5 block, and the openings that have a zero in it. */
  #targetsNear(centre: number): number {
    const clues = this.#clues;
    const block = this.#block;
    this.#stamp += 2;
    this.work += block.length;
    let targets = 0;
    let zeros = 0;
    for (let at = 0; at < block.length; at++) {
      const index = centre + block[at];
      if (clues[index] === 0) {
        this.#stamps[index] = this.#stamp;
        zeros++;
      } else if (clues[index] < BLOCKED && !this.#isBesideZero(index)) targets++;
    }
    for (let at = 0; zeros > 0; at++) {
      if (this.#stamps[centre + block[at]] !== this.#stamp) continue;
      zeros -= this.#flood(centre + block[at], zeros);
      targets++;
    }
    return targets;
  }

  #isBesideZero(index: number): boolean {
    for (let at = 0; at < 8; at++) if (this.#clues[index + this.#neighbours[at]] === 0) return true;
    return false;
  }

  /** Floods an opening, and returns how many of the block's zeros are in it. It stops once it has `wanted` of them. */
  #flood(first: number, wanted: number): number {
    const stamps = this.#stamps;
    const queue = this.#queue;
    const flooded = this.#stamp + 1;
    let found = 1;
    let length = 1;
    queue[0] = first;
    stamps[first] = flooded;
    for (let head = 0; head < length && found < wanted; head++) {
      for (let at = 0; at < 8; at++) {
        const index = queue[head] + this.#neighbours[at];
        if (this.#clues[index] !== 0 || stamps[index] === flooded) continue;
        if (stamps[index] === this.#stamp) found++;
        stamps[index] = flooded;
        queue[length++] = index;
      }
    }
    this.work += length;
    return found;
  }
}
