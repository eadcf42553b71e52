/** Dealing under the Spread rule: no 3x3 block holds more than `limit` mines. */
import type { Board, Size } from './board.js';
import { Grid } from './grid.js';
import type { Layout } from './layout.js';
import type { Random } from './random.js';

/** Mines laid in the search for an exactly uniform layout, before settling for a stirred one. */
const REDRAW_WORK = 100_000;
/** Attempts to move a mine: so many for each that was steered, and no more than the cap on a huge board. */
const STIRS_PER_MINE = 400;
const MAX_STIRS = 1_000_000;

/**
 * Cells fall into nine classes by row and column modulo 3, and a block holds one cell of each.
 * So any `limit` whole classes obey the rule, which gives a dense layout without any search.
 */
function classOf(width: number, cell: number): number {
  return (Math.floor(cell / width) % 3) * 3 + ((cell % width) % 3);
}

/** How many cells each class has outside `clear`, fullest class first. */
function classSizes({ width, height }: Size, clear: readonly number[]): { id: number; size: number }[] {
  const lines = (side: number, first: number): number => Math.ceil((side - first) / 3);
  const classes = Array.from({ length: 9 }, (_, id) => ({
    id,
    size: lines(height, Math.floor(id / 3)) * lines(width, id % 3),
  }));
  for (const cell of clear) classes[classOf(width, cell)].size--;
  return classes.sort((a, b) => b.size - a.size);
}

/** The most mines that can be dealt while the cells in `clear` stay empty. */
export function spreadCapacity(size: Size, limit: number, clear: readonly number[]): number {
  return classSizes(size, clear)
    .slice(0, limit)
    .reduce((sum, { size }) => sum + size, 0);
}

/** A layout under construction, which refuses any mine that would break the rule. */
class Field {
  readonly layout: Layout;
  readonly #grid: Grid;
  readonly #limit: number;
  /** Mines in the block around each cell. */
  readonly #crowding: Uint8Array;

  constructor(grid: Grid, limit: number) {
    this.layout = new Uint8Array(grid.cellCount);
    this.#crowding = new Uint8Array(grid.cellCount);
    this.#grid = grid;
    this.#limit = limit;
  }

  add(cell: number): boolean {
    if (this.#crowding[cell] >= this.#limit) return false;
    for (const step of this.#grid.steps(cell)) {
      if (this.#crowding[cell + step] >= this.#limit) return false;
    }
    this.#change(cell, 1);
    return true;
  }

  remove(cell: number): void {
    this.#change(cell, -1);
  }

  removeAll(cells: Int32Array): void {
    for (const cell of cells) this.remove(cell);
  }

  #change(cell: number, by: number): void {
    this.layout[cell] += by;
    this.#crowding[cell] += by;
    for (const step of this.#grid.steps(cell)) this.#crowding[cell + step] += by;
  }
}

/**
 * Lays the board's mines among the `free` cells, which are all but those in `clear`. The caller
 * has checked the capacity. Each step below leaves the mines at the front of `free`.
 */
export function dealSpread(
  board: Board,
  limit: number,
  clear: readonly number[],
  free: Int32Array,
  random: Random,
): Layout {
  const field = new Field(new Grid(board), limit);
  if (redraw(field, free, board.mines, random)) return field.layout;

  let steered = fill(field, free, board.mines, random, () => true);
  if (steered === null) {
    const fullest = classSizes(board, clear).map(({ id }) => id);
    fill(field, free, board.mines, random, (cell) => fullest.indexOf(classOf(board.width, cell)) < limit);
    steered = board.mines;
  }
  stir(field, free, board.mines, Math.min(steered * STIRS_PER_MINE, MAX_STIRS), random);
  return field.layout;
}

function swap(cells: Int32Array, a: number, b: number): void {
  const cell = cells[a];
  cells[a] = cells[b];
  cells[b] = cell;
}

/** Draws ordinary layouts until one obeys the rule, which makes it uniform among those that do. */
function redraw(field: Field, free: Int32Array, mines: number, random: Random): boolean {
  for (let work = 0; work < REDRAW_WORK; ) {
    let laid = 0;
    for (; laid < mines; laid++) {
      swap(free, laid, laid + random(free.length - laid));
      if (!field.add(free[laid])) break;
    }
    if (laid === mines) return true;
    field.removeAll(free.subarray(0, laid));
    work += laid + 1;
  }
  return false;
}

/** Draws allowed cells that still have room, and gives how many it passed over. Null if they run out. */
function fill(
  field: Field,
  free: Int32Array,
  mines: number,
  random: Random,
  allows: (cell: number) => boolean,
): number | null {
  let [laid, at] = [0, 0];
  for (; at < free.length && laid < mines; at++) {
    swap(free, at, at + random(free.length - at));
    if (allows(free[at]) && field.add(free[at])) swap(free, laid++, at);
  }
  if (laid === mines) return Math.min(mines, at - laid);
  field.removeAll(free.subarray(0, laid));
  return null;
}

/** Each move is as likely as its reverse, so stirring tends towards the uniform layout. */
function stir(field: Field, free: Int32Array, mines: number, stirs: number, random: Random): void {
  for (let left = stirs; left > 0; left--) {
    const from = random(mines);
    const to = mines + random(free.length - mines);
    field.remove(free[from]);
    if (field.add(free[to])) swap(free, from, to);
    else field.add(free[from]);
  }
}
