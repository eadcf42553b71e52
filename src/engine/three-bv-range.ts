/** A range of 3BV that a player can ask layouts to lie in: printing it, and telling whether a board can reach it. */
import { type Board, levelOf, MAX_SIDE } from './board.js';

/** Both ends are included. */
export interface ThreeBVRange {
  readonly min: number;
  readonly max: number;
}

/** The `max` of a range that is open at the top. No board has so high a 3BV. */
export const NO_MAX = MAX_SIDE * MAX_SIDE;

/** Writes a range as `100-120`, `100` or `100+`. */
export function makeRange({ min, max }: ThreeBVRange): string {
  if (min === max) return String(min);
  return max === NO_MAX ? `${min}+` : `${min}-${max}`;
}

/** No layout that is dealt lies outside these bounds, though most boards cannot reach them. */
export function threeBVBounds(board: Board): ThreeBVRange {
  const { width, height, mines } = board;
  // One click never wins a named level, and no cell needs more than one.
  return { min: levelOf(board) ? 2 : 1, max: mines === 0 ? 1 : width * height - mines };
}

/** The part of a range that is within the board's bounds, or null if none of it is. */
export function withinBounds(range: ThreeBVRange, board: Board): ThreeBVRange | null {
  const bounds = threeBVBounds(board);
  const [min, max] = [Math.max(range.min, bounds.min), Math.min(range.max, bounds.max)];
  return min <= max ? { min, max } : null;
}
