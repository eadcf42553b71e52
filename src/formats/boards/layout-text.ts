/**
 * A layout as people write it: a row a line, with `*` for a mine and `.` for a safe cell. A comment line may name the
 * first cell and state the size, as in `# start 3,5 size 9x9`. Only the size can show that rows are missing.
 */
import { type Board, checkBoard } from '../../engine/board.js';
import { DemineError } from '../../engine/errors/error.js';
import type { Reason } from '../../engine/errors/reason.js';
import type { Layout } from '../../engine/layout.js';
import type { Grade } from '../../engine/rules.js';
import { GRID_ERRORS } from './error-messages.js';
import { firstCharacters, gridLines, gridRows, SEPARATORS } from './grid-text.js';
import { countMines, type Minefield } from './minefield.js';

/** A spreadsheet may put the comment in quotes, or split it at its comma. */
const COMMENT = /^[\s"]*# *(?:start|size)\b/i;
const START = /start +(\d+)[,;\s"]+(\d+)/i;
const SIZE = /size +(\d+) ?[x×] ?(\d+)/i;

const STAR = 42;
const DOT = 46;

function fail(reason: Reason): never {
  throw new DemineError('invalid-layout', reason);
}

interface LayoutWithStart extends Minefield {
  readonly start: number | null;
}

export function rowsOf({ width, height }: Board, layout: Layout): string[] {
  const codes = layout.map((mine) => (mine ? STAR : DOT));
  // Spreading the codes into the call would take more than twice as long.
  const rowAt = (row: number): string =>
    Reflect.apply(String.fromCharCode, null, codes.subarray(row * width, (row + 1) * width));
  return Array.from({ length: height }, (_, row) => rowAt(row));
}

export function makeLayoutText({ board, layout, start }: LayoutWithStart, grade?: Grade): string {
  const { width, height } = board;
  let comment = '#';
  if (start !== null) comment += ` start ${Math.floor(start / width) + 1},${(start % width) + 1}`;
  if (grade) comment += ` no-guess ${grade}`;
  return `${comment} size ${width}x${height}\n${rowsOf(board, layout).join('\n')}\n`;
}

/** Mostly stars and dots is enough, so that a stray character gets the parser's own message. */
export function looksLikeLayout(head: string): boolean {
  const cells = firstCharacters(head).replace(SEPARATORS, '');
  return /^#(?:start|size)\d/i.test(cells) || cells.replace(/[^*.]/g, '').length * 2 > cells.length;
}

function checkSize(rows: readonly string[], [width, height]: readonly number[]): void {
  if (rows[0].length === width && rows.length === height) return;
  const isCut = rows.length < height || (rows.length === 1 && rows[0].length < width);
  fail(GRID_ERRORS.wrongSize(`${rows[0].length}x${rows.length}`, `${width}x${height}`, isCut));
}

function checkStart(rows: readonly string[], [row, column]: readonly number[]): number {
  if (row > rows.length) fail(GRID_ERRORS.startBelowRows(rows.length, row));
  if (rows[row - 1]?.[column - 1] !== '.') fail(GRID_ERRORS.unsafeStart(row, column));
  return (row - 1) * rows[0].length + column - 1;
}

export function parseLayoutText(text: string): LayoutWithStart {
  const lines = gridLines(text);
  const comments = lines.filter((line) => COMMENT.test(line));
  if (comments.length > 1) fail(GRID_ERRORS.severalLayouts(comments.length));
  const [comment = ''] = comments;
  const [size, place] = [SIZE, START].map((pattern) => pattern.exec(comment)?.slice(1).map(Number));
  const body = lines.map((line) => (line === comment ? '' : line));
  if (comment && body.every((line) => !line.trim())) fail(GRID_ERRORS.noRows);
  if (comment && !size && !place) fail(GRID_ERRORS.badComment);
  const rows = gridRows(body, 'layout', { allowMargins: size !== undefined });
  if (size) checkSize(rows, size);

  const { width, height } = checkBoard({ width: rows[0].length, height: rows.length, mines: 0 });
  const start = place ? checkStart(rows, place) : null;
  const cells = rows.join('');
  const layout = new Uint8Array(cells.length).map((_, cell) => (cells[cell] === '*' ? 1 : 0));
  return { board: checkBoard({ width, height, mines: countMines(layout) }), layout, start };
}
