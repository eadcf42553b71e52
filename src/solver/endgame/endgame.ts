import { isZero, type Knowledge } from '../deduction/knowledge.js';
import { type Layouts, listLayouts, MINE } from './list-layouts.js';

export interface Ending {
  readonly spot: number;
  /** The share of the layouts that best play wins. After a narrow search, best play may win more. */
  readonly winProbability: number;
}

/** A narrow search tries so many first guesses, second ones and so on. After the first, each is about as safe as any. */
const WIDTHS = [12, 3, 2, 1];
const NARROW_SHARE = 0.8;
/** Sets this small are searched again sooner than they are looked up. */
const MIN_REMEMBERED = 5;
/** A guess is its survivors and its cell in one number, so that sorting puts the safest first. */
const CELL_BITS = 8;
const CELL_MASK = 2 ** CELL_BITS - 1;

function scrambled(number: number): number {
  const once = Math.imul(number ^ (number >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/**
 * Finds the most layouts that can be won: the best cell's sum, over the numbers that it can show, of
 * the wins among the layouts that show it. A cell that can show only one number is dead, and never
 * worth the risk; a set in which every cell is dead wins exactly one layout.
 *
 * A set is a range of `#sets`, in the row of its depth. A result is exact if it is above the `floor` that
 * came with the question, and otherwise only says that the truth is not.
 */
class Endgame {
  bestCell = -1;
  /** What is left of the budget. Once it is negative, results are of no use. */
  budget: number;

  readonly #layouts: Layouts;
  readonly #words: number;
  readonly #narrow: boolean;
  readonly #sets: Int32Array;
  /** For each depth: as bits, the cells that may be alive, and those tried; and its guesses. */
  readonly #alive: Int32Array;
  readonly #tried: Int32Array;
  readonly #guesses: Int32Array;
  readonly #mined: Int32Array;
  /** A set is known by two sums of scrambles of its members. An entry is those and its wins, negative if only a limit. */
  readonly #known: Int32Array;
  readonly #scrambles: Int32Array;
  /** The guesses on the way to the set in hand. */
  #guessed = 0;

  constructor(layouts: Layouts, budget: number, narrow: boolean) {
    const { count, cells } = layouts;
    const depths = Math.min(cells, count) + 2;
    this.#layouts = layouts;
    this.budget = budget;
    this.#narrow = narrow;
    this.#words = Math.ceil(cells / 32);
    const ints = (length: number): Int32Array => new Int32Array(length);
    this.#sets = ints(count * depths);
    this.#alive = ints(this.#words * depths);
    this.#tried = ints(this.#words * depths);
    this.#guesses = ints(cells * depths);
    this.#mined = ints(cells);
    this.#known = ints(3 * (16 << (31 - Math.clz32(count))));
    this.#scrambles = ints(2 * count);
    for (let layout = 0; layout < count; layout++) this.#sets[layout] = layout;
    for (let at = 0; at < 2 * count; at++) this.#scrambles[at] = scrambled(at + 1);
    for (let cell = 0; cell < cells; cell++) this.#alive[cell >> 5] |= 1 << cell;
  }

  wins(depth: number, from: number, to: number, floor: number): number {
    const size = to - from;
    if (size === 1 || size <= floor || this.budget < 0) return size;
    this.budget -= size + 10;
    // A safe cell that tells something can only help, so there is nothing to compare it with.
    const safe = this.#findSafe(depth, from, to);
    if (safe >= 0) {
      if (depth === 0) this.bestCell = safe;
      return size === 2 ? 2 : this.#winsAfter(depth, from, to, safe, floor);
    }
    if (size === 2) return 1;
    if (size < MIN_REMEMBERED) return this.#bestGuess(depth, from, to, floor);

    const known = this.#known;
    let low = 0;
    let high = 0;
    for (let at = from; at < to; at++) {
      low = (low + this.#scrambles[2 * this.#sets[at]]) | 0;
      high = (high + this.#scrambles[2 * this.#sets[at] + 1]) | 0;
    }
    const entry = 3 * (low & (known.length / 3 - 1));
    const before = known[entry] === low && known[entry + 1] === high ? known[entry + 2] : 0;
    if (before > 0 || (before < 0 && -before <= floor)) return Math.abs(before);
    const wins = this.#bestGuess(depth, from, to, floor);
    known[entry] = low;
    known[entry + 1] = high;
    known[entry + 2] = wins > floor ? wins : -wins;
    return wins;
  }

  /** A living cell that is safe in the whole set, or -1. It strikes out the dead ones that it meets. */
  #findSafe(depth: number, from: number, to: number): number {
    const { mines, count } = this.#layouts;
    const sets = this.#sets;
    const alive = this.#alive;
    for (let word = 0, place = depth * this.#words; word < this.#words; word++, place++) {
      let ever = 0;
      let always = -1;
      for (let at = from; at < to; at++) {
        ever |= mines[word * count + sets[at]];
        always &= mines[word * count + sets[at]];
      }
      alive[place] &= ~always;
      for (let bits = alive[place] & ~ever; bits !== 0; bits &= bits - 1) {
        const cell = 32 * word + 31 - Math.clz32(bits & -bits);
        alive[place] &= ~(1 << cell);
        if (this.#tells(cell, from, to)) return cell;
      }
    }
    return -1;
  }

  /** Whether a cell can show two numbers. */
  #tells(cell: number, from: number, to: number): boolean {
    const { shown, count } = this.#layouts;
    const sets = this.#sets;
    for (let at = from, numbers = 0; at < to; at++) {
      numbers |= (1 << shown[cell * count + sets[at]]) & ~(1 << MINE);
      if ((numbers & (numbers - 1)) !== 0) return true;
    }
    return false;
  }

  #bestGuess(depth: number, from: number, to: number, floor: number): number {
    const guesses = this.#guesses;
    const words = this.#words;
    const first = depth * this.#layouts.cells;
    let best = Math.max(1, floor);
    const end = this.#listGuesses(depth, from, to, depth === 0 ? 0 : best);
    for (let word = 0; word < words; word++) this.#tried[depth * words + word] = 0;
    let left = this.#narrow ? (WIDTHS[this.#guessed] ?? WIDTHS[WIDTHS.length - 1]) : end - first;
    let least = 0;
    this.#guessed++;
    for (let at = first; at < end && left > 0; at++) {
      const cell = CELL_MASK - (guesses[at] & CELL_MASK);
      const survivors = guesses[at] >> CELL_BITS;
      if (survivors < least || (survivors <= best && (depth > 0 || this.bestCell >= 0))) break;
      if (!this.#tells(cell, from, to)) this.#alive[depth * words + (cell >> 5)] &= ~(1 << cell);
      else if (!this.#isOutdone(depth, from, to, cell)) {
        const wins = this.#winsAfter(depth, from, to, cell, best);
        if (depth === 0 && (wins > best || this.bestCell < 0)) this.bestCell = cell;
        best = Math.max(best, wins);
        this.#tried[depth * words + (cell >> 5)] |= 1 << cell;
        left--;
        if (this.#narrow && depth > 0) least ||= Math.floor(NARROW_SHARE * survivors);
      }
    }
    this.#guessed--;
    return best;
  }

  /** Lists the cells that are safe in more layouts than `least`, the safest first, and gives the list's end. */
  #listGuesses(depth: number, from: number, to: number, least: number): number {
    const { mines, count, cells } = this.#layouts;
    const sets = this.#sets;
    const mined = this.#mined;
    const guesses = this.#guesses;
    const first = depth * cells;
    let end = first;
    this.budget -= 4 * (to - from) + cells;
    for (let word = 0; word < this.#words; word++) {
      const alive = this.#alive[depth * this.#words + word];
      for (let at = from; at < to; at++) {
        for (let bits = mines[word * count + sets[at]] & alive; bits !== 0; bits &= bits - 1) {
          mined[32 * word + 31 - Math.clz32(bits & -bits)]++;
        }
      }
      for (let bits = alive; bits !== 0; bits &= bits - 1) {
        const cell = 32 * word + 31 - Math.clz32(bits & -bits);
        const survivors = to - from - mined[cell];
        mined[cell] = 0;
        if (survivors <= least) continue;
        const guess = (survivors << CELL_BITS) | (CELL_MASK - cell);
        let place = end++;
        for (; place > first && guesses[place - 1] < guess; place--) guesses[place] = guesses[place - 1];
        guesses[place] = guess;
      }
    }
    return end;
  }

  /** Whether a cell that has been tried is safe wherever this one is. Opening that one first can do no harm. */
  #isOutdone(depth: number, from: number, to: number, cell: number): boolean {
    const { mines, shown, count } = this.#layouts;
    const sets = this.#sets;
    for (let word = 0; word < this.#words; word++) {
      let safe = this.#tried[depth * this.#words + word];
      for (let at = from; at < to && safe !== 0; at++) {
        if (shown[cell * count + sets[at]] !== MINE) safe &= ~mines[word * count + sets[at]];
      }
      if (safe !== 0) return true;
    }
    return false;
  }

  #winsAfter(depth: number, from: number, to: number, cell: number, floor: number): number {
    const { shown, count } = this.#layouts;
    const sets = this.#sets;
    const words = this.#words;
    const row = cell * count;
    const start = (depth + 1) * count;
    this.budget -= 2 * (to - from) + 20;
    // Every survivor is counted as won until its subset has been searched. A subset of one is won.
    let wins = to - from;
    let once = 0;
    let twice = 0;
    for (let at = from; at < to; at++) {
      const bit = 1 << shown[row + sets[at]];
      twice |= once & bit;
      once |= bit;
      wins -= bit >> MINE;
    }
    for (twice &= ~(1 << MINE); twice !== 0 && wins > floor; ) {
      const number = 31 - Math.clz32(twice);
      twice ^= 1 << number;
      let end = start;
      for (let at = from; at < to; at++) {
        sets[end] = sets[at];
        end += isZero(shown[row + sets[at]] ^ number);
      }
      for (let at = depth * words; at < (depth + 1) * words; at++) this.#alive[at + words] = this.#alive[at];
      const size = end - start;
      wins += this.wins(depth + 1, start, end, floor - wins + size) - size;
    }
    return wins;
  }
}

/**
 * Plays `spots` perfectly. They are unknown or safe, hold this many mines in this many layouts, and touch
 * no other unknown spot. A `narrow` search leaves out the riskier guesses. Null past the budget.
 * `spot` is -1 where every choice is as good as any other that the layouts allow.
 */
export function solveEndgame(
  knowledge: Knowledge,
  spots: readonly number[],
  mines: number,
  count: number,
  budget: number,
  narrow = false,
): Ending | null {
  // Of equally safe cells, the one with the fewest unknown neighbours is likeliest to be the best.
  const cells = spots.toSorted((a, b) => knowledge.free[a] - knowledge.free[b]);
  const layouts = listLayouts(knowledge, cells, mines, count, budget);
  if (!layouts) return null;
  const endgame = new Endgame(layouts, budget, narrow);
  const wins = endgame.wins(0, 0, count, 0);
  return endgame.budget < 0 ? null : { spot: cells[endgame.bestCell] ?? -1, winProbability: wins / count };
}
