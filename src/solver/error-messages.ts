/** Why the solver, or what is built on it, has no answer: for a position, a layout to deal, or a game to review. */
import { defineReasons } from '../engine/errors/reason.js';
import type { Logic } from '../engine/rules.js';

/** The row and the column count from 1. */
export interface PlacedClue {
  readonly clue: number;
  readonly row: number;
  readonly column: number;
}

const placed = ({ clue, row, column }: PlacedClue): string => `the ${clue} at row ${row}, column ${column}`;

const english = {
  impossibleTotal: (mines: number): string =>
    `No layout fits: the clues cannot be met with a mine total of ${mines}.`,
  impossibleClue: (clue: PlacedClue): string => `No layout fits: ${placed(clue)} cannot be met.`,
  conflictNear: (clue: PlacedClue): string =>
    `No layout fits: the clues connected to ${placed(clue)} conflict.`,
  conflict: (clues: readonly PlacedClue[], more: number): string =>
    `No layout fits: these clues conflict: ${clues.map(placed).join('; ')}${more ? `; and ${more} more` : ''}.`,
  noMove: 'There is no move: every safe cell is open.',
  botOpensNothing: (given: string): string =>
    `A bot must give an array with a covered cell in it, not ${given}. A cell is row * width + column, counted from 0.`,
  noNoGuessLayout: (board: string, logic: Logic): string =>
    `No no-guess layout of ${board}${logic === 'any' ? '' : ` that needs ${logic} logic`} was found. ` +
    'Try fewer mines, or an ordinary board.',
  tooLongToReview: (clicks: number): string =>
    `A game of more than ${clicks.toLocaleString('en')} clicks is too long to review.`,
};

export type SolverErrors = typeof english;
export const SOLVER_ERRORS = defineReasons('solver', english);
