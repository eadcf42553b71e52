/** A layout says where the mines are. Its solution is what every cell would show if it were uncovered. */
import { type Board, isWithin } from './board.js';
import { MINE } from './cell.js';
import { DemineError, describeValue, isList } from './errors/error.js';
import { verbatim } from './errors/reason.js';
import type { Grid } from './grid.js';

/** One byte for each cell: 1 for a mine, and otherwise 0. */
export type Layout = Uint8Array;

/** Every cell's clue, or `MINE`. */
export function solutionOf(grid: Grid, layout: Layout): Uint8Array {
  const solution = new Uint8Array(layout.length);
  for (let cell = 0; cell < layout.length; cell++) {
    if (!layout[cell]) continue;
    solution[cell] = MINE;
    for (const step of grid.steps(cell)) {
      if (!layout[cell + step]) solution[cell + step]++;
    }
  }
  return solution;
}

export function minesOf(layout: Layout): number[] {
  const mines = [];
  for (let cell = 0; cell < layout.length; cell++) {
    if (layout[cell]) mines.push(cell);
  }
  return mines;
}

/** Throws `invalid-layout` unless the list has the board's number of mines, each on a different cell of it. */
export function layoutOf(board: Board, mines: readonly number[]): Layout {
  const layout = new Uint8Array(board.width * board.height);
  const refuse = (reason: string): never => {
    throw new DemineError('invalid-layout', verbatim(`The layout ${reason}.`));
  };
  if (!isList(mines)) refuse(`must be a list of cells, not ${describeValue(mines)}`);
  if (mines.length !== board.mines) refuse(`has ${mines.length} mines, and the board ${board.mines}`);
  for (const cell of mines) {
    if (!isWithin(cell, 0, layout.length - 1))
      refuse(`has a mine at ${describeValue(cell)}, which is not on the board`);
    if (layout[cell]) refuse(`has two mines at ${cell}`);
    layout[cell] = 1;
  }
  return layout;
}
