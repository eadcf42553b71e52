/**
 * 3BV (Bechtel's Board Benchmark Value): the fewest left clicks that clear a board. It counts targets, which are
 * the openings (connected areas of zeros) and the lone cells (clues that no opening uncovers).
 */
import { isClue, MINE } from './cell.js';
import type { GameState } from './game.js';
import type { Grid } from './grid.js';

export const NO_TARGET = -1;
const UNVISITED = -2;

export interface Targets {
  /** The index of the target that each zero or lone cell belongs to. The openings are numbered first. */
  readonly targetOf: Int32Array;
  /** How many cells each target has. */
  readonly sizes: readonly number[];
  readonly openings: number;
}

export function targetsOf(grid: Grid, solution: Uint8Array): Targets {
  const targetOf = new Int32Array(solution.length).fill(UNVISITED);
  const sizes: number[] = [];
  for (let first = 0; first < solution.length; first++) {
    if (solution[first] !== 0 || targetOf[first] !== UNVISITED) continue;
    const opening = sizes.length;
    const zeros = [first];
    targetOf[first] = opening;
    for (let at = 0; at < zeros.length; at++) {
      for (const step of grid.steps(zeros[at])) {
        const cell = zeros[at] + step;
        if (targetOf[cell] !== UNVISITED) continue;
        targetOf[cell] = solution[cell] === 0 ? opening : NO_TARGET;
        if (solution[cell] === 0) zeros.push(cell);
      }
    }
    sizes.push(zeros.length);
  }
  const openings = sizes.length;
  for (let cell = 0; cell < solution.length; cell++) {
    if (targetOf[cell] === UNVISITED)
      targetOf[cell] = solution[cell] === MINE ? NO_TARGET : sizes.push(1) - 1;
  }
  return { targetOf, sizes, openings };
}

export function countThreeBV(grid: Grid, solution: Uint8Array): number {
  return targetsOf(grid, solution).sizes.length;
}

/** Whether the 3BV is 1. Nearly every layout has a lone cell, and finding one is far quicker than counting. */
export function takesOneClick(grid: Grid, solution: Uint8Array): boolean {
  const isLone = (clue: number, cell: number): boolean =>
    clue !== 0 && clue !== MINE && grid.steps(cell).every((step) => solution[cell + step] !== 0);
  return !solution.some(isLone) && countThreeBV(grid, solution) === 1;
}

/** The 3BV of a game, and how much of it is solved. A target is solved when all its cells are open. */
export function threeBVProgress({ grid, solution, looks }: GameState): { total: number; solved: number } {
  const { targetOf, sizes } = targetsOf(grid, solution);
  const covered = new Int32Array(sizes);
  for (let cell = 0; cell < solution.length; cell++) {
    if (targetOf[cell] !== NO_TARGET && isClue(looks[cell])) covered[targetOf[cell]]--;
  }
  return { total: sizes.length, solved: covered.filter((count) => count === 0).length };
}
