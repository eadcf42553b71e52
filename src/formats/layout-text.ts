/** A layout as people write it: a row a line, `*` for a mine and `.` for a safe cell. A line `# start ROW,COLUMN` names its first cell. */

import { type Board, checkBoard, MAX_SIDE } from '../engine/board.js';
import { DemineError } from '../engine/error.js';
import type { Layout } from '../engine/layout.js';
import type { Grade } from '../engine/rules.js';
import { commonestLength, numberedLines } from './text.js';

const START = /^\uFEFF?# *start +(\d+)[, ]+(\d+).*/gim;

function refuse(message: string): never {
  throw new DemineError('invalid-layout', message);
}

export interface TextLayout {
  readonly board: Board;
  readonly layout: Layout;
  readonly start: number | null;
}

export function rowsOf({ width, height }: Board, layout: Layout): string[] {
  const rowAt = (row: number): string =>
    Array.from(layout.subarray(row * width, (row + 1) * width), (mine) => (mine ? '*' : '.')).join('');
  return Array.from({ length: height }, (_, row) => rowAt(row));
}

export function makeLayoutText(
  { board, layout, start }: TextLayout & { start: number },
  grade?: Grade,
): string {
  const place = `${Math.floor(start / board.width) + 1},${(start % board.width) + 1}`;
  return `# start ${place}${grade ? ` no-guess ${grade}` : ''}\n${rowsOf(board, layout).join('\n')}\n`;
}

export function parseLayoutText(whole: string): TextLayout {
  const starts = [...whole.matchAll(START)];
  if (starts.length > 1) refuse(`There are ${starts.length} layouts, and only one can be played.`);
  const text = whole.replace(START, '');
  // Editors turn three dots into an ellipsis, which normalising undoes. Spreadsheets add commas and quotes.
  const rows = numberedLines(text.normalize('NFKC').replaceAll('。', '.'), /[\s,;"]/g);
  if (rows.length === 0) refuse('The layout is empty. Write rows of * for mines and . for safe cells.');
  if (rows.length > MAX_SIDE) refuse(`The layout has ${rows.length} rows, and the limit is ${MAX_SIDE}.`);
  for (const { line, cells } of rows) {
    const odd = /[^*.]/u.exec(cells);
    if (odd)
      refuse(`Line ${line} has ${JSON.stringify(odd[0])} at cell ${odd.index + 1}. A cell is * or a dot.`);
  }
  const width = commonestLength(rows.map(({ cells }) => cells));
  const ragged = rows.find(({ cells }) => cells.length !== width);
  if (ragged) refuse(`Line ${ragged.line} has ${ragged.cells.length} cells, where other rows have ${width}.`);

  checkBoard({ width, height: rows.length, mines: 0 });
  const layout = Uint8Array.from(rows.map(({ cells }) => cells).join(''), (sign) => Number(sign === '*'));
  const mines = layout.reduce((sum, mine) => sum + mine, 0);
  const [row, column] = starts[0]?.slice(1).map(Number) ?? [];
  const start = row === undefined ? null : (row - 1) * width + column - 1;
  if (start !== null && (column < 1 || column > width || layout[start] !== 0))
    refuse(`The start, ${row},${column}, is not a safe cell.`);
  return { board: checkBoard({ width, height: rows.length, mines }), layout, start };
}
