/** What 3BV counts, cell by cell: each opening and each lone cell is one target. */
import { MINE } from '../engine/cell.js';
import type { Grid } from '../engine/grid.js';

export const NO_TARGET = -1;

export interface Targets {
  /** The target of each zero and each lone cell. The openings have the first numbers. */
  readonly targetOf: Int32Array;
  /** How many cells each target has. */
  readonly sizes: readonly number[];
  readonly openings: number;
}

/** Calls `visit` on the neighbours of `first`, and goes on from each for which it says so. */
function spread(grid: Grid, first: number, visit: (cell: number) => boolean): void {
  const waiting = [first];
  for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
    for (const step of grid.steps(cell)) {
      if (visit(cell + step)) waiting.push(cell + step);
    }
  }
}

export function targetsOf(grid: Grid, solution: Uint8Array): Targets {
  const targetOf = new Int32Array(solution.length).fill(NO_TARGET);
  const reached = new Uint8Array(solution.length);
  const sizes: number[] = [];
  const join = (cell: number): boolean => {
    if (reached[cell]) return false;
    reached[cell] = 1;
    if (solution[cell] !== 0) return false;
    targetOf[cell] = sizes.length - 1;
    sizes[sizes.length - 1]++;
    return true;
  };
  for (let cell = 0; cell < solution.length; cell++) {
    if (solution[cell] !== 0 || reached[cell]) continue;
    sizes.push(0);
    join(cell);
    spread(grid, cell, join);
  }
  const openings = sizes.length;
  for (let cell = 0; cell < solution.length; cell++) {
    if (!reached[cell] && solution[cell] !== MINE) targetOf[cell] = sizes.push(1) - 1;
  }
  return { targetOf, sizes, openings };
}

/** An island is a group of lone cells that touch. */
export function countIslands(grid: Grid, { targetOf, openings }: Targets): number {
  const seen = new Uint8Array(targetOf.length);
  const join = (cell: number): boolean => {
    if (targetOf[cell] < openings || seen[cell]) return false;
    seen[cell] = 1;
    return true;
  };
  let islands = 0;
  for (let cell = 0; cell < targetOf.length; cell++) {
    if (!join(cell)) continue;
    islands++;
    spread(grid, cell, join);
  }
  return islands;
}
