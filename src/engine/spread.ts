/**
 * Deals under the Spread rule, by which no 3x3 block holds more than `limit` mines. Rejection sampling comes first,
 * as it is exactly uniform. If that takes too long, a layout is built greedily and then mixed by a Markov chain.
 */
import type { Board, Size } from './board.js';
import { Grid } from './grid.js';
import type { Layout } from './layout.js';
import { type Random, swap } from './random.js';

/** Rejection sampling gives up once it has laid this many mines. */
const MAX_SAMPLING_WORK = 100_000;
/** The chain takes this many steps for each cell that the greedy pass had to skip, up to a cap for huge boards. */
const MIXING_STEPS_PER_SKIP = 400;
const MAX_MIXING_STEPS = 1_000_000;

/**
 * Cells fall into nine classes by their row and column modulo 3, and a block holds one cell of each class.
 * So mines that keep to `limit` classes always obey the rule, which gives a dense layout without any search.
 */
function classOf(width: number, cell: number): number {
  return (Math.floor(cell / width) % 3) * 3 + ((cell % width) % 3);
}

/** The `limit` classes with the most cells outside `clear`. */
function largestClasses(
  { width, height }: Size,
  limit: number,
  clear: readonly number[],
): { id: number; size: number }[] {
  const lines = (side: number, first: number): number => Math.ceil((side - first) / 3);
  const classes = Array.from({ length: 9 }, (_, id) => ({
    id,
    size: lines(height, Math.floor(id / 3)) * lines(width, id % 3),
  }));
  for (const cell of clear) classes[classOf(width, cell)].size--;
  return classes.sort((a, b) => b.size - a.size).slice(0, limit);
}

/** The most mines that can be dealt while the cells in `clear` stay empty. */
export function spreadCapacity(size: Size, limit: number, clear: readonly number[]): number {
  return largestClasses(size, limit, clear).reduce((sum, { size }) => sum + size, 0);
}

/** A layout under construction, which refuses any mine that would break the rule. */
export class SpreadLayout {
  readonly layout: Layout;
  readonly #grid: Grid;
  readonly #limit: number;
  /** The mines in the block around each cell. */
  readonly #blockMines: Uint8Array;

  constructor(size: Size, limit: number) {
    this.#grid = new Grid(size);
    this.#limit = limit;
    this.layout = new Uint8Array(this.#grid.cellCount);
    this.#blockMines = new Uint8Array(this.#grid.cellCount);
  }

  tryAdd(cell: number): boolean {
    if (this.#blockMines[cell] >= this.#limit) return false;
    for (const step of this.#grid.steps(cell)) {
      if (this.#blockMines[cell + step] >= this.#limit) return false;
    }
    this.#change(cell, 1);
    return true;
  }

  remove(cell: number): void {
    this.#change(cell, -1);
  }

  /** Moves a mine if the rule allows it, and otherwise leaves it. */
  tryMove(from: number, to: number): boolean {
    this.remove(from);
    const moved = this.tryAdd(to);
    if (!moved) this.#change(from, 1);
    return moved;
  }

  #change(cell: number, by: number): void {
    this.layout[cell] += by;
    this.#blockMines[cell] += by;
    for (const step of this.#grid.steps(cell)) this.#blockMines[cell + step] += by;
  }
}

/** A deal in progress. Each function below keeps the cells that hold a mine at the front of `free`. */
interface Dealing {
  readonly field: SpreadLayout;
  readonly free: Int32Array;
  readonly mines: number;
  readonly random: Random;
}

/** Lays mines on the `free` cells, which are all but the `clear` ones. The caller has checked the capacity. */
export function dealSpread(
  board: Board,
  limit: number,
  { clear, free }: { clear: readonly number[]; free: Int32Array },
  random: Random,
): Layout {
  const dealing = { field: new SpreadLayout(board, limit), free, mines: board.mines, random };
  if (sampleByRejection(dealing)) return dealing.field.layout;

  const skipped = fillGreedily(dealing);
  if (skipped === null) {
    const classes = largestClasses(board, limit, clear).map(({ id }) => id);
    fillGreedily(dealing, (cell) => classes.includes(classOf(board.width, cell)));
  }
  mix(dealing, Math.min((skipped ?? board.mines) * MIXING_STEPS_PER_SKIP, MAX_MIXING_STEPS));
  return dealing.field.layout;
}

/** Draws ordinary layouts until one obeys the rule. Returns false if it gives up. */
function sampleByRejection({ field, free, mines, random }: Dealing): boolean {
  for (let work = 0; work < MAX_SAMPLING_WORK; ) {
    let laid = 0;
    for (; laid < mines; laid++) {
      swap(free, laid, laid + random(free.length - laid));
      if (!field.tryAdd(free[laid])) break;
    }
    if (laid === mines) return true;
    work += laid + 1;
    while (laid > 0) field.remove(free[--laid]);
  }
  return false;
}

/** Lays mines on random cells that have room. Returns how many cells it skipped, or null if they run out. */
function fillGreedily(
  { field, free, mines, random }: Dealing,
  only?: (cell: number) => boolean,
): number | null {
  let [laid, at] = [0, 0];
  for (; at < free.length && laid < mines; at++) {
    swap(free, at, at + random(free.length - at));
    if ((!only || only(free[at])) && field.tryAdd(free[at])) swap(free, laid++, at);
  }
  if (laid === mines) return Math.min(mines, at - laid);
  while (laid > 0) field.remove(free[--laid]);
  return null;
}

/** Moves mines at random where the rule allows. Each move is as likely as its reverse, so any bias fades. */
function mix({ field, free, mines, random }: Dealing, steps: number): void {
  for (let step = 0; step < steps; step++) {
    const from = random(mines);
    const to = mines + random(free.length - mines);
    if (field.tryMove(free[from], free[to])) swap(free, from, to);
  }
}
