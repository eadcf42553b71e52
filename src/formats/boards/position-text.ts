/** A position as text: JSMinesweeper's `.mine`, or a plain grid as people type it. */
import { checkBoard, type Size } from '../../engine/board.js';
import type { Position } from '../../engine/cell.js';
import { DemineError } from '../../engine/error.js';
import { gridLines, gridRows, SEPARATORS } from './grid-text.js';

const HEADER = /^[\s"]*(\d+) ?[x×] ?(\d+) ?[x×/] ?(\d+)[\s,;"]*$/i;
const FLAGS = /[f⚑*!]/gi;

export interface PositionWithFlags {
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
function mineRows(body: readonly string[], { width, height }: Size): string[] {
  const lines = body.filter((line) => /[^\s,;|"、]/.test(line)).map((line) => line.trimEnd());
  if (lines.length > height) refuse(`There are ${lines.length} rows, and the first line says ${height}.`);
  if (lines.length < height)
    refuse(
      `The position is cut short: it has ${lines.length} of the ${height} rows that its first line says.`,
    );
  const rows = lines.map((line, row) => {
    const spaced = line.length > width || /[,;|\t]/.test(line) || /^ *[^ ](?: +[^ ]){2,}$/.test(line);
    const cells = spaced ? line.replace(SEPARATORS, '') : line;
    const fault = `Row ${row + 1} has ${cells.length} cells, and the first line says ${width}.`;
    // A short last row shows a cut where it lacks its line end and the other rows are written in full.
    const cut = row === height - 1 && cells.length < width && body.at(-1) === line;
    if (cut && lines.slice(0, -1).every(({ length }) => length >= width))
      refuse(`${fault} The position is cut short.`);
    if (spaced && cells.length !== width) refuse(fault);
    return cells;
  });
  return rows.map((cells) => cells.replaceAll('O', 'F').padEnd(width, 'H'));
}

/** `mines` is the board's total, flagged ones included. It overrides a `.mine` file's own, which `usual` does not. */
export function parsePositionText(text: string, mines?: number, usual?: number): PositionWithFlags {
  const lines = gridLines(text);
  const first = lines.findIndex((line) => line.trim());
  const header = HEADER.exec(lines[first] ?? '');
  const size = header && checkBoard({ width: Number(header[1]), height: Number(header[2]), mines: 0 });
  const rows = size ? mineRows(lines.slice(first + 1), size) : gridRows(lines, GRID);
  const total =
    mines ??
    (header
      ? Number(header[3])
      : usual !== undefined
        ? Math.min(usual, rows.length * rows[0].length - 1)
        : refuse('A plain grid does not say how many mines there are: give --mines.'));
  const board = checkBoard({ width: rows[0].length, height: rows.length, mines: total });
  const signs = rows.join('');
  const cells = new Int8Array(signs.length).map((_, cell) => '012345678'.indexOf(signs[cell]));
  const flags = Array.from(signs.matchAll(FLAGS), ({ index }) => index);
  return { position: { ...board, cells }, flags };
}

export function makePositionText({
  position: { width, height, mines, cells, knownMines = [] },
  flags,
}: PositionWithFlags): string {
  const signs = Array.from(cells, (clue) => (clue < 0 ? 'H' : String(clue)));
  for (const cell of [...flags, ...knownMines]) signs[cell] = 'F';
  const rows = Array.from({ length: height }, (_, row) =>
    signs.slice(row * width, (row + 1) * width).join(''),
  );
  return `${width}x${height}x${mines}\n${rows.join('\n')}\n`;
}
