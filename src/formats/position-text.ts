/** A position as text: JSMinesweeper's `.mine`, or a plain grid as people type it. */
import { checkBoard, MAX_SIDE } from '../engine/board.js';
import type { Position } from '../engine/cell.js';
import { DemineError } from '../engine/error.js';
import { commonestLength, numberedLines } from './text.js';

const HEADER = /^\s*(\d+) ?[x×] ?(\d+) ?[x×/] ?(\d+)[ \t,;]*(?:\r\n?|\n|$)/i;
const SEPARATORS = /[\s,;|"、]/g;
const FLAGS = /[f⚑*!]/i;
const NOT_A_CELL = /[^0-8.?#hf⚑*!]/iu;

export interface TypedPosition {
  readonly position: Position;
  /** Covered in the position, as a flag is only an opinion. */
  readonly flags: number[];
}

function refuse(message: string): never {
  throw new DemineError('invalid-position', message);
}

function gridRows(text: string): string[] {
  const rows = numberedLines(text, SEPARATORS);
  if (rows.length === 0) refuse('The position is empty.');
  if (rows.length > MAX_SIDE) refuse(`The position has ${rows.length} rows, and the limit is ${MAX_SIDE}.`);
  for (const { line, cells } of rows) {
    const [odd] = NOT_A_CELL.exec(cells) ?? [];
    if (odd)
      refuse(`Line ${line} has ${JSON.stringify(odd)}. A cell is 0 to 8, covered (. ? # H) or a flag (F).`);
  }
  const width = commonestLength(rows.map(({ cells }) => cells));
  const ragged = rows.find(({ cells }) => cells.length !== width);
  if (ragged) refuse(`Line ${ragged.line} has ${ragged.cells.length} cells, where other rows have ${width}.`);
  return rows.map(({ cells }) => cells);
}

/** In a `.mine` file any other character is covered, and so is the rest of a line that is too short. */
function mineRows(body: string, width: number, height: number): string[] {
  const all = body.trimEnd().split(/\r\n?|\n/);
  const lines = all.length > height ? all.filter((line) => line.trim()) : all;
  if (lines.length > height) refuse(`There are ${lines.length} rows, and the first line says ${height}.`);
  return Array.from({ length: height }, (_, row) => {
    const line = (lines[row] ?? '').trimEnd();
    const cells = line.length > width ? line.replace(SEPARATORS, '') : line;
    if (cells.length > width)
      refuse(`Row ${row + 1} has ${cells.length} cells, and the first line says ${width}.`);
    return cells.replaceAll('O', 'F').padEnd(width, 'H');
  });
}

/** `mines` is the board's total, flagged ones included. It overrides a `.mine` file's own. */
export function parsePositionText(raw: string, mines?: number): TypedPosition {
  const text = raw.normalize('NFKC').replaceAll('。', '.');
  const header = HEADER.exec(text);
  const size = header && checkBoard({ width: Number(header[1]), height: Number(header[2]), mines: 0 });
  const rows = size ? mineRows(text.slice(header[0].length), size.width, size.height) : gridRows(text);
  const total =
    mines ??
    (header
      ? Number(header[3])
      : refuse('A plain grid does not say how many mines there are: give --mines.'));
  const board = checkBoard({ width: rows[0].length, height: rows.length, mines: total });
  const signs = rows.join('').split('');
  return {
    position: {
      ...board,
      cells: Int8Array.from(signs, (sign) => (sign >= '0' && sign <= '8' ? Number(sign) : -1)),
    },
    flags: signs.flatMap((sign, cell) => (FLAGS.test(sign) ? [cell] : [])),
  };
}
