/** Works out how to win a known layout, for the tests and benchmarks that play whole games. */
import type { Board } from '../../src/engine/board.js';
import { MINE } from '../../src/engine/cell.js';
import { Grid } from '../../src/engine/grid.js';
import { solutionOf } from '../../src/engine/layout.js';

/** The cells to open to win without flags: `first`, one zero of each opening, and then every safe cell still covered. */
export function clicksToWin(board: Board, layout: Uint8Array, first?: number): number[] {
  const grid = new Grid(board);
  const solution = solutionOf(grid, layout);
  const safe = [...solution.keys()].filter((cell) => solution[cell] !== MINE);
  const zeros = safe.filter((cell) => solution[cell] === 0);
  const opened = new Set<number>();
  const clicks: number[] = [];
  for (const click of [first ?? [], zeros, safe].flat()) {
    if (opened.has(click)) continue;
    clicks.push(click);
    const flood = new Set([click]);
    for (const cell of flood) {
      opened.add(cell);
      if (solution[cell] === 0) for (const next of grid.neighbours(cell)) flood.add(next);
    }
  }
  return clicks;
}
