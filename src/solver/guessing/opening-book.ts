/** The opening book: guesses worked out beforehand for the commonest early positions of the classic levels. */
import { BLANK, type Knowledge, MINED, OPEN, UNKNOWN } from '../deduction/knowledge.js';
import { OPENINGS } from '../evaluation/fitted/openings.js';
import type { PaddedIndex } from '../padded-grid.js';

/** No position in the book has more known cells than this. */
const MAX_BOOK_CELLS = 12;

/**
 * A position's key, such as `9x9/10 0=1 8=2 9*`: the board, then each open cell with the mines that it still needs
 * and each known mine. It is null for a position too far on to be in the book.
 */
export function bookKeyOf({ grid, unknownCount, minesLeft, state, need }: Knowledge): string | null {
  if (grid.width * grid.height - unknownCount > MAX_BOOK_CELLS) return null;
  let cells = '';
  let mines = minesLeft;
  for (let index = 0; index < state.length; index++) {
    if (state[index] === UNKNOWN || state[index] === BLANK) continue;
    cells += ` ${grid.cellAt(index)}${state[index] === OPEN ? `=${need[index]}` : '*'}`;
    if (state[index] === MINED) mines++;
  }
  return `${grid.width}x${grid.height}/${mines}${cells}`;
}

/** The book's guess, for a position in which everything has been proven and nothing is safe. */
export function bookGuess(knowledge: Knowledge): PaddedIndex | null {
  const cell = OPENINGS[bookKeyOf(knowledge) ?? ''];
  return cell === undefined ? null : knowledge.grid.indexOf(cell);
}
