import type { Size } from '../engine/board.js';

/** This exceeds the cells of any board, so a distance and a cell can be packed into one sort key. */
const CELL_RANGE = 2 ** 20;

export function squaredDistance({ width }: Size, a: number, b: number): number {
  return ((a % width) - (b % width)) ** 2 + (Math.floor(a / width) - Math.floor(b / width)) ** 2;
}

/** Sorts cells by distance from `near`, if given. A comparator would take seconds on the largest board. */
export function nearestFirst(size: Size, cells: readonly number[], near?: number): number[] {
  if (near === undefined) return [...cells];
  const keys = new Float64Array(cells).map((cell) => squaredDistance(size, cell, near) * CELL_RANGE + cell);
  return Array.from(keys.sort(), (key) => key % CELL_RANGE);
}
