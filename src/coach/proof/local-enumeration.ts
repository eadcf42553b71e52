/**
 * Local enumeration by backtracking: finds what a few clues prove together, ignoring the rest of the board.
 * Cells that touch the same clues are interchangeable, so it tries each number of mines for a whole region.
 */
import type { ProvenCells } from './step.js';

/** The most clues that are enumerated together. A step with more is left to the solver. */
export const MAX_LOCAL_CLUES = 4;

/** What a clue still requires: exactly `mines` mines among its unknown `cells`. */
export interface Constraint {
  readonly clue: number;
  readonly cells: readonly number[];
  readonly mines: number;
}

/** Groups cells by the constraints that they are in. Each key is a bit mask of indices into `constraints`. */
export function regionsOf(constraints: readonly Constraint[]): Map<number, number[]> {
  const masks = new Map<number, number>();
  constraints.forEach(({ cells }, at) => {
    for (const cell of cells) masks.set(cell, (masks.get(cell) ?? 0) | (1 << at));
  });
  const regions = new Map<number, number[]>();
  for (const [cell, mask] of masks) {
    if (!regions.has(mask)) regions.set(mask, []);
    regions.get(mask)?.push(cell);
  }
  return regions;
}

/** The cells that are safe in every solution of the constraints, and those that are mines in every one. */
export function provenBy(constraints: readonly Constraint[]): ProvenCells {
  const remaining = constraints.map(({ cells, mines }) => ({ cells: cells.length, mines }));
  const regions = [...regionsOf(constraints)].map(([mask, cells]) => {
    return {
      cells,
      clues: remaining.filter((_, at) => (mask >> at) & 1),
      canBeMine: false,
      canBeSafe: false,
    };
  });

  /** Whether the regions from this index on can supply the mines that remain. Records every way that does. */
  const isSolvable = (index: number): boolean => {
    if (index === regions.length) return true;
    const region = regions[index];
    const size = region.cells.length;
    let [fewest, most, solvable] = [0, size, false];
    for (const clue of region.clues) {
      clue.cells -= size;
      fewest = Math.max(fewest, clue.mines - clue.cells);
      most = Math.min(most, clue.mines);
    }
    for (let mines = fewest; mines <= most; mines++) {
      for (const clue of region.clues) clue.mines -= mines;
      if (isSolvable(index + 1)) {
        solvable = true;
        region.canBeMine ||= mines > 0;
        region.canBeSafe ||= mines < size;
      }
      for (const clue of region.clues) clue.mines += mines;
    }
    for (const clue of region.clues) clue.cells += size;
    return solvable;
  };
  isSolvable(0);
  return {
    safe: regions.flatMap((region) => (region.canBeSafe && !region.canBeMine ? region.cells : [])),
    mines: regions.flatMap((region) => (region.canBeMine && !region.canBeSafe ? region.cells : [])),
  };
}

export function followsFrom({ safe, mines }: ProvenCells, constraints: readonly Constraint[]): boolean {
  const proven = provenBy(constraints);
  return (
    safe.every((cell) => proven.safe.includes(cell)) && mines.every((cell) => proven.mines.includes(cell))
  );
}
