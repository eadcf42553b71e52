/** A layout as people write it: a row a line, `*` for a mine and `.` for a safe cell. */
import { type Board, checkBoard, MAX_SIDE } from '../engine/board.js';
import { DemineError } from '../engine/error.js';
import type { Layout } from '../engine/layout.js';
import { commonestLength, numberedLines } from './text.js';

function refuse(message: string): never {
  throw new DemineError('invalid-layout', message);
}

export function parseLayoutText(text: string): { board: Board; layout: Layout } {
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
  return { board: checkBoard({ width, height: rows.length, mines }), layout };
}
