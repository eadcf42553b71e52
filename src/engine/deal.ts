/** Lays mines at random, keeping the first click safe. No-guess layouts are dealt by `generator/`. */
import { type Board, levelOf, makeBoard, type Size } from './board.js';
import { DemineError } from './errors/error.js';
import { ENGINE_ERRORS } from './errors/error-messages.js';
import { Grid } from './grid.js';
import { type Layout, solutionOf } from './layout.js';
import { type Random, shuffleFront } from './random.js';
import type { HouseRules, Mode } from './rules.js';
import { dealSpread, spreadCapacity } from './spread.js';
import { takesOneClick } from './three-bv.js';
import type { ThreeBVRange } from './three-bv-range.js';

/** The kind of game that is played. */
export interface Variant {
  readonly board: Board;
  readonly mode: Mode;
  readonly rules: HouseRules;
  /** The 3BV that the player asked for, if any. `deal` ignores it: `generator/` searches for such layouts. */
  readonly threeBVRange?: ThreeBVRange;
}

/** How many mines fit while the cells in `clear` stay empty. */
function capacity(size: Size, { spread }: HouseRules, clear: readonly number[]): number {
  return spread ? spreadCapacity(size, spread, clear) : size.width * size.height - clear.length;
}

/** The most mines that can be dealt wherever the first click falls. A click in the corner leaves the least room. */
export function mostMines(size: Size, rules: HouseRules): number {
  return capacity(size, rules, [0]);
}

export function checkDensity(board: Board, rules: HouseRules): void {
  const most = mostMines(board, rules);
  if (board.mines <= most) return;
  throw new DemineError('too-dense', ENGINE_ERRORS.tooDense(makeBoard(board), rules.spread, most));
}

/**
 * Splits the cells into the `free` ones, which may get a mine, and the `clear` ones. Those are the first click and,
 * except in classic mode, as many of its neighbours as the mines leave room for.
 */
export function freeCells(
  grid: Grid,
  { board, mode, rules }: Variant,
  start: number,
  random: Random,
): { clear: number[]; free: Int32Array } {
  const opening = mode === 'classic' ? [] : grid.neighbours(start);
  shuffleFront(opening, opening.length, random);
  while (opening.length > 0 && capacity(board, rules, [start, ...opening]) < board.mines) opening.pop();
  const clear = [start, ...opening].sort((a, b) => a - b);
  const free = new Int32Array(grid.cellCount - clear.length);
  for (let cell = 0, skipped = 0; cell < grid.cellCount; cell++) {
    if (skipped < clear.length && cell === clear[skipped]) skipped++;
    else free[cell - skipped] = cell;
  }
  return { clear, free };
}

function dealOnce(grid: Grid, variant: Variant, start: number, random: Random): Layout {
  const { board, rules } = variant;
  const cells = freeCells(grid, variant, start, random);
  if (rules.spread) return dealSpread(board, rules.spread, cells, random);

  const layout = new Uint8Array(grid.cellCount);
  shuffleFront(cells.free, board.mines, random);
  for (let at = 0; at < board.mines; at++) layout[cells.free[at]] = 1;
  return layout;
}

/** Deals a layout for a first click on `start`. On a named level, that one click never wins. */
export function deal(variant: Variant, start: number, random: Random): Layout {
  checkDensity(variant.board, variant.rules);
  const grid = new Grid(variant.board);
  for (;;) {
    const layout = dealOnce(grid, variant, start, random);
    if (!levelOf(variant.board) || !takesOneClick(grid, solutionOf(grid, layout))) return layout;
  }
}
