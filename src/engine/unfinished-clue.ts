/** Finds the clues that a player has yet to finish. It reads only what the cells show, so it gives nothing away. */
import { canOpen, isClue } from './cell.js';
import type { GameState } from './game.js';

/**
 * The nearest clue after `from`, or before it if `by` is -1, that touches a covered cell without a flag. The search
 * goes in reading order and wraps around, so it tries `from` itself last. Null if there is no such clue.
 */
export function nextUnfinishedClue(
  { grid, looks, over }: GameState,
  from: number,
  by: 1 | -1,
): number | null {
  // The looks of a lost game hold its mines, which the player may have chosen to keep hidden.
  if (over) return null;
  const count = looks.length;
  for (let distance = 1; distance <= count; distance++) {
    const cell = (from + by * distance + count) % count;
    if (!isClue(looks[cell])) continue;
    for (const step of grid.steps(cell)) if (canOpen(looks[cell + step])) return cell;
  }
  return null;
}
