/** A position as text: JSMinesweeper's `.mine`, or a plain grid as people type it. */
import { checkBoard } from '../engine/board.js';
import type { Position } from '../engine/cell.js';
import { DemineError } from '../engine/error.js';
import { gridRows, plainSigns, SEPARATORS } from './text.js';

export const MAX_POSITION_MEGABYTES = 8;

const HEADER = /^\s*(\d+) ?[x×] ?(\d+) ?[x×/] ?(\d+)[ \t,;]*(?:\r\n?|\n|$)/i;
const FLAGS = /[f⚑*!]/i;

export interface TypedPosition {
  readonly position: Position;
  /** Covered in the position, as a flag is only an opinion. */
  readonly flags: number[];
}

function refuse(message: string): never {
  throw new DemineError('invalid-position', message);
}

const GRID = {
  name: 'position',
  notACell: /[^0-8.?#▪hf⚑*!]/iu,
  hint: 'A cell is 0 to 8, covered (. ? # H) or a flag (F).',
  refuse,
};

/** In a `.mine` file any other character is covered, and so is the rest of a line that is too short. */
function mineRows(body: string, width: number, height: number): string[] {
  const all = body.trimEnd().split(/\r\n?|\n/);
  const lines = all.length > height ? all.filter((line) => line.trim()) : all;
  if (lines.length > height) refuse(`There are ${lines.length} rows, and the first line says ${height}.`);
  return Array.from({ length: height }, (_, row) => {
    const line = (lines[row] ?? '').trimEnd();
    const spaced = line.length > width || /^\s*\S(?:[ \t,]+\S){2,}$/.test(line);
    const cells = spaced ? line.replace(SEPARATORS, '') : line;
    if (spaced && cells.length !== width)
      refuse(`Row ${row + 1} has ${cells.length} cells, and the first line says ${width}.`);
    return cells.replaceAll('O', 'F').padEnd(width, 'H');
  });
}

/** `mines` is the board's total, flagged ones included. It overrides a `.mine` file's own, which `usual` does not. */
export function parsePositionText(raw: string, mines?: number, usual?: number): TypedPosition {
  const text = plainSigns(raw);
  const header = HEADER.exec(text);
  const size = header && checkBoard({ width: Number(header[1]), height: Number(header[2]), mines: 0 });
  const rows = size ? mineRows(text.slice(header[0].length), size.width, size.height) : gridRows(text, GRID);
  const total =
    mines ??
    (header
      ? Number(header[3])
      : usual !== undefined
        ? Math.min(usual, rows.length * rows[0].length - 1)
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

export function makePositionText({
  position: { width, height, mines, cells },
  flags,
}: TypedPosition): string {
  const signs = Array.from(cells, (clue) => (clue < 0 ? 'H' : String(clue)));
  for (const cell of flags) signs[cell] = 'F';
  const rows = Array.from({ length: height }, (_, row) =>
    signs.slice(row * width, (row + 1) * width).join(''),
  );
  return `${width}x${height}x${mines}\n${rows.join('\n')}\n`;
}
