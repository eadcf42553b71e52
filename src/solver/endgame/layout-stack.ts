/**
 * The sets of layouts that an endgame search works on, and the questions that it asks of them. A set is a range of one
 * stack of layouts, from `start` up to but not including `end`, and in it the layouts of a clique lie side by side.
 * Sets of cells are bitsets, of 32 cells a word.
 */
import { mix } from '../../engine/random.js';
import { growBuffer } from '../grow-buffer.js';
import { lowestBit } from '../padded-grid.js';
import { coverWithCliques } from './cliques.js';
import { type LayoutTable, SHOWS_MINE } from './list-layouts.js';

export const NO_CELL = -1;

/** For each word of cells, a layout has five bitsets: its safe cells, and then each binary digit of their numbers. */
const PLANES = 5;

function bitPlanesOf({ layoutCount, cellCount, shown }: LayoutTable, words: number): Int32Array {
  const planes = new Int32Array(layoutCount * words * PLANES);
  for (let layout = 0; layout < layoutCount; layout++) {
    for (let word = 0; word < words; word++) {
      let [safe, ones, twos, fours, eights] = [0, 0, 0, 0, 0];
      for (let bit = 0, cell = 32 * word; bit < 32 && cell < cellCount; bit++, cell++) {
        const value = shown[layout * cellCount + cell];
        safe |= Number(value !== SHOWS_MINE) << bit;
        ones |= (value & 1) << bit;
        twos |= ((value >> 1) & 1) << bit;
        fours |= ((value >> 2) & 1) << bit;
        eights |= (value >> 3) << bit;
      }
      const row = (layout * words + word) * PLANES;
      planes[row] = safe;
      planes[row + 1] = safe & ones;
      planes[row + 2] = safe & twos;
      planes[row + 3] = safe & fours;
      planes[row + 4] = safe & eights;
    }
  }
  return planes;
}

export class LayoutStack {
  /** After `summarise`: the number of cliques that the set has layouts of, and its two hashes. */
  cliqueCount = 0;
  hash = 0;
  check = 0;
  /** After `findSafeCell` has found none: the cells that can show two different numbers. */
  readonly live: Int32Array;
  /** After `countSurvivors`: for each live cell, the number of cliques with a layout that is safe there. */
  readonly survivors: Int32Array;

  readonly #table: LayoutTable;
  readonly #words: number;
  readonly #planes: Int32Array;
  readonly #cliqueOf: Int32Array;
  /** Two random keys for each layout. As in Zobrist hashing, a set's hashes are the sums of its members' keys. */
  readonly #keys: Int32Array;
  readonly #places = new Int32Array(SHOWS_MINE + 1);
  #stack: Int32Array;

  /** The stack begins with the set of all the table's layouts. */
  constructor(table: LayoutTable) {
    const { layoutCount, cellCount } = table;
    this.#table = table;
    this.#words = Math.ceil(cellCount / 32);
    this.live = new Int32Array(this.#words);
    this.survivors = new Int32Array(cellCount);
    this.#planes = bitPlanesOf(table, this.#words);
    this.#keys = new Int32Array(2 * layoutCount);
    for (let at = 0; at < this.#keys.length; at++) this.#keys[at] = mix(at + 1);
    this.#stack = new Int32Array(layoutCount);
    this.#cliqueOf = new Int32Array(layoutCount);
    let stacked = 0;
    for (const [clique, members] of coverWithCliques(table).entries()) {
      for (const layout of members) {
        this.#cliqueOf[layout] = clique;
        this.#stack[stacked++] = layout;
      }
    }
  }

  /** Counts the cliques of a set, and hashes it. */
  summarise(start: number, end: number): void {
    const stack = this.#stack;
    const cliqueOf = this.#cliqueOf;
    const keys = this.#keys;
    let cliques = 0;
    let hash = 0;
    let check = 0;
    for (let at = start, last = -1; at < end; at++) {
      const layout = stack[at];
      if (cliqueOf[layout] !== last) cliques++;
      last = cliqueOf[layout];
      hash = (hash + keys[2 * layout]) | 0;
      check = (check + keys[2 * layout + 1]) | 0;
    }
    this.cliqueCount = cliques;
    this.hash = hash;
    this.check = check;
  }

  /** Finds a live cell that is safe in every layout of the set. */
  findSafeCell(start: number, end: number): number {
    const words = this.#words;
    const stack = this.#stack;
    const planes = this.#planes;
    for (let word = 0; word < words; word++) {
      // A cell is live if it is safe here and in an earlier layout, and a digit of its number has changed.
      let [live, everSafe, alwaysSafe, ones, twos, fours, eights] = [0, 0, ~0, 0, 0, 0, 0];
      for (let at = start; at < end; at++) {
        const row = (stack[at] * words + word) * PLANES;
        const safe = planes[row];
        const changed =
          (ones ^ planes[row + 1]) |
          (twos ^ planes[row + 2]) |
          (fours ^ planes[row + 3]) |
          (eights ^ planes[row + 4]);
        live |= changed & safe & everSafe;
        everSafe |= safe;
        alwaysSafe &= safe;
        ones |= planes[row + 1];
        twos |= planes[row + 2];
        fours |= planes[row + 3];
        eights |= planes[row + 4];
      }
      if ((live & alwaysSafe) !== 0) return 32 * word + lowestBit(live & alwaysSafe);
      this.live[word] = live;
    }
    return NO_CELL;
  }

  /** Fills in `survivors`, for the set that `summarise` and `findSafeCell` have just looked at. */
  countSurvivors(start: number, end: number): void {
    const { survivors, live, cliqueCount } = this;
    const words = this.#words;
    const stack = this.#stack;
    const planes = this.#planes;
    const cliqueOf = this.#cliqueOf;
    for (let word = 0; word < words; word++) {
      for (let bits = live[word]; bits !== 0; bits &= bits - 1)
        survivors[32 * word + lowestBit(bits)] = cliqueCount;
      for (let at = start; at < end; ) {
        const clique = cliqueOf[stack[at]];
        let fatal = live[word];
        do fatal &= ~planes[(stack[at++] * words + word) * PLANES];
        while (at < end && cliqueOf[stack[at]] === clique);
        for (; fatal !== 0; fatal &= fatal - 1) survivors[32 * word + lowestBit(fatal)]--;
      }
    }
  }

  /** Whether one of the `others` is safe in every layout of the set in which `cell` is safe. */
  isDominated(start: number, end: number, cell: number, others: Int32Array): boolean {
    const words = this.#words;
    const stack = this.#stack;
    const planes = this.#planes;
    for (let word = 0; word < words; word++) {
      let left = others[word];
      for (let at = start; at < end && left !== 0; at++) {
        const row = stack[at] * words;
        if (planes[(row + (cell >> 5)) * PLANES] & (1 << (cell & 31))) left &= planes[(row + word) * PLANES];
      }
      if (left !== 0) return true;
    }
    return false;
  }

  /**
   * Copies a set to `top` and above, sorted by what a cell shows. The subset in which it shows a number then lies from
   * `edges[number]` to `edges[number + 1]`.
   */
  split(start: number, end: number, cell: number, top: number, edges: Int32Array): void {
    const { shown, cellCount } = this.#table;
    if (top + end - start > this.#stack.length) this.#stack = growBuffer(this.#stack, top + end - start);
    const stack = this.#stack;
    const places = this.#places;
    for (let value = 0; value <= SHOWS_MINE; value++) places[value] = 0;
    for (let at = start; at < end; at++) places[shown[stack[at] * cellCount + cell]]++;
    for (let value = 0, place = top; value <= SHOWS_MINE; value++) {
      edges[value] = place;
      place += places[value];
      places[value] = edges[value];
    }
    for (let at = start; at < end; at++) stack[places[shown[stack[at] * cellCount + cell]]++] = stack[at];
  }
}
