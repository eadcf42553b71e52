import type { Board } from '../../engine/board.js';
import { type Layout, layoutOf } from '../../engine/layout.js';

/** A server is not trusted to send a playable layout. Undefined unless the mines fit the board and `start` is safe. */
export function playableLayout(board: Board, mines: readonly number[], start: number): Layout | undefined {
  const cells = board.width * board.height;
  const placed = new Set(mines.filter((cell) => cell !== start && cell < cells));
  return placed.size === board.mines && start < cells ? layoutOf(board, [...placed]) : undefined;
}
