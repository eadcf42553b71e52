/**
 * ZiNi, a greedy estimate of the fewest clicks that clear a known layout with flags and chords. A cell's premium is
 * the clicks that chording on it would save. ZiNi chords on the first cell with the highest premium, and while every
 * premium is negative it clicks the first 3BV target that is left.
 */
import { MINE } from '../engine/cell.js';
import type { Grid } from '../engine/grid.js';
import { NO_TARGET, type Targets } from '../engine/three-bv.js';

const NONE = -1;

interface SolvedBoard {
  readonly grid: Grid;
  readonly solution: Uint8Array;
  readonly targets: Targets;
}

/** A tournament tree of scores, in which changing a score and finding the highest both take logarithmic time. */
class TournamentTree {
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

  /** The first cell with the highest score, or `NONE` if every score is negative. */
  winner(): number {
    const best = this.#best;
    if (best[1] === NONE) return NONE;
    let node = 1;
    while (node < this.#leaves) node = best[2 * node] === best[node] ? 2 * node : 2 * node + 1;
    return node - this.#leaves;
  }
}

/** Each cell's premium at the start: the targets at and around it, less the clicks to open, flag and chord. */
function initialPremiums({ grid, solution, targets: { targetOf, openings } }: SolvedBoard): Int8Array {
  const premiums = new Int8Array(solution.length);
  for (let cell = 0; cell < solution.length; cell++) {
    if (solution[cell] === MINE) continue;
    let gain = targetOf[cell] === NO_TARGET ? 0 : 1;
    // An opening counts only once, so the last three are remembered. No cell has room to touch more.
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

/**
 * Clears the board greedily, updating `premiums` as it goes. A `human` starts with the openings, and chords
 * only on open cells.
 */
function countClicks(board: SolvedBoard, premiums: Int8Array, { human }: { human: boolean }): number {
  const { grid, solution } = board;
  const { targetOf } = board.targets;
  const candidates = new TournamentTree(solution.length);
  /** 1 for a safe cell that is open, or a mine that is flagged. */
  const done = new Uint8Array(solution.length);
  /** The last opening to reach each cell, counted from 1. A cell on a border touches several zeros of one opening. */
  const reachedBy = new Int32Array(solution.length);
  let clicks = 0;

  function addToPremium(cell: number, amount: number): void {
    if (solution[cell] === MINE) return;
    premiums[cell] += amount;
    // A premium changes by one at a time, so a cell below `NONE` has already left the candidates.
    if (premiums[cell] >= NONE && (!human || done[cell])) candidates.set(cell, premiums[cell]);
  }

  /** Every cell of the opening loses it as a gain. For a cell that was covered, the saved click makes up for that. */
  function flood(first: number): void {
    const opening = targetOf[first] + 1;
    const waiting = [first];
    reachedBy[first] = opening;
    for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
      const wasOpen = done[cell];
      done[cell] = 1;
      addToPremium(cell, wasOpen ? -1 : 0);
      if (solution[cell] !== 0) continue;
      for (const step of grid.steps(cell)) {
        if (reachedBy[cell + step] !== opening) waiting.push(cell + step);
        reachedBy[cell + step] = opening;
      }
    }
  }

  /**
   * Opens a safe cell, or flags a mine. A lone cell is one gain fewer for its neighbours, and a flag one cost
   * fewer.
   */
  function reveal(cell: number): void {
    if (solution[cell] === 0) flood(cell);
    else {
      const lone = targetOf[cell] !== NO_TARGET;
      done[cell] = 1;
      addToPremium(cell, lone ? 0 : 1);
      if (lone || solution[cell] === MINE)
        for (const step of grid.steps(cell)) addToPremium(cell + step, lone ? -1 : 1);
    }
  }

  function click(cell: number): void {
    if (done[cell]) return;
    clicks++;
    reveal(cell);
  }

  function chord(cell: number): void {
    click(cell);
    clicks++;
    for (const step of grid.steps(cell)) {
      if (solution[cell + step] === MINE) click(cell + step);
      else if (!done[cell + step]) reveal(cell + step);
    }
  }

  for (let cell = 0; cell < solution.length; cell++) {
    if (!human) addToPremium(cell, 0);
    else if (solution[cell] === 0) click(cell);
  }
  for (let next = 0; next < solution.length; ) {
    const best = candidates.winner();
    if (best !== NONE) chord(best);
    else if (targetOf[next] === NO_TARGET || done[next]) next++;
    else click(next);
  }
  return clicks;
}

export function ziniOf(board: SolvedBoard): { zini: number; humanZini: number } {
  const premiums = initialPremiums(board);
  return {
    zini: countClicks(board, premiums.slice(), { human: false }),
    humanZini: countClicks(board, premiums, { human: true }),
  };
}
