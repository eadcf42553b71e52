import type { Size } from '../../engine/board.js';
import type { Position } from '../../engine/cell.js';
import { grown } from '../grow-buffer.js';

/** What is known of a spot. `SAFE` is proven but still covered; `BLANK` is no mine and no clue. */
export const [UNKNOWN, SAFE, MINED, OPEN, BLANK] = [0, 1, 2, 3, 4] as const;

/** In a position given to `load`: an open cell whose clue is to be left out. */
export const IGNORED_CLUE = -2;

export const NONE = -1;

/** By a position's value, from `MUTED` on. */
const STATE_OF = Uint8Array.of(BLANK, UNKNOWN, ...Array(9).fill(OPEN));

/** 1 or 0, for a number that is not negative. `UNKNOWN` is the state that is zero. */
export const isZero = (number: number): number => (number - 1) >>> 31;

/** 1 if a clue with this many unknown neighbours has decided them all or cannot be met, else 0. */
const isDue = (need: number, free: number): number =>
  (((need - 1) | (free - need - 1)) >>> 31) & ~isZero((need | free) & 255);

/**
 * What has been proven about a board, with one-clue reasoning built in and any step undoable.
 * It works on spots: cells of a board padded on every side, so that no loop tests for an edge.
 */
export class Knowledge {
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  /** What to add to a spot to reach its neighbours. */
  readonly steps: Int32Array;
  readonly state: Uint8Array;
  /** A spot's clue, if it has one, less the known mines around it. */
  readonly need: Int8Array;
  /** The unknown spots around a spot. */
  readonly free: Int8Array;
  /** Every change in order: a spot that was proven, or the complement of one that was opened. */
  readonly trail: Int32Array;
  trailLength = 0;
  unknown = 0;
  minesLeft = 0;
  /** After `propagate`: a clue that cannot be met, or `NONE`. */
  conflict = NONE;

  readonly #clue: Int8Array;
  readonly #coveredFree: Int8Array;
  /** A stack of the clues that `propagate` has to look at. */
  #due = new Int32Array(256);
  #dueCount = 0;

  constructor({ width, height }: Size) {
    const stride = width + 2;
    const spots = stride * (height + 4) + 4;
    this.width = width;
    this.height = height;
    this.stride = stride;
    this.steps = Int32Array.of(-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1);
    this.state = new Uint8Array(spots).fill(BLANK);
    this.need = new Int8Array(spots);
    this.free = new Int8Array(spots);
    this.#clue = new Int8Array(spots);
    this.trail = new Int32Array(2 * width * height + 64);
    this.#coveredFree = new Int8Array(spots);
    for (let cell = 0; cell < width * height; cell++) {
      for (let at = 0; at < 8; at++) this.#coveredFree[this.spotOf(cell) + this.steps[at]]++;
    }
  }

  spotOf(cell: number): number {
    return cell + 2 * ((cell / this.width) | 0) + 2 * this.stride + 2;
  }

  cellOf(spot: number): number {
    return spot - 2 * ((spot / this.stride) | 0) - 2 * this.stride + 2;
  }

  /** Starts over with every cell covered. */
  cover(mines: number): void {
    const { width, height, stride } = this;
    for (let row = 0, spot = 2 * stride + 2; row < height; row++, spot += stride) {
      this.state.fill(UNKNOWN, spot, spot + width);
    }
    this.free.set(this.#coveredFree);
    this.#restart(mines, width * height);
  }

  /** Starts over from a position. Its clues have yet to be followed, by `propagate`. */
  load({ cells, mines, knownMines }: Position): void {
    const { width, height, stride, state, need, free, trail } = this;
    this.#restart(mines, 0);
    // Neither loop branches on a cell, as a mispredicted branch costs more than all the rest of a turn.
    for (let row = 0, cell = 0, spot = 2 * stride + 2; row < height; row++, spot += 2) {
      for (const end = cell + width; cell < end; cell++, spot++) {
        const value = cells[cell];
        state[spot] = STATE_OF[value - IGNORED_CLUE];
        need[spot] = value & ~(value >> 31);
      }
    }
    let unknown = 0;
    let clues = 0;
    for (let spot = stride, left = 0, middle = 0; spot < state.length - stride - 1; spot++) {
      const right =
        isZero(state[spot + 1 - stride]) + isZero(state[spot + 1]) + isZero(state[spot + 1 + stride]);
      const itself = isZero(state[spot]);
      free[spot] = left + middle + right - itself;
      unknown += itself;
      left = middle;
      middle = right;
      trail[clues] = ~spot;
      clues += isZero(state[spot] ^ OPEN) & ~isZero(free[spot] | need[spot]);
    }
    this.unknown = unknown;
    this.trailLength = clues;
    for (let at = 0; at < clues; at++) this.#review(~trail[at]);
    for (const cell of knownMines ?? []) {
      if (state[this.spotOf(cell)] === UNKNOWN) this.prove(this.spotOf(cell), MINED);
    }
  }

  /** Records that an unknown spot is `SAFE` or `MINED`. */
  prove(spot: number, fact: number): void {
    const { state, need, free, steps } = this;
    const mine = fact === MINED ? 1 : 0;
    state[spot] = fact;
    this.trail[this.trailLength++] = spot;
    this.unknown--;
    this.minesLeft -= mine;
    if (this.#dueCount + 8 > this.#due.length) this.#due = grown(this.#due, this.#dueCount + 8);
    const due = this.#due;
    let count = this.#dueCount;
    for (let at = 0; at < 8; at++) {
      const near = spot + steps[at];
      const left = need[near] - mine;
      need[near] = left;
      due[count] = near;
      count += isZero(state[near] ^ OPEN) & isDue(left, --free[near]);
    }
    this.#dueCount = count;
  }

  /** Records the clue of an unknown or safe spot. */
  open(spot: number, clue: number): void {
    if (this.state[spot] === UNKNOWN) this.prove(spot, SAFE);
    this.state[spot] = OPEN;
    this.need[spot] += clue;
    this.#clue[spot] = clue;
    this.trail[this.trailLength++] = ~spot;
    this.#review(spot);
  }

  /** Changes the clue of an open spot, for a generator that moves mines. It cannot be undone. */
  amend(spot: number, by: number): void {
    this.need[spot] += by;
    this.#review(spot);
  }

  /** Takes back that a spot is a mine, and leaves it unknown. It cannot be undone. */
  retract(spot: number): void {
    this.#forget(spot);
  }

  /** Proves all that single clues can. False on a conflict. */
  propagate(): boolean {
    while (this.#dueCount > 0 && this.conflict === NONE) {
      const clue = this.#due[--this.#dueCount];
      const free = this.free[clue];
      const need = this.need[clue];
      if (need < 0 || need > free) this.conflict = clue;
      else if (free > 0 && (need === 0 || need === free))
        this.proveAround(clue, need === 0 ? SAFE : MINED, 0xff);
    }
    return this.conflict === NONE;
  }

  /** Proves the unknown neighbours whose bits, in the order of `steps`, are set in `mask`. */
  proveAround(clue: number, fact: number, mask: number): void {
    for (let bits = this.unknownAround(clue) & mask; bits !== 0; bits &= bits - 1) {
      this.prove(clue + this.steps[31 - Math.clz32(bits & -bits)], fact);
    }
  }

  /** One bit for each unknown neighbour, in the order of `steps`. */
  unknownAround(spot: number): number {
    let mask = 0;
    for (let at = 0; at < 8; at++) mask |= isZero(this.state[spot + this.steps[at]]) << at;
    return mask;
  }

  /** Whether a spot is a clue that still has something to say. */
  isActive(spot: number): boolean {
    return this.state[spot] === OPEN && this.free[spot] > 0;
  }

  /** The number of clues that still have unknown neighbours. */
  countActiveClues(): number {
    let count = 0;
    for (let at = 0; at < this.trailLength; at++) {
      if (this.trail[at] < 0 && this.isActive(~this.trail[at])) count++;
    }
    return count;
  }

  /** Goes back to when the trail had this length, at which point all had been propagated. */
  undo(length: number): void {
    while (this.trailLength > length) {
      const entry = this.trail[--this.trailLength];
      if (entry >= 0) this.#forget(entry);
      else {
        this.state[~entry] = SAFE;
        this.need[~entry] -= this.#clue[~entry];
      }
    }
    this.conflict = NONE;
    this.#dueCount = 0;
  }

  /** The spots in a state, in the order of their cells. */
  spotsThatAre(wanted: number): number[] {
    const spots = [];
    for (let spot = 0; spot < this.state.length; spot++) {
      if (this.state[spot] === wanted) spots.push(spot);
    }
    return spots;
  }

  #restart(mines: number, unknown: number): void {
    this.need.fill(0);
    this.minesLeft = mines;
    this.unknown = unknown;
    this.trailLength = 0;
    this.undo(0);
  }

  #forget(spot: number): void {
    const mine = this.state[spot] === MINED ? 1 : 0;
    this.state[spot] = UNKNOWN;
    this.unknown++;
    this.minesLeft += mine;
    for (let at = 0; at < 8; at++) {
      this.free[spot + this.steps[at]]++;
      this.need[spot + this.steps[at]] += mine;
    }
  }

  #review(clue: number): void {
    if (this.#dueCount === this.#due.length) this.#due = grown(this.#due, this.#dueCount + 1);
    this.#due[this.#dueCount] = clue;
    this.#dueCount += isDue(this.need[clue], this.free[clue]);
  }
}
