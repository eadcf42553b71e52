/**
 * Perfect endgame play, by branch and bound over sets of layouts, with a transposition table. Opening a cell splits a
 * set by the number that it shows, so the wins in a set are the best cell's sum of the wins in those subsets. A dead
 * cell is never worth a risk, and a set with no live cell wins one layout.
 *
 * Each search is given a `floor`, which is the number of wins to beat. A result above the floor is exact, and any other
 * is only an upper bound. So a floor that is out of reach asks for a quick upper bound.
 */
import { lowestBit } from '../padded-grid.js';
import { LayoutStack, NO_CELL } from './layout-stack.js';
import { type LayoutTable, SHOWS_MINE } from './list-layouts.js';

/** A smaller set than this is quicker to search again than to look up. */
const MIN_CACHED_SIZE = 5;
const CACHE_ENTRIES_PER_LAYOUT = 32;
/** The fields of a transposition table entry: a set's two hashes, and its wins, negated if only an upper bound. */
const [HASH, CHECK, WINS, ENTRY_SIZE] = [0, 1, 2, 3];

/** Is told roughly what share of a search is done, from 0 to 1. */
export type ProgressListener = (share: number) => void;

/** Indexes with an upper bound each, kept sorted from the highest bound down. Of equals, the first stays ahead. */
class BoundedList {
  readonly indexes: Int32Array;
  readonly bounds: Int32Array;
  length = 0;

  constructor(capacity: number) {
    this.indexes = new Int32Array(capacity);
    this.bounds = new Int32Array(capacity);
  }

  insert(index: number, bound: number): void {
    const { indexes, bounds } = this;
    let at = this.length++;
    for (; at > 0 && bounds[at - 1] < bound; at--) {
      indexes[at] = indexes[at - 1];
      bounds[at] = bounds[at - 1];
    }
    indexes[at] = index;
    bounds[at] = bound;
  }
}

/** The buffers of the search at one depth. */
class SearchFrame {
  /** The cells to guess, and the bitset of those that have been searched. */
  readonly guesses: BoundedList;
  readonly tried: Int32Array;
  /** For the cell being opened, the numbers whose subsets need a search, and where each subset lies in the stack. */
  readonly numbers = new BoundedList(SHOWS_MINE);
  readonly edges = new Int32Array(SHOWS_MINE + 1);

  constructor(cellCount: number) {
    this.guesses = new BoundedList(cellCount);
    this.tried = new Int32Array(Math.ceil(cellCount / 32));
  }
}

export class EndgameSearch {
  readonly stack: LayoutStack;
  /** The work that is left. Once it is negative, results mean nothing. */
  budget: number;

  readonly #cellCount: number;
  readonly #cache: Int32Array;
  readonly #frames: SearchFrame[] = [];
  /** The number of cells opened on the way to the present set. */
  #depth = 0;
  /** The end of the part of the stack that is in use. */
  #top: number;

  constructor(table: LayoutTable, budget: number) {
    const { layoutCount, cellCount } = table;
    this.stack = new LayoutStack(table);
    this.budget = budget;
    this.#cellCount = cellCount;
    this.#top = layoutCount;
    this.#cache = new Int32Array(ENTRY_SIZE * (CACHE_ENTRIES_PER_LAYOUT << (31 - Math.clz32(layoutCount))));
  }

  /** The most layouts of a set that can be won by opening this cell first. */
  winsAfter(start: number, end: number, cell: number, floor: number, onProgress?: ProgressListener): number {
    const { edges, numbers } = this.#frame();
    const top = this.#top;
    this.budget -= 2 * (end - start) + 20;
    this.stack.split(start, end, cell, top, edges);
    this.#top = edges[SHOWS_MINE];
    this.#depth++;

    // The sum starts from each subset's upper bound, and falls as they are searched, the smallest first.
    let wins = 0;
    numbers.length = 0;
    for (let number = 0; number < SHOWS_MINE; number++) {
      const size = edges[number + 1] - edges[number];
      const bound = size < 2 ? size : this.#wins(edges[number], edges[number + 1], size);
      wins += bound;
      if (size > 2 && bound > 1) numbers.insert(number, bound);
    }
    for (let at = numbers.length - 1; at >= 0 && wins > floor; at--) {
      const number = numbers.indexes[at];
      const others = wins - numbers.bounds[at];
      wins = others + this.#wins(edges[number], edges[number + 1], floor - others);
      onProgress?.(1 - at / numbers.length);
    }
    this.#depth--;
    this.#top = top;
    return wins;
  }

  #frame(): SearchFrame {
    if (this.#depth === this.#frames.length) this.#frames.push(new SearchFrame(this.#cellCount));
    return this.#frames[this.#depth];
  }

  /** The most layouts that can be won, of a set of two or more. For a set of two it is exact whatever the floor. */
  #wins(start: number, end: number, floor: number): number {
    const { stack } = this;
    const size = end - start;
    if (this.budget < 0) return 1;
    this.budget -= size + 10;
    stack.summarise(start, end);
    if (stack.cliqueCount === 1) return 1;
    if (size < MIN_CACHED_SIZE) return this.#winsByBestMove(start, end, floor);

    const { hash, check } = stack;
    const cache = this.#cache;
    const entry = ENTRY_SIZE * (hash & (cache.length / ENTRY_SIZE - 1));
    const cached = cache[entry + HASH] === hash && cache[entry + CHECK] === check ? cache[entry + WINS] : 0;
    if (cached > 0 || (cached < 0 && -cached <= floor)) return Math.abs(cached);
    const wins = this.#winsByBestMove(start, end, floor);
    cache[entry + HASH] = hash;
    cache[entry + CHECK] = check;
    cache[entry + WINS] = wins > floor ? wins : -wins;
    return wins;
  }

  #winsByBestMove(start: number, end: number, floor: number): number {
    const size = end - start;
    this.budget -= 3 * size;
    // Opening a live cell that is safe can only help, so no other move needs to be tried.
    const safe = this.stack.findSafeCell(start, end);
    if (size === 2) return safe === NO_CELL ? 1 : 2;
    return safe === NO_CELL
      ? this.#winsByGuessing(start, end, floor)
      : this.winsAfter(start, end, safe, floor);
  }

  #winsByGuessing(start: number, end: number, floor: number): number {
    const { stack } = this;
    const { survivors, live } = stack;
    const { guesses, tried } = this.#frame();
    this.budget -= 3 * (end - start) + 30;
    stack.countSurvivors(start, end);

    // A guess wins at most one layout of each clique that survives it.
    let best = 1;
    guesses.length = 0;
    for (let word = 0; word < live.length; word++) {
      tried[word] = 0;
      for (let bits = live[word]; bits !== 0; bits &= bits - 1) {
        const cell = 32 * word + lowestBit(bits);
        if (survivors[cell] > floor) guesses.insert(cell, survivors[cell]);
        else best = Math.max(best, survivors[cell]);
      }
    }

    for (let at = 0; at < guesses.length && guesses.bounds[at] > best; at++) {
      const cell = guesses.indexes[at];
      // A guess that was tried and is safe wherever this cell is could be opened first, and do no worse.
      if (stack.isDominated(start, end, cell, tried)) continue;
      best = Math.max(best, this.winsAfter(start, end, cell, Math.max(best, floor)));
      tried[cell >> 5] |= 1 << (cell & 31);
    }
    return best;
  }
}
