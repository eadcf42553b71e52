/**
 * A Metropolis walk that brings a layout's 3BV into a range by moving one mine at a time. A move is kept if it takes
 * the 3BV no further from the range, and rarely if it does, to get out of dead ends. Once in the range it stays there.
 */
import type { Variant } from '../engine/deal.js';
import type { Layout } from '../engine/layout.js';
import { type Random, swap } from '../engine/random.js';
import { SpreadLayout } from '../engine/spread.js';
import type { ThreeBVRange } from '../engine/three-bv-range.js';
import { ThreeBVCounter } from './three-bv-counter.js';

/** A move that loses 1 is kept once in this many times, one that loses 2 once in its square, and so on. */
const UPHILL_ODDS = 40;
/** What a step costs even if it counts nothing. */
const WORK_PER_STEP = 10;

/** A mine's move, as two places in the list of cells, with the 3BV before it. */
type Step = readonly [from: number, to: number, threeBV: number];

export class RangeWalk {
  readonly #counter: ThreeBVCounter;
  readonly #spread?: SpreadLayout;
  /** The cells that may hold a mine, with those that do at the front. */
  readonly #cells: Int32Array;
  readonly #mines: number;
  readonly #range: ThreeBVRange;
  readonly #random: Random;
  #pending: Step[] = [];
  #steps = 0;

  /** The cells in `clear` stay empty. */
  constructor(
    { board, rules }: Variant,
    range: ThreeBVRange,
    { layout, clear }: { layout: Layout; clear: readonly number[] },
    random: Random,
  ) {
    this.#counter = new ThreeBVCounter(board, layout);
    this.#spread = rules.spread ? new SpreadLayout(board, rules.spread) : undefined;
    this.#cells = new Int32Array(layout.length - clear.length);
    this.#mines = board.mines;
    this.#range = range;
    this.#random = random;
    for (let cell = 0, mined = 0, empty = board.mines; cell < layout.length; cell++) {
      if (layout[cell]) this.#spread?.tryAdd(cell);
      if (!clear.includes(cell)) this.#cells[layout[cell] ? mined++ : empty++] = cell;
    }
  }

  get layout(): Layout {
    return this.#counter.layout;
  }

  get canMove(): boolean {
    return this.#mines > 0 && this.#mines < this.#cells.length;
  }

  /** How far the 3BV is from the range. */
  get distance(): number {
    const { threeBV } = this.#counter;
    return Math.max(0, this.#range.min - threeBV, threeBV - this.#range.max);
  }

  get work(): number {
    return this.#counter.work + this.#steps * WORK_PER_STEP;
  }

  /** How many moves have been kept since the last `commit` or `rollBack`. */
  get pending(): number {
    return this.#pending.length;
  }

  /** Tries one random move. */
  step(): void {
    const from = this.#random(this.#mines);
    const to = this.#mines + this.#random(this.#cells.length - this.#mines);
    this.#steps++;
    if (this.#spread && !this.#spread.tryMove(this.#cells[from], this.#cells[to])) return;
    const { distance } = this;
    const step: Step = [from, to, this.#counter.threeBV];
    this.#counter.move(this.#cells[from], this.#cells[to]);
    swap(this.#cells, from, to);
    if (this.#keeps(distance)) this.#pending.push(step);
    else this.#undo(step);
  }

  commit(): void {
    this.#pending = [];
  }

  rollBack(): void {
    for (const step of this.#pending.reverse()) this.#undo(step);
    this.#pending = [];
  }

  #keeps(distanceBefore: number): boolean {
    let loss = this.distance - distanceBefore;
    if (distanceBefore === 0) return loss === 0;
    while (loss > 0 && this.#random(UPHILL_ODDS) === 0) loss--;
    return loss <= 0;
  }

  #undo([from, to, threeBV]: Step): void {
    swap(this.#cells, from, to);
    this.#counter.undo(this.#cells[from], this.#cells[to], threeBV);
    this.#spread?.tryMove(this.#cells[to], this.#cells[from]);
  }
}
