import type { Size } from '../engine/board.js';
import type { Position } from '../engine/cell.js';

/** What is known of a spot. `SAFE` is proven but still covered; `BLANK` is no mine and no clue. */
export const [UNKNOWN, SAFE, MINED, OPEN, BLANK] = [0, 1, 2, 3, 4] as const;

/** In a position given to `load`: an open cell whose clue is to be left out. */
export const MUTED = -2;

export const NONE = -1;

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
  /** A clue that cannot be met, or `NONE`. */
  conflict = NONE;

  readonly #clue: Int8Array;
  readonly #coveredFree: Int8Array;
  /** Clues whose unknown neighbours are all safe or all mines. */
  readonly #decided: number[] = [];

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
  load({ cells, mines, knownMines = [] }: Position): void {
    const { width, height, stride, state, need, free, trail } = this;
    this.#restart(mines, 0);
    free.fill(0);
    let [unknown, clues] = [0, 0];
    for (let row = 0, cell = 0, spot = 2 * stride + 2; row < height; row++, spot += 2) {
      for (const end = cell + width; cell < end; cell++, spot++) {
        const value = cells[cell];
        if (value === -1) {
          state[spot] = UNKNOWN;
          unknown++;
          free[spot - stride - 1]++;
          free[spot - stride]++;
          free[spot - stride + 1]++;
          free[spot - 1]++;
          free[spot + 1]++;
          free[spot + stride - 1]++;
          free[spot + stride]++;
          free[spot + stride + 1]++;
        } else if (value === MUTED) state[spot] = BLANK;
        else {
          state[spot] = OPEN;
          need[spot] = value;
          trail[clues++] = ~spot;
        }
      }
    }
    this.unknown = unknown;
    for (let at = 0; at < clues; at++) {
      const spot = ~trail[at];
      if (free[spot] > 0) trail[this.trailLength++] = ~spot;
      this.#review(spot);
    }
    for (const cell of knownMines) {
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
    for (let at = 0; at < 8; at++) {
      const near = spot + steps[at];
      free[near]--;
      need[near] -= mine;
      if (state[near] === OPEN) this.#review(near);
    }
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
    const decided = this.#decided;
    while (decided.length > 0 && this.conflict === NONE) {
      const clue = decided.pop() as number;
      const free = this.free[clue];
      const need = this.need[clue];
      if (free > 0 && (need === 0 || need === free)) this.proveAround(clue, need === 0 ? SAFE : MINED, 0xff);
    }
    return this.conflict === NONE;
  }

  /** Proves the unknown neighbours whose bits, in the order of `steps`, are set in `mask`. */
  proveAround(clue: number, fact: number, mask: number): void {
    for (let at = 0; at < 8; at++) {
      const spot = clue + this.steps[at];
      if (this.state[spot] === UNKNOWN && (mask >> at) & 1) this.prove(spot, fact);
    }
  }

  /** One bit for each unknown neighbour, in the order of `steps`. */
  unknownAround(spot: number): number {
    let mask = 0;
    for (let at = 0; at < 8; at++) {
      if (this.state[spot + this.steps[at]] === UNKNOWN) mask |= 1 << at;
    }
    return mask;
  }

  /** Whether a spot is a clue that still has something to say. */
  isActive(spot: number): boolean {
    return this.state[spot] === OPEN && this.free[spot] > 0;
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
    if (this.#decided.length > 0) this.#decided.length = 0;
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
    const need = this.need[clue];
    const free = this.free[clue];
    if (need < 0 || need > free) this.conflict = clue;
    else if (free > 0 && (need === 0 || need === free)) this.#decided.push(clue);
  }
}
