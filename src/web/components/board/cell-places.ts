/** Names a cell's row and column as the board on the screen does, which counts them as they are shown. */
import { signal } from '@preact/signals';
import { placeOf } from '../../../board/camera.js';
import type { Size } from '../../../engine/board.js';

/** Whether the board on the screen is turned. `mountBoard` keeps it up to date. */
export const boardIsTurned = signal(false);

/** Both count from 1. A component that calls this renders again when the board turns. */
export function rowAndColumnOf(cell: number, board: Size): [row: number, column: number] {
  const { row, column } = placeOf(cell, board, boardIsTurned.value);
  return [row + 1, column + 1];
}
