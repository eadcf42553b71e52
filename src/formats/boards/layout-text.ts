/**
 * A layout as people write it: a row a line, with `*` for a mine and `.` for a safe cell. A comment line may name the
 * first cell and state the size, as in `# start 3,5 size 9x9`. Only the size can show that rows are missing. A solved
 * grid, with its numbers, is a layout too.
 */
import { type Board, checkBoard, rowAndColumn, type Size, sameSize } from '../../engine/board.js';
import { DemineError } from '../../engine/errors/error.js';
import type { Reason } from '../../engine/errors/reason.js';
import type { Layout } from '../../engine/layout.js';
import type { Grade } from '../../engine/rules.js';
import { GRID_ERRORS } from '../grids/error-messages.js';
import { minesOfGrid } from '../grids/read-grid.js';
import { signGridsOf } from '../grids/sign-grids.js';
import { firstCharacters, gridLines, normaliseText } from '../grids/text.js';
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
  if (start !== null) {
    const { row, column } = rowAndColumn(start, width);
    comment += ` start ${row},${column}`;
  }
  if (grade) comment += ` no-guess ${grade}`;
  return `${comment} size ${width}x${height}\n${rowsOf(board, layout).join('\n')}\n`;
}

export function hasLayoutComment(head: string): boolean {
  return COMMENT.test(firstCharacters(head));
}

/** Mostly stars and dots is enough, so that a stray character gets the parser's own message. */
export function looksLikeLayout(head: string): boolean {
  const cells = normaliseText(head.slice(0, 4096)).replace(/[\s,;|"]/g, '');
  return (
    hasLayoutComment(head) || (!/\d/.test(cells) && cells.replace(/[^*.]/g, '').length * 2 > cells.length)
  );
}

function checkSize(found: Size, { width, height }: Size): void {
  if (sameSize(found, { width, height })) return;
  const isCut = found.height < height || (found.height === 1 && found.width < width);
  fail(GRID_ERRORS.wrongSize(`${found.width}x${found.height}`, `${width}x${height}`, isCut));
}

function checkStart({ board, layout }: Minefield, [row, column]: readonly number[]): number {
  if (row > board.height) fail(GRID_ERRORS.startBelowRows(board.height, row));
  const start = (row - 1) * board.width + column - 1;
  if (column < 1 || column > board.width || layout[start] !== 0) fail(GRID_ERRORS.unsafeStart(row, column));
  return start;
}

/** `size` is the one that the text has stated, if any. */
export function readLayoutGrid(lines: readonly string[], size?: Size): Minefield {
  const { grids, fault } = signGridsOf(lines, 'layout', size);
  for (const grid of grids) {
    const layout = minesOfGrid(grid);
    if (!layout) continue;
    if (size) checkSize(grid, size);
    return { board: checkBoard({ ...grid, mines: countMines(layout) }), layout };
  }
  return fail(fault);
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
  const minefield = readLayoutGrid(body, size && { width: size[0], height: size[1] });
  return { ...minefield, start: place ? checkStart(minefield, place) : null };
}
