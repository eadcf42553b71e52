/**
 * A layout as people write it: a row a line, `*` for a mine and `.` for a safe cell. A comment line may name its first
 * cell and state its size, as in `# start 3,5 size 9x9`. The size is what shows that rows are missing.
 */
import { type Board, checkBoard } from '../../engine/board.js';
import { DemineError } from '../../engine/error.js';
import type { Layout } from '../../engine/layout.js';
import type { Grade } from '../../engine/rules.js';
import { decode } from '../encoding/text.js';
import { gridLines, gridRows } from './grid-text.js';

/** A spreadsheet may put the line in quotes, or part it at its comma. */
const HEADING = /^[\s"]*# *(?:start|size)\b/i;
const START = /start +(\d+)[,;\s"]+(\d+)/i;
const SIZE = /size +(\d+) ?[x×] ?(\d+)/i;

const [STAR, DOT] = [42, 46];

function refuse(message: string): never {
  throw new DemineError('invalid-layout', message);
}

export interface TextLayout {
  readonly board: Board;
  readonly layout: Layout;
  readonly start: number | null;
}

export function rowsOf({ width, height }: Board, layout: Layout): string[] {
  const signs = decode(layout.map((mine) => (mine ? STAR : DOT)));
  const rowAt = (row: number): string => signs.slice(row * width, (row + 1) * width);
  return Array.from({ length: height }, (_, row) => rowAt(row));
}

export function makeLayoutText({ board, layout, start }: TextLayout, grade?: Grade): string {
  const { width, height } = board;
  const heading = [
    '#',
    start !== null && `start ${Math.floor(start / width) + 1},${(start % width) + 1}`,
    grade && `no-guess ${grade}`,
    `size ${width}x${height}`,
  ];
  return `${heading.filter(Boolean).join(' ')}\n${rowsOf(board, layout).join('\n')}\n`;
}

const GRID = { name: 'layout', notACell: /[^*.]/u, hint: 'A cell is * for a mine, or a dot.', refuse };

function checkSize(rows: readonly string[], [width, height]: readonly number[]): void {
  if (rows[0].length === width && rows.length === height) return;
  const cut = rows.length < height || (rows.length === 1 && rows[0].length < width);
  const found = `it is ${rows[0].length}x${rows.length}, and its first line says ${width}x${height}`;
  refuse(`The layout ${cut ? 'is cut short' : 'has the wrong size'}: ${found}.`);
}

export function parseLayoutText(whole: string): TextLayout {
  const lines = gridLines(whole);
  const headings = lines.filter((line) => HEADING.test(line));
  if (headings.length > 1) refuse(`There are ${headings.length} layouts, and only one can be played.`);
  const [heading = ''] = headings;
  const numbersOf = (part: RegExp): number[] | undefined => part.exec(heading)?.slice(1).map(Number);
  const [size, place] = [numbersOf(SIZE), numbersOf(START)];
  const body = lines.map((line) => (line === heading ? '' : line));
  if (heading && body.every((line) => !line.trim())) refuse('The layout is cut short: it has no rows.');
  if (heading && !size && !place) refuse('The comment must be like "# start 3,5" or "# size 9x9".');
  const rows = gridRows(body, GRID, size !== undefined);
  if (size) checkSize(rows, size);

  const { width, height } = checkBoard({ width: rows[0].length, height: rows.length, mines: 0 });
  const signs = rows.join('');
  const layout = new Uint8Array(signs.length).map((_, cell) => Number(signs[cell] === '*'));
  const mines = layout.reduce((sum, mine) => sum + mine, 0);
  const [row, column] = place ?? [];
  const start = place ? (row - 1) * width + column - 1 : null;
  if (row > height) refuse(`The layout is cut short: it has ${height} rows, and its start is in row ${row}.`);
  if (start !== null && (column < 1 || column > width || layout[start] !== 0))
    refuse(`The start, ${row},${column}, is not a safe cell.`);
  return { board: checkBoard({ width, height, mines }), layout, start };
}
