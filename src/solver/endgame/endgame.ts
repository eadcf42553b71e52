/**
 * Perfect endgame play, by branch and bound over sets of layouts, with a transposition table. Opening a cell splits
 * the set by the number that it shows, so the wins in a set are the best cell's sum of the wins in those subsets.
 * A cell that can show only one number is dead and never worth a risk, and a set with no live cell wins one layout.
 */
import { mix } from '../../engine/random.js';
import type { LayoutCounter } from '../counting/layout-counter.js';
import { type Knowledge, UNKNOWN } from '../deduction/knowledge.js';
import { lowestBit, type PaddedIndex } from '../padded-grid.js';
import { type LayoutTable, listLayouts, type Region, SHOWS_MINE } from './list-layouts.js';

export interface EndgameResult {
  /** The cell to open, or null if no choice is better than another. */
  readonly index: PaddedIndex | null;
  /** The share of the layouts that are won. After a narrow search, perfect play may win more. */
  readonly winProbability: number;
}

interface EndgameOptions {
  readonly budget: number;
  /** Tries only the safest few guesses at each turn, which is forward pruning. */
  readonly narrow?: boolean;
}

/** How many first guesses a narrow search tries, how many second guesses, and so on. */
const NARROW_WIDTHS = [12, 3, 2, 1];
/** After the first turn, it tries only the guesses that are at least this share as safe as the safest. */
const NARROW_SAFETY = 0.8;
/** A smaller set than this is quicker to search again than to look up. */
const MIN_CACHED_SIZE = 5;
const NO_CELL = -1;

/** The fields of a transposition table entry: a set's two hashes, and its wins, negated if only an upper bound. */
const [HASH, CHECK, WINS, ENTRY_SIZE] = [0, 1, 2, 3];

/**
 * The state of the search at one depth. Sets of cells are bitsets of 32 cells a word, which saves over 15% of the
 * bot's CPU time on Expert compared with arrays of flags.
 */
class SearchNode {
  /** The layouts that are still possible are the first `size` of these. */
  readonly layouts: Int32Array;
  size = 0;
  /** The cells not yet found to be dead, and the guesses that have been searched. */
  readonly live: Int32Array;
  readonly tried: Int32Array;
  /** The cells to try, from the safest down, and the number of layouts in which each is safe. */
  readonly guesses: number[] = [];
  readonly survivors: number[] = [];
  /** For the cell being opened, the number of layouts in which it shows each value. */
  readonly subsetSizes = new Int32Array(SHOWS_MINE + 1);
  child: SearchNode | undefined;

  constructor({ layoutCount, cellCount }: LayoutTable) {
    this.layouts = new Int32Array(layoutCount);
    this.live = new Int32Array(Math.ceil(cellCount / 32));
    this.tried = new Int32Array(this.live.length);
  }
}

class EndgameSearch {
  readonly root: SearchNode;
  bestCell = NO_CELL;
  /** The work that is left. Once it is negative, results mean nothing. */
  budget: number;

  readonly #table: LayoutTable;
  readonly #narrow: boolean;
  readonly #mineCounts: Int32Array;
  readonly #cache: Int32Array;
  /** Two random keys for each layout. As in Zobrist hashing, a set's hashes are the sums of its members' keys. */
  readonly #keys: Int32Array;
  /** The number of guesses on the way to the current node. */
  #guessesMade = 0;

  constructor(table: LayoutTable, { budget, narrow = false }: EndgameOptions) {
    const { layoutCount, cellCount } = table;
    this.#table = table;
    this.budget = budget;
    this.#narrow = narrow;
    this.#mineCounts = new Int32Array(cellCount);
    this.#cache = new Int32Array(ENTRY_SIZE * (16 << (31 - Math.clz32(layoutCount))));
    this.#keys = new Int32Array(2 * layoutCount);
    for (let at = 0; at < this.#keys.length; at++) this.#keys[at] = mix(at + 1);
    this.root = new SearchNode(table);
    for (let layout = 0; layout < layoutCount; layout++) this.root.layouts[this.root.size++] = layout;
    for (let cell = 0; cell < cellCount; cell++) this.root.live[cell >> 5] |= 1 << (cell & 31);
  }

  /** The most layouts of the set that can be won. A result that is not above `floor` is only an upper bound. */
  wins(node: SearchNode, floor: number): number {
    const { size, layouts } = node;
    if (size === 1 || size <= floor || this.budget < 0) return size;
    this.budget -= size + 10;
    // Opening a live cell that is safe can only help, so no other move needs to be tried.
    const safe = this.#findSafeCell(node);
    if (safe !== NO_CELL) {
      if (node === this.root) this.bestCell = safe;
      return size === 2 ? 2 : this.#winsAfter(node, safe, floor);
    }
    if (size === 2) return 1;
    if (size < MIN_CACHED_SIZE) return this.#winsByGuessing(node, floor);

    const cache = this.#cache;
    let hash = 0;
    let check = 0;
    for (let at = 0; at < size; at++) {
      hash = (hash + this.#keys[2 * layouts[at]]) | 0;
      check = (check + this.#keys[2 * layouts[at] + 1]) | 0;
    }
    const entry = ENTRY_SIZE * (hash & (cache.length / ENTRY_SIZE - 1));
    const cached = cache[entry + HASH] === hash && cache[entry + CHECK] === check ? cache[entry + WINS] : 0;
    if (cached > 0 || (cached < 0 && -cached <= floor)) return Math.abs(cached);
    const wins = this.#winsByGuessing(node, floor);
    cache[entry + HASH] = hash;
    cache[entry + CHECK] = check;
    cache[entry + WINS] = wins > floor ? wins : -wins;
    return wins;
  }

  /** Finds a live cell that is safe in every layout of the set, and strikes out the dead cells that it meets. */
  #findSafeCell(node: SearchNode): number {
    const { mines, layoutCount } = this.#table;
    const { layouts, size, live } = node;
    for (let word = 0; word < live.length; word++) {
      let everMined = 0;
      let alwaysMined = ~0;
      for (let at = 0; at < size; at++) {
        everMined |= mines[word * layoutCount + layouts[at]];
        alwaysMined &= mines[word * layoutCount + layouts[at]];
      }
      live[word] &= ~alwaysMined;
      for (let safe = live[word] & ~everMined; safe !== 0; safe &= safe - 1) {
        const bit = lowestBit(safe);
        live[word] &= ~(1 << bit);
        if (this.#isLive(node, 32 * word + bit)) return 32 * word + bit;
      }
    }
    return NO_CELL;
  }

  /** Whether a cell can show two different numbers. */
  #isLive({ layouts, size }: SearchNode, cell: number): boolean {
    const { shown, layoutCount } = this.#table;
    for (let at = 0, first = SHOWS_MINE; at < size; at++) {
      const value = shown[cell * layoutCount + layouts[at]];
      if (first === SHOWS_MINE) first = value;
      else if (value !== first && value !== SHOWS_MINE) return true;
    }
    return false;
  }

  #winsByGuessing(node: SearchNode, floor: number): number {
    const { guesses, survivors, live, tried } = node;
    const isRoot = node === this.root;
    let best = Math.max(1, floor);
    const guessCount = this.#listGuesses(node, isRoot ? 0 : best);
    for (let word = 0; word < tried.length; word++) tried[word] = 0;
    let triesLeft = this.#narrow ? (NARROW_WIDTHS[this.#guessesMade] ?? 1) : guessCount;
    let leastSurvivors = 0;
    this.#guessesMade++;
    for (let at = 0; at < guessCount && triesLeft > 0; at++) {
      const cell = guesses[at];
      // A guess cannot win more layouts than it survives, but the root must name a move even if none gains anything.
      const needsMove = isRoot && this.bestCell === NO_CELL;
      if (survivors[at] < leastSurvivors || (survivors[at] <= best && !needsMove)) break;
      if (!this.#isLive(node, cell)) live[cell >> 5] &= ~(1 << (cell & 31));
      else if (!this.#isDominated(node, cell)) {
        const wins = this.#winsAfter(node, cell, best);
        if (needsMove || (isRoot && wins > best)) this.bestCell = cell;
        best = Math.max(best, wins);
        tried[cell >> 5] |= 1 << (cell & 31);
        triesLeft--;
        if (this.#narrow && !isRoot) leastSurvivors ||= Math.floor(NARROW_SAFETY * survivors[at]);
      }
    }
    this.#guessesMade--;
    return best;
  }

  /** Lists the live cells that are safe in more than `floor` layouts, by insertion sort. Returns how many there are. */
  #listGuesses({ layouts, size, live, guesses, survivors }: SearchNode, floor: number): number {
    const { mines, layoutCount, cellCount } = this.#table;
    const mineCounts = this.#mineCounts;
    let count = 0;
    this.budget -= 4 * size + cellCount;
    for (let word = 0; word < live.length; word++) {
      for (let at = 0; at < size; at++) {
        for (let bits = mines[word * layoutCount + layouts[at]] & live[word]; bits !== 0; bits &= bits - 1) {
          mineCounts[32 * word + lowestBit(bits)]++;
        }
      }
      for (let bits = live[word]; bits !== 0; bits &= bits - 1) {
        const cell = 32 * word + lowestBit(bits);
        const safeIn = size - mineCounts[cell];
        mineCounts[cell] = 0;
        if (safeIn <= floor) continue;
        let at = count++;
        for (; at > 0 && survivors[at - 1] < safeIn; at--) {
          guesses[at] = guesses[at - 1];
          survivors[at] = survivors[at - 1];
        }
        guesses[at] = cell;
        survivors[at] = safeIn;
      }
    }
    return count;
  }

  /** Whether a guess that has been tried is safe wherever this cell is, so that opening it first can do no harm. */
  #isDominated({ layouts, size, tried }: SearchNode, cell: number): boolean {
    const { mines, shown, layoutCount } = this.#table;
    for (let word = 0; word < tried.length; word++) {
      let rivals = tried[word];
      for (let at = 0; at < size && rivals !== 0; at++) {
        const layout = layouts[at];
        if (shown[cell * layoutCount + layout] !== SHOWS_MINE) rivals &= ~mines[word * layoutCount + layout];
      }
      if (rivals !== 0) return true;
    }
    return false;
  }

  #winsAfter(node: SearchNode, cell: number, floor: number): number {
    const { shown, layoutCount } = this.#table;
    const { layouts, size, live, subsetSizes } = node;
    const row = cell * layoutCount;
    node.child ??= new SearchNode(this.#table);
    const { child } = node;
    this.budget -= 2 * size + 20;
    for (let value = 0; value <= SHOWS_MINE; value++) subsetSizes[value] = 0;
    for (let at = 0; at < size; at++) subsetSizes[shown[row + layouts[at]]]++;
    // Every survivor counts as won until its subset has been searched, and a subset of one layout is won.
    let wins = size - subsetSizes[SHOWS_MINE];
    for (let number = 8; number >= 0 && wins > floor; number--) {
      if (subsetSizes[number] < 2) continue;
      let subsetSize = 0;
      for (let at = 0; at < size; at++) {
        if (shown[row + layouts[at]] === number) child.layouts[subsetSize++] = layouts[at];
      }
      child.size = subsetSize;
      for (let word = 0; word < live.length; word++) child.live[word] = live[word];
      wins += this.wins(child, floor - wins + subsetSize) - subsetSize;
    }
    return wins;
  }
}

/** Finds the move that wins the most layouts of a region. Returns null if the budget runs out. */
export function solveEndgame(
  knowledge: Knowledge,
  region: Region,
  options: EndgameOptions,
): EndgameResult | null {
  // Of equally safe cells, the one with the fewest unknown neighbours is likeliest to be the best, so it goes first.
  const cells = region.cells.toSorted(
    (a, b) => knowledge.unknownNeighbours[a] - knowledge.unknownNeighbours[b],
  );
  const table = listLayouts(knowledge, { ...region, cells }, options.budget);
  if (!table) return null;
  const search = new EndgameSearch(table, options);
  const wins = search.wins(search.root, 0);
  if (search.budget < 0) return null;
  return { index: cells[search.bestCell] ?? null, winProbability: wins / region.layouts };
}

/** The region of all that is left: every unknown cell, after any `safe` cells that are still covered. */
export function wholeBoard({ knowledge, layouts }: LayoutCounter, safe: readonly PaddedIndex[] = []): Region {
  return { cells: [...safe, ...knowledge.cellsThatAre(UNKNOWN)], mines: knowledge.minesLeft, layouts };
}
