import type { Size } from '../engine/board.js';

/** More than any board's cells, so that a distance and a cell fit in one number. */
const CELL_RANGE = 2 ** 20;

/** The square of the distance, which orders cells alike and is a whole number. */
export function squaredDistance({ width }: Size, a: number, b: number): number {
  return ((a % width) - (b % width)) ** 2 + (Math.floor(a / width) - Math.floor(b / width)) ** 2;
}

/** Sorts plain numbers, as a comparison function would take seconds on the largest board. */
export function nearestFirst(size: Size, cells: readonly number[], near?: number): number[] {
  if (near === undefined) return [...cells];
  const keys = new Float64Array(cells).map((cell) => squaredDistance(size, cell, near) * CELL_RANGE + cell);
  return Array.from(keys.sort(), (key) => key % CELL_RANGE);
}
