/** A layout as people write it: a row a line, `*` for a mine and `.` for a safe cell. A line `# start ROW,COLUMN` names its first cell. */

import { type Board, checkBoard } from '../engine/board.js';
import { DemineError } from '../engine/error.js';
import type { Layout } from '../engine/layout.js';
import type { Grade } from '../engine/rules.js';
import { gridRows, plainSigns } from './text.js';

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
  const rowAt = (row: number): string => {
    let signs = '';
    for (let cell = row * width; cell < (row + 1) * width; cell++) signs += layout[cell] ? '*' : '.';
    return signs;
  };
  return Array.from({ length: height }, (_, row) => rowAt(row));
}

export function makeLayoutText({ board, layout, start }: TextLayout, grade?: Grade): string {
  const rows = `${rowsOf(board, layout).join('\n')}\n`;
  if (start === null) return rows;
  const place = `${Math.floor(start / board.width) + 1},${(start % board.width) + 1}`;
  return `# start ${place}${grade ? ` no-guess ${grade}` : ''}\n${rows}`;
}

export function parseLayoutText(whole: string): TextLayout {
  const starts = [...whole.matchAll(START)];
  if (starts.length > 1) refuse(`There are ${starts.length} layouts, and only one can be played.`);
  const hint = 'A cell is * for a mine, or a dot.';
  const rows = gridRows(plainSigns(whole.replace(START, '')), {
    name: 'layout',
    notACell: /[^*.]/u,
    hint,
    refuse,
  });
  const width = rows[0].length;
  checkBoard({ width, height: rows.length, mines: 0 });
  const layout = Uint8Array.from(rows.join(''), (sign) => Number(sign === '*'));
  const mines = layout.reduce((sum, mine) => sum + mine, 0);
  const [row, column] = starts[0]?.slice(1).map(Number) ?? [];
  const start = row === undefined ? null : (row - 1) * width + column - 1;
  if (start !== null && (column < 1 || column > width || layout[start] !== 0))
    refuse(`The start, ${row},${column}, is not a safe cell.`);
  return { board: checkBoard({ width, height: rows.length, mines }), layout, start };
}
