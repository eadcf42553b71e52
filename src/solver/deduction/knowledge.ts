/**
 * Constraint propagation with an undo trail, as in a SAT solver. Every clue keeps count of the mines that it
 * still needs and of its unknown neighbours, and once those two numbers decide the neighbours, they are proven.
 * Each change is logged on the trail, so that a search can make an assumption and then take it back.
 */
import type { Size } from '../../engine/board.js';
import type { Position } from '../../engine/cell.js';
import { growBuffer } from '../grow-buffer.js';
import {
  BLOCK_SIZE,
  lowestBit,
  MASK_SIZE,
  type NeighbourMask,
  PaddedGrid,
  type PaddedIndex,
  SHARED_NEIGHBOURS,
  TOUCHES_MIDDLE,
} from '../padded-grid.js';

/** A cell's state. `SAFE` is proven but still covered. `BLANK` has neither a mine nor a clue, like the padding. */
export const [UNKNOWN, SAFE, MINED, OPEN, BLANK] = [0, 1, 2, 3, 4] as const;

export type ProvenState = typeof SAFE | typeof MINED;

/** In a position given to `load`, this marks an open cell whose clue is to be left out. */
export const IGNORED_CLUE = -2;

/** The state for each value in a position: `IGNORED_CLUE`, -1 for covered, and the numbers from 0 to 8. */
const STATE_OF_VALUE = Uint8Array.of(BLANK, UNKNOWN, ...Array(9).fill(OPEN));

/**
 * 1 if a clue decides all its unknown neighbours or cannot be met, and otherwise 0. Callers write every clue to the
 * stack and add this to its height. Not branching on it saves 6% of the time to deal a no-guess Expert board.
 */
const isDecided = (need: number, unknown: number): number =>
  (Number(need <= 0) | Number(need >= unknown)) & Number((need | unknown) !== 0);

/** Everything that has been proven about one board. Its arrays have an entry for each padded index. */
export class Knowledge {
  readonly grid: PaddedGrid;
  readonly state: Uint8Array;
  /** The mines that a clue still needs: its number, less the known mines around it. A covered cell's number is 0. */
  readonly need: Int8Array;
  readonly unknownNeighbours: Int8Array;
  /** Every change in order: `index` when a cell was proven, and `-index` when it was opened. */
  readonly trail: Int32Array;
  trailLength = 0;
  unknownCount = 0;
  minesLeft = 0;
  /** A clue that `propagate` found impossible to meet. */
  conflict: PaddedIndex | null = null;

  readonly #clues: Int8Array;
  /** `unknownNeighbours` for a board on which every cell is covered. */
  readonly #allNeighbours: Int8Array;
  /** A stack of the clues that `propagate` has to look at. */
  #pending = new Int32Array(256);
  #pendingCount = 0;

  constructor(size: Size) {
    const { width, height } = size;
    const grid = new PaddedGrid(size);
    this.grid = grid;
    this.state = new Uint8Array(grid.length).fill(BLANK);
    this.need = new Int8Array(grid.length);
    this.unknownNeighbours = new Int8Array(grid.length);
    // A cell is proven once and opened once. The rest is room for the cells that are proven again after `retract`.
    this.trail = new Int32Array(2 * width * height + 64);
    this.#clues = new Int8Array(grid.length);
    this.#allNeighbours = new Int8Array(grid.length);
    const span = (line: number, lines: number): number => Math.min(line + 2, lines) - Math.max(line - 1, 0);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++)
        this.#allNeighbours[grid.rowStart(y) + x] = span(x, width) * span(y, height) - 1;
    }
  }

  /** Starts over with every cell covered. */
  cover(mines: number): void {
    const { grid } = this;
    this.#restart(mines);
    for (let y = 0; y < grid.height; y++)
      this.state.fill(UNKNOWN, grid.rowStart(y), grid.rowStart(y) + grid.width);
    this.unknownNeighbours.set(this.#allNeighbours);
    this.unknownCount = grid.width * grid.height;
  }

  /** Starts over from a position. Nothing is deduced from its clues until `propagate` is called. */
  load({ cells, mines, knownMines }: Position): void {
    const { grid, state, need, unknownNeighbours } = this;
    const { width, height, stride, length } = grid;
    this.#restart(mines);
    for (let y = 0; y < height; y++) {
      for (let x = 0, index = grid.rowStart(y); x < width; x++, index++) {
        const value = cells[y * width + x];
        state[index] = STATE_OF_VALUE[value - IGNORED_CLUE];
        need[index] = Math.max(0, value);
      }
    }
    // A 3x3 window slides along the rows, holding the number of unknown cells in each of its columns.
    let unknownCount = 0;
    for (let index = stride, left = 0, middle = 0; index < length - stride - 1; index++) {
      const right =
        Number(state[index + 1 - stride] === UNKNOWN) +
        Number(state[index + 1] === UNKNOWN) +
        Number(state[index + 1 + stride] === UNKNOWN);
      const itself = Number(state[index] === UNKNOWN);
      unknownNeighbours[index] = left + middle + right - itself;
      unknownCount += itself;
      left = middle;
      middle = right;
      if (state[index] !== OPEN || (need[index] === 0 && unknownNeighbours[index] === 0)) continue;
      this.trail[this.trailLength++] = -index;
      this.#queueIfDecided(index);
    }
    this.unknownCount = unknownCount;
    for (const cell of knownMines ?? []) {
      if (state[grid.indexOf(cell)] === UNKNOWN) this.prove(grid.indexOf(cell), MINED);
    }
  }

  /** Records that an unknown cell is safe or is a mine. */
  prove(index: PaddedIndex, proven: ProvenState): void {
    const { state, need, unknownNeighbours } = this;
    const { steps } = this.grid;
    const mines = proven === MINED ? 1 : 0;
    state[index] = proven;
    this.trail[this.trailLength++] = index;
    this.unknownCount--;
    this.minesLeft -= mines;
    const pending = this.#reservePending(8);
    let count = this.#pendingCount;
    for (let at = 0; at < 8; at++) {
      const neighbour = index + steps[at];
      const needed = need[neighbour] - mines;
      const unknown = unknownNeighbours[neighbour] - 1;
      need[neighbour] = needed;
      unknownNeighbours[neighbour] = unknown;
      pending[count] = neighbour;
      count += Number(state[neighbour] === OPEN) & isDecided(needed, unknown);
    }
    this.#pendingCount = count;
  }

  /** Records the number that an unknown or safe cell shows. */
  open(index: PaddedIndex, number: number): void {
    if (this.state[index] === UNKNOWN) this.prove(index, SAFE);
    this.state[index] = OPEN;
    this.#clues[index] = number;
    this.trail[this.trailLength++] = -index;
    this.adjustClue(index, number);
  }

  /** Adds to an open cell's number. The generator calls this when it moves a mine, and `undo` does not reverse that. */
  adjustClue(clue: PaddedIndex, change: number): void {
    this.need[clue] += change;
    this.#queueIfDecided(clue);
  }

  /** Makes a proven cell unknown again, and leaves the trail as it is. */
  retract(index: PaddedIndex): void {
    const { steps } = this.grid;
    const mines = this.state[index] === MINED ? 1 : 0;
    this.state[index] = UNKNOWN;
    this.unknownCount++;
    this.minesLeft += mines;
    for (let at = 0; at < 8; at++) {
      this.unknownNeighbours[index + steps[at]]++;
      this.need[index + steps[at]] += mines;
    }
  }

  /** Proves everything that follows from one clue at a time. Returns false if some clue cannot be met. */
  propagate(): boolean {
    while (this.#pendingCount > 0 && this.conflict === null) {
      const clue = this.#pending[--this.#pendingCount];
      const unknown = this.unknownNeighbours[clue];
      const need = this.need[clue];
      if (need < 0 || need > unknown) this.conflict = clue;
      else if (unknown > 0 && need === 0) this.proveNeighbours(clue, SAFE);
      else if (unknown > 0 && need === unknown) this.proveNeighbours(clue, MINED);
    }
    return this.conflict === null;
  }

  /** Proves each of a clue's unknown neighbours, apart from those in `except`. */
  proveNeighbours(clue: PaddedIndex, proven: ProvenState, except: NeighbourMask = 0): void {
    for (let mask = this.unknownMask(clue) & ~except; mask !== 0; mask &= mask - 1) {
      this.prove(clue + this.grid.steps[lowestBit(mask)], proven);
    }
  }

  /** Goes back to when the trail had this length. Everything must have been propagated at that point. */
  undo(trailLength: number): void {
    while (this.trailLength > trailLength) {
      const entry = this.trail[--this.trailLength];
      if (entry > 0) this.retract(entry);
      else {
        this.state[-entry] = SAFE;
        this.need[-entry] -= this.#clues[-entry];
      }
    }
    this.conflict = null;
    this.#pendingCount = 0;
  }

  unknownMask(index: PaddedIndex): NeighbourMask {
    const { steps } = this.grid;
    let mask = 0;
    for (let at = 0; at < 8; at++) mask |= Number(this.state[index + steps[at]] === UNKNOWN) << at;
    return mask;
  }

  /** The number of known mines around a covered cell. */
  minesAround(index: PaddedIndex): number {
    return 0 - this.need[index];
  }

  /** Whether a cell is a clue that still has unknown neighbours. */
  isActive(index: PaddedIndex): boolean {
    return this.state[index] === OPEN && this.unknownNeighbours[index] > 0;
  }

  countActiveClues(): number {
    return this.trail.subarray(0, this.trailLength).filter((entry) => entry < 0 && this.isActive(-entry))
      .length;
  }

  /**
   * Whether a covered cell is dead: it can show only one number, so opening it would reveal nothing. This finds
   * the cases in which other clues divide its unknown neighbours exactly between them, and may miss others.
   */
  isDead(index: PaddedIndex): boolean {
    const itself = Number(this.state[index] === UNKNOWN);
    let remaining = this.unknownMask(index);
    for (let at = 0; at < BLOCK_SIZE && remaining !== 0; at++) {
      const clue = index + this.grid.blockSteps[at];
      if (this.state[clue] !== OPEN) continue;
      const shared = MASK_SIZE[remaining & SHARED_NEIGHBOURS[at]] + itself * TOUCHES_MIDDLE[at];
      if (shared === this.unknownNeighbours[clue]) remaining &= ~SHARED_NEIGHBOURS[at];
    }
    return remaining === 0;
  }

  /** The cells in a state, in reading order. */
  cellsThatAre(wanted: number): PaddedIndex[] {
    const found = [];
    for (let index = 0; index < this.state.length; index++) {
      if (this.state[index] === wanted) found.push(index);
    }
    return found;
  }

  /** The cells proven safe since the trail had this length that are still covered, in the order of their proofs. */
  safeSince(trailLength: number): PaddedIndex[] {
    const found = [];
    for (let at = trailLength; at < this.trailLength; at++) {
      const entry = this.trail[at];
      if (entry > 0 && this.state[entry] === SAFE) found.push(entry);
    }
    return found;
  }

  #restart(mines: number): void {
    this.need.fill(0);
    this.minesLeft = mines;
    this.trailLength = 0;
    this.undo(0);
  }

  #reservePending(room: number): Int32Array {
    const length = this.#pendingCount + room;
    if (length > this.#pending.length) this.#pending = growBuffer(this.#pending, length);
    return this.#pending;
  }

  #queueIfDecided(clue: PaddedIndex): void {
    this.#reservePending(1)[this.#pendingCount] = clue;
    this.#pendingCount += isDecided(this.need[clue], this.unknownNeighbours[clue]);
  }
}
