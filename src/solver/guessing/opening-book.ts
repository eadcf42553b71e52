/** The opening book: guesses worked out beforehand for the positions that come up most often on the classic levels. */

import { BLANK, type Knowledge, MINED, OPEN, UNKNOWN } from '../deduction/knowledge.js';
import { OPENINGS } from '../evaluation/fitted/openings.js';

/** No position in the book has more cells known than this. */
const MAX_BOOK_CELLS = 12;

/** The board, then each open cell with the mines that it still needs, and each known mine: `9x9/10 0=1 8=2`. */
export function openingOf(knowledge: Knowledge): string | null {
  const { width, height, unknown, state, need } = knowledge;
  if (width * height - unknown > MAX_BOOK_CELLS) return null;
  let cells = '';
  let mines = knowledge.minesLeft;
  for (let spot = 0; spot < state.length; spot++) {
    if (state[spot] === UNKNOWN || state[spot] === BLANK) continue;
    cells += ` ${knowledge.cellOf(spot)}${state[spot] === OPEN ? `=${need[spot]}` : '*'}`;
    mines += Number(state[spot] === MINED);
  }
  return `${width}x${height}/${mines}${cells}`;
}

/** The book's spot for a settled position where nothing is safe, or -1. */
export function lookUp(knowledge: Knowledge): number {
  const cell = OPENINGS[openingOf(knowledge) ?? ''];
  return cell === undefined ? -1 : knowledge.spotOf(cell);
}
