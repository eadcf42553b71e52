/** Why the content of a `<demine-board>` is refused. Rows and columns count from 1. */
import { defineReasons } from '../../../engine/errors/reason.js';
import { count } from '../../numbers.js';

const english = {
  empty: 'Give it a "rows" or a "link" attribute, or write its rows inside the tag.',
  tooLong: (most: number): string => `Its text is over the limit of ${count(most)} characters.`,
  notACell: (row: number, column: number, sign: string, isLayout: boolean): string =>
    `Row ${row}, column ${column} is ${JSON.stringify(sign)}. ` +
    (isLayout
      ? 'Rows with * are a layout, in which a cell is * for a mine, or a dot.'
      : 'A cell is 0 to 8, a dot if it is covered, or F for a flag.'),
  raggedRow: (row: number, cells: number, first: number): string =>
    `The rows differ in length: row 1 has ${first}, and row ${row} has ${cells}.`,
  notACount: (given: string): string => `"mines" must be a whole number, not ${JSON.stringify(given)}.`,
  otherMineCount: (stated: number, found: number): string =>
    `"mines" is ${stated}, but the layout has ${found}.`,
  badStart: (given: string): string =>
    `"start" must be the row and column of a safe cell, such as "3,5", not ${JSON.stringify(given)}.`,
  startOfPosition: '"start" needs a layout, whose rows have * for a mine.',
};

export type ElementErrors = typeof english;
export const ELEMENT_ERRORS = defineReasons('element', english);
