import { type Knowledge, MINED, SAFE, UNKNOWN } from './knowledge.js';

/** In the table of what each cell shows in each layout. */
const MINE = 9;

/** Sets this small are searched again sooner than they are looked up. */
const MIN_REMEMBERED = 4;

export interface Ending {
  readonly spot: number;
  /** The share of the layouts that best play wins. */
  readonly winProbability: number;
}

/** What each spot would show in each layout of `spots` with this many mines, a spot at a time. Null past the budget. */
function listLayouts(
  knowledge: Knowledge,
  spots: readonly number[],
  mines: number,
  count: number,
  budget: number,
): Uint8Array | null {
  const { state, need } = knowledge;
  const shown = new Uint8Array(spots.length * count);
  const [minesElsewhere, unknownElsewhere] = [
    knowledge.minesLeft - mines,
    knowledge.unknown - spots.filter((spot) => state[spot] === UNKNOWN).length,
  ];
  let [listed, work] = [0, 0];
  const branch = (from: number): void => {
    const left = knowledge.minesLeft - minesElsewhere;
    work += 50;
    if (left < 0 || left > knowledge.unknown - unknownElsewhere || work > budget) return;
    let at = from;
    while (at < spots.length && state[spots[at]] !== UNKNOWN) at++;
    if (at === spots.length) {
      // Around a spot that is not open, `need` is minus the mines.
      for (let one = 0; one < spots.length; one++)
        shown[one * count + listed] = state[spots[one]] === MINED ? MINE : -need[spots[one]];
      listed++;
      return;
    }
    const length = knowledge.trailLength;
    for (let fact: number = SAFE; fact <= MINED; fact++) {
      knowledge.prove(spots[at], fact);
      if (knowledge.propagate()) branch(at + 1);
      knowledge.undo(length);
    }
  };
  branch(0);
  return listed === count ? shown : null;
}

/**
 * Finds the most layouts that can be won: the best cell's sum, over the numbers that it can show, of
 * the wins among the layouts that show it. A cell that can show only one number is dead, and never
 * worth the risk; a set in which every cell is dead wins exactly one layout.
 */
class Search {
  bestCell = -1;
  /** What is left of the budget. Once it is negative, results are of no use. */
  budget: number;

  readonly #shown: Uint8Array;
  readonly #count: number;
  /** Sets of layouts, and lists of cells, each as a stack of ranges. */
  readonly #sets: Int32Array;
  readonly #cells: Int32Array;
  readonly #ends: Int32Array;
  /** A set is known by the sums of two scrambles of its members: 52 bits, and then its size. */
  readonly #known = new Map<number, number>();

  constructor(shown: Uint8Array, count: number, budget: number) {
    const cells = shown.length / count;
    this.#shown = shown;
    this.#count = count;
    this.budget = budget;
    this.#sets = new Int32Array(count * (cells + 2));
    this.#cells = new Int32Array(cells * (cells + 2));
    this.#ends = new Int32Array(11 * (cells + 2));
    for (let layout = 0; layout < count; layout++) this.#sets[layout] = layout;
    for (let cell = 0; cell < cells; cell++) this.#cells[cell] = cell;
  }

  /** The set is `from` to `to`, in the row of `depth`. The cells that may be alive are `first` to `last`. */
  wins(depth: number, from: number, to: number, first: number, last: number): number {
    const size = to - from;
    if (size === 1 || this.budget < 0) return 1;
    const key = size >= MIN_REMEMBERED ? this.#keyOf(from, to) : 0;
    const known = key && this.#known.get(key);
    if (known) return known;

    const end = this.#listLiving(from, to, first, last);
    const cells = this.#cells;
    let best = 1;
    for (let at = last; at < end; at++) {
      const survivors = cells[at] >> 10;
      if (survivors <= best && (depth > 0 || at > last)) break;
      const wins = this.#winsAfter(depth, from, to, cells[at] & 1023, last, end, survivors - best);
      if (depth === 0 && (wins > best || at === last)) this.bestCell = cells[at] & 1023;
      best = Math.max(best, wins);
      // A safe cell that tells something can only help, so there is nothing to compare it with.
      if (survivors === size) break;
    }
    if (key) this.#known.set(key, best);
    return best;
  }

  #keyOf(from: number, to: number): number {
    let [low, high] = [to - from, 0];
    for (let at = from; at < to; at++) {
      let mixed = Math.imul(this.#sets[at] + 1, 0x9e3779b1);
      mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
      low = (low + (mixed ^ (mixed >>> 13))) | 0;
      mixed = Math.imul(mixed ^ (mixed >>> 16), 0xc2b2ae35);
      high = (high + (mixed ^ (mixed >>> 14))) | 0;
    }
    return (high >>> 11) * 2 ** 32 + (low >>> 0);
  }

  /** Appends the living cells, safest first, each as its survivors and itself in one number. */
  #listLiving(from: number, to: number, first: number, last: number): number {
    const shown = this.#shown;
    const sets = this.#sets;
    const cells = this.#cells;
    let end = last;
    this.budget -= (to - from + 4) * (last - first) + 30;
    for (let at = first; at < last; at++) {
      const cell = cells[at] & 1023;
      const row = cell * this.#count;
      let numbers = 0;
      let mined = 0;
      for (let member = from; member < to; member++) {
        const bit = 1 << shown[row + sets[member]];
        numbers |= bit;
        mined += bit >> MINE;
      }
      numbers &= (1 << MINE) - 1;
      if ((numbers & (numbers - 1)) === 0) continue;
      const entry = ((to - from - mined) << 10) | cell;
      let place = end++;
      for (; place > last && cells[place - 1] < entry; place--) cells[place] = cells[place - 1];
      cells[place] = entry;
    }
    return end;
  }

  /** Gives 0 as soon as `slack` of the survivors are lost, as the cell then cannot beat the best. */
  #winsAfter(
    depth: number,
    from: number,
    to: number,
    cell: number,
    first: number,
    last: number,
    slack: number,
  ): number {
    const shown = this.#shown;
    const sets = this.#sets;
    const ends = this.#ends;
    const row = cell * this.#count;
    const base = (depth + 1) * this.#count;
    const counts = 11 * depth;
    for (let number = 0; number <= 10; number++) ends[counts + number] = 0;
    for (let at = from; at < to; at++) ends[counts + 1 + shown[row + sets[at]]]++;
    ends[counts] = base;
    for (let number = 1; number <= 10; number++) ends[counts + number] += ends[counts + number - 1];
    for (let at = from; at < to; at++) sets[ends[counts + shown[row + sets[at]]]++] = sets[at];

    let [wins, lost] = [0, 0];
    for (let number = 0, start = base; number < MINE; start = ends[counts + number++]) {
      const end = ends[counts + number];
      if (end === start) continue;
      const won = this.wins(depth + 1, start, end, first, last);
      wins += won;
      lost += end - start - won;
      if (lost >= slack && slack > 0) return 0;
    }
    return wins;
  }
}

/**
 * Plays `spots` perfectly. They are unknown or safe, hold this many mines in this many layouts, and touch
 * no other unknown spot. `spot` is -1 where every choice is as good as any other that the layouts allow.
 */
export function solveEndgame(
  knowledge: Knowledge,
  spots: readonly number[],
  mines: number,
  layouts: number,
  budget: number,
): Ending | null {
  const shown = listLayouts(knowledge, spots, mines, layouts, budget);
  if (!shown) return null;
  const search = new Search(shown, layouts, budget);
  const wins = search.wins(0, 0, layouts, 0, spots.length);
  return search.budget < 0 ? null : { spot: spots[search.bestCell] ?? -1, winProbability: wins / layouts };
}
