/** A position as text: JSMinesweeper's `.mine`, which starts with a line such as `9x9x10`, or a plain grid. */
import { checkBoard, type Size } from '../../engine/board.js';
import type { Position } from '../../engine/cell.js';
import { DemineError } from '../../engine/errors/error.js';
import type { Reason } from '../../engine/errors/reason.js';
import { GRID_ERRORS } from './error-messages.js';
import { firstCharacters, gridLines, gridRows, SEPARATORS } from './grid-text.js';

const HEADER = /^[\s"]*(\d+) ?[x×] ?(\d+) ?[x×/] ?(\d+)[\s,;"]*$/i;
const FLAGS = /[f⚑*!]/gi;

export interface PositionWithFlags {
  readonly position: Position;
  /** These cells count as covered in the position, because a flag may be wrong. */
  readonly flags: number[];
}

/** Both are the board's total, flagged mines included. */
export interface MineTotals {
  /** Overrides the file's total. */
  readonly mines?: number;
  /** Applies when neither `mines` nor the file gives a total. It is lowered if the board has no room for it. */
  readonly defaultMines?: number;
}

function fail(reason: Reason): never {
  throw new DemineError('invalid-position', reason);
}

export function looksLikeMineFile(head: string): boolean {
  return /^"?\d+ ?[x×] ?\d+ ?[x×/] ?\d/i.test(firstCharacters(head));
}

/** In a `.mine` file, any unknown character is a covered cell, and so is the rest of a line that is too short. */
function mineFileRows(body: readonly string[], { width, height }: Size): string[] {
  const lines = body.filter((line) => /[^\s,;|"、]/.test(line)).map((line) => line.trimEnd());
  const { length } = lines;
  if (length > height) fail(GRID_ERRORS.extraRows(length, height));
  if (length < height) fail(GRID_ERRORS.missingRows(length, height));
  return lines.map((line, row) => {
    const hasSeparators = line.length > width || /[,;|\t]/.test(line) || /^ *[^ ](?: +[^ ]){2,}$/.test(line);
    const cells = hasSeparators ? line.replace(SEPARATORS, '') : line;
    // A short last row was cut if it lacks its line end and the other rows are written in full.
    const stopsEarly = row === height - 1 && cells.length < width && body.at(-1) === line;
    const isCut = stopsEarly && lines.slice(0, -1).every((other) => other.length >= width);
    if (isCut || (hasSeparators && cells.length !== width))
      fail(GRID_ERRORS.wrongRowLength(row + 1, cells.length, width, isCut));
    return cells.replaceAll('O', 'F').padEnd(width, 'H');
  });
}

export function parsePositionText(text: string, { mines, defaultMines }: MineTotals = {}): PositionWithFlags {
  const lines = gridLines(text);
  const first = lines.findIndex((line) => line.trim());
  const header = HEADER.exec(lines[first] ?? '');
  const [width, height, statedMines] = header?.slice(1).map(Number) ?? [];
  const rows = header
    ? mineFileRows(lines.slice(first + 1), checkBoard({ width, height, mines: 0 }))
    : gridRows(lines, 'position');
  const characters = rows.join('');
  let total = mines ?? statedMines;
  if (defaultMines !== undefined) total ??= Math.min(defaultMines, characters.length - 1);
  if (total === undefined) fail(GRID_ERRORS.noMineTotal);
  const board = checkBoard({ width: rows[0].length, height: rows.length, mines: total });
  const cells = new Int8Array(characters.length).map((_, cell) => '012345678'.indexOf(characters[cell]));
  const flags = Array.from(characters.matchAll(FLAGS), ({ index }) => index);
  return { position: { ...board, cells }, flags };
}

/** Writes a `.mine` file. */
export function makePositionText({ position, flags }: PositionWithFlags): string {
  const { width, height, mines, cells, knownMines = [] } = position;
  const characters = Array.from(cells, (clue) => (clue < 0 ? 'H' : String(clue)));
  for (const cell of [...flags, ...knownMines]) characters[cell] = 'F';
  let text = `${width}x${height}x${mines}\n`;
  for (let at = 0; at < cells.length; at += width) text += `${characters.slice(at, at + width).join('')}\n`;
  return text;
}
