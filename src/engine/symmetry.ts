/** The eight ways to turn and mirror a board. None changes which cells are neighbours, so none changes its logic. */
import type { Size } from './board.js';

export const SYMMETRIES = 8;

/**
 * `symmetry` is from 0 to 7. Its bits mirror the columns, mirror the rows, and swap rows with columns. `sources` has,
 * for each cell of the new board, the cell of the old one that goes there.
 */
export function transform({ width, height }: Size, symmetry: number): { size: Size; sources: number[] } {
  const swaps = (symmetry & 4) !== 0;
  const size = swaps ? { width: height, height: width } : { width, height };
  const sources = Array.from({ length: width * height }, (_, cell) => {
    const [across, down] = [cell % size.width, Math.floor(cell / size.width)];
    const [column, row] = swaps ? [down, across] : [across, down];
    return (symmetry & 2 ? height - 1 - row : row) * width + (symmetry & 1 ? width - 1 - column : column);
  });
  return { size, sources };
}

/** How many symmetries keep a board's width and height. They are the first ones. */
export function symmetriesKeeping({ width, height }: Size): number {
  return width === height ? SYMMETRIES : SYMMETRIES / 2;
}

/** Where a point goes, in whole units on a board of this size. It is the inverse of `sources`. */
export function movePoint(
  { width, height }: Size,
  symmetry: number,
  x: number,
  y: number,
): { x: number; y: number } {
  const [across, down] = [symmetry & 1 ? width - 1 - x : x, symmetry & 2 ? height - 1 - y : y];
  return symmetry & 4 ? { x: down, y: across } : { x: across, y: down };
}

/** Where a cell goes under a symmetry that keeps the board's size. */
export function moveCell(size: Size, symmetry: number, cell: number): number {
  const { x, y } = movePoint(size, symmetry, cell % size.width, Math.floor(cell / size.width));
  return y * size.width + x;
}
