/**
 * ZiNi, a greedy estimate of the fewest clicks that clear a known board with flags and chords. It chords
 * wherever that pays best, the first cell among equals, and opens the first target left where it pays nowhere.
 */
import { MINE } from '../engine/cell.js';
import type { Grid } from '../engine/grid.js';
import { NO_TARGET, type Targets } from './targets.js';

const NONE = -1;

/** A tournament over the cells, in which a change and finding the winner both take logarithmic time. */
class Ranking {
  readonly #best: Int8Array;
  readonly #leaves: number;

  constructor(cells: number) {
    this.#leaves = 2 ** Math.ceil(Math.log2(cells));
    this.#best = new Int8Array(2 * this.#leaves).fill(NONE);
  }

  set(cell: number, score: number): void {
    const best = this.#best;
    for (let node = this.#leaves + cell, top = score; node > 0 && best[node] !== top; node >>= 1) {
      best[node] = top;
      top = Math.max(top, best[node ^ 1]);
    }
  }

  /** The first cell with the highest score, unless that is `NONE`. */
  winner(): number {
    const best = this.#best;
    if (best[1] === NONE) return NONE;
    let node = 1;
    while (node < this.#leaves) node = best[2 * node] === best[node] ? 2 * node : 2 * node + 1;
    return node - this.#leaves;
  }
}

/** The clicks that opening, flagging and chording a cell would save: the targets around it, less the cost. */
function premiumsOf(grid: Grid, solution: Uint8Array, { targetOf, openings }: Targets): Int8Array {
  const premiums = new Int8Array(solution.length);
  for (let cell = 0; cell < solution.length; cell++) {
    if (solution[cell] === MINE) continue;
    let gain = Number(targetOf[cell] !== NO_TARGET);
    // A clue has a mine beside it, which leaves room for at most three openings.
    let [first, second, third] = [targetOf[cell], NO_TARGET, NO_TARGET];
    for (const step of grid.steps(cell)) {
      const target = targetOf[cell + step];
      if (target === NO_TARGET || target === first || target === second || target === third) continue;
      gain++;
      if (target >= openings) continue;
      third = second;
      second = first;
      first = target;
    }
    premiums[cell] = gain - solution[cell] - 2;
  }
  return premiums;
}

class Clearing {
  #clicks = 0;
  readonly #grid: Grid;
  readonly #solution: Uint8Array;
  readonly #targets: Targets;
  readonly #premiums: Int8Array;
  readonly #ranking: Ranking;
  /** Whether a cell is open, or a mine flagged. */
  readonly #done: Uint8Array;
  /** The last opening that reached each cell, counted from 1, as a border may touch it several times. */
  readonly #reachedBy: Int32Array;
  /** A human begins with the openings, and chords only on what is open. */
  readonly #human: boolean;

  constructor(grid: Grid, solution: Uint8Array, targets: Targets, premiums: Int8Array, human: boolean) {
    this.#grid = grid;
    this.#solution = solution;
    this.#targets = targets;
    this.#premiums = premiums.slice();
    this.#human = human;
    this.#ranking = new Ranking(solution.length);
    this.#done = new Uint8Array(solution.length);
    this.#reachedBy = new Int32Array(solution.length);
  }

  count(): number {
    const cells = this.#solution.length;
    for (let cell = 0; cell < cells; cell++) {
      if (!this.#human) this.#change(cell, 0);
      else if (this.#solution[cell] === 0) this.#click(cell);
    }
    for (let next = 0; next < cells; ) {
      const best = this.#ranking.winner();
      if (best !== NONE) this.#chord(best);
      else if (this.#targets.targetOf[next] === NO_TARGET || this.#done[next]) next++;
      else this.#click(next);
    }
    return this.#clicks;
  }

  #change(cell: number, by: number): void {
    if (this.#solution[cell] === MINE) return;
    const premium = this.#premiums[cell] + by;
    this.#premiums[cell] = premium;
    // A premium moves by one at a time, so one below `NONE` was out of the ranking already.
    if (premium >= NONE && (!this.#human || this.#done[cell])) this.#ranking.set(cell, premium);
  }

  #changeAround(cell: number, by: number): void {
    for (const step of this.#grid.steps(cell)) this.#change(cell + step, by);
  }

  #click(cell: number): void {
    if (this.#done[cell]) return;
    this.#clicks++;
    this.#open(cell);
  }

  #chord(cell: number): void {
    this.#click(cell);
    this.#clicks++;
    for (const step of this.#grid.steps(cell)) {
      if (this.#solution[cell + step] === MINE) this.#click(cell + step);
      else this.#open(cell + step);
    }
  }

  /** Opens a safe cell, or flags a mine. */
  #open(cell: number): void {
    if (this.#done[cell]) return;
    const clue = this.#solution[cell];
    if (clue === 0) {
      this.#flood(cell);
      return;
    }
    const lone = this.#targets.targetOf[cell] !== NO_TARGET;
    this.#done[cell] = 1;
    this.#change(cell, lone ? 0 : 1);
    if (lone || clue === MINE) this.#changeAround(cell, lone ? -1 : 1);
  }

  /** Every cell that it reaches loses this opening's gain, and those that it uncovers save their click. */
  #flood(first: number): void {
    const opening = this.#targets.targetOf[first] + 1;
    const waiting = [first];
    this.#reachedBy[first] = opening;
    for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
      const wasOpen = this.#done[cell];
      this.#done[cell] = 1;
      this.#change(cell, wasOpen ? -1 : 0);
      if (this.#solution[cell] !== 0) continue;
      for (const step of this.#grid.steps(cell)) {
        if (this.#reachedBy[cell + step] !== opening) waiting.push(cell + step);
        this.#reachedBy[cell + step] = opening;
      }
    }
  }
}

/** Ties go to the lowest cell. The usual figure goes column by column, so it needs the board transposed. */
export function ziniOf(
  grid: Grid,
  solution: Uint8Array,
  targets: Targets,
): { zini: number; humanZini: number } {
  const premiums = premiumsOf(grid, solution, targets);
  const count = (human: boolean): number => new Clearing(grid, solution, targets, premiums, human).count();
  return { zini: count(false), humanZini: count(true) };
}
