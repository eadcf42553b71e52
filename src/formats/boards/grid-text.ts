/** Grids of one sign a cell, as people type them and as spreadsheets save them. */
import { MAX_SIDE } from '../../engine/board.js';
import { refuse } from '../refusal.js';

export const MAX_GRID_MEGABYTES = 8;

/** Room for the highest board with many empty lines between its rows. */
const MAX_LINES = 20 * MAX_SIDE;

/** What people and spreadsheets put between cells. */
export const SEPARATORS = /[\s,;|"、]/g;

/** Plain forms for full-width signs, and three dots again for the ellipsis that an editor made of them. */
export function plainSigns(text: string): string {
  let plain = '';
  // One character can turn into eighteen, and a run of accents takes quadratic time, so this goes in short pieces.
  for (const [piece] of text.matchAll(/[\0-~]{32,4096}|.{1,32}/gsu)) {
    plain += piece.normalize('NFKC').replaceAll('。', '.');
    if (plain.length > MAX_GRID_MEGABYTES * 2 ** 20) refuse('too-large', (t) => t.tooWide(MAX_SIDE));
  }
  return plain;
}

/** The lines of a grid, in plain signs. The last is empty if the text ends with a line end. */
export function gridLines(text: string): string[] {
  const lines = plainSigns(text).split(/\r\n?|\n/, MAX_LINES + 1);
  if (lines.length > MAX_LINES) refuse('too-large', (t) => t.tooWide(MAX_SIDE));
  return lines;
}

export interface GridSigns {
  /** What the grid is, for messages. */
  readonly name: string;
  readonly notACell: RegExp;
  /** Says what a cell may be. */
  readonly hint: string;
  refuse(message: string): never;
}

interface Row {
  /** Counted from 1. */
  readonly line: number;
  readonly typed: string;
  readonly cells: string;
}

/** The length that most rows share, so that an error blames the odd one even when it comes first. */
function commonestLength(rows: readonly Row[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return [...counts].reduce((best, other) => (other[1] > best[1] ? other : best))[0];
}

/** The sign that stands between the cells of a table, if the grid is one. Blanks only lay a grid out. */
function delimiterOf(rows: readonly Row[]): string | undefined {
  const cellByCell = rows.every(({ typed }) => !/[^\s,;|"、]{2}/.test(typed));
  const has = (sign: string): boolean => rows.some(({ typed }) => typed.trim().includes(sign));
  return cellByCell ? [...',;、|\t'].find(has) : undefined;
}

/** A row of a table as its cells and delimiters alone, without a frame of bars. */
function bareRow({ typed }: Row, delimiter: string): string {
  const bare = typed.replace(delimiter === '\t' ? /[^\S\t]|"/g : /[\s"]/g, '');
  return /^\|.*\|$/.test(bare) ? bare.slice(1, -1) : bare;
}

/**
 * The first line of a table with a cell left blank. That could mean an open zero, a covered cell or no cell at all,
 * and to pass over it would give another board. A delimiter at the end of only some rows is no cell.
 */
function findBlank(all: readonly Row[], rows: readonly Row[], margins: boolean): Row | undefined {
  const delimiter = delimiterOf(rows);
  if (!delimiter) return undefined;
  const everyRowTrails = rows.every((row) => bareRow(row, delimiter).endsWith(delimiter));
  return all.find((row) => {
    const bare = bareRow(row, delimiter);
    if (!row.cells) return !margins && bare.includes(delimiter);
    if (!margins && (everyRowTrails || bare.startsWith(delimiter))) return true;
    const first = bare.indexOf(row.cells[0]);
    const last = bare.lastIndexOf(row.cells[row.cells.length - 1]);
    return bare.slice(first, last).includes(delimiter + delimiter);
  });
}

/**
 * The rows of a rectangular grid. Empty lines are passed over, and a fault is named by its line. Where the file
 * states its size, `sized` lets blank rows and columns around the grid pass too.
 */
export function gridRows(lines: readonly string[], signs: GridSigns, sized = false): string[] {
  const { name, notACell, hint, refuse } = signs;
  const all = lines.map((typed, at) => ({ line: at + 1, typed, cells: typed.replace(SEPARATORS, '') }));
  const rows = all.filter(({ cells }) => cells);
  if (rows.length === 0) refuse(`The ${name} is empty. ${hint}`);
  if (rows.length > MAX_SIDE) refuse(`The ${name} has ${rows.length} rows, and the limit is ${MAX_SIDE}.`);
  for (const { line, cells } of rows) {
    const odd = notACell.exec(cells);
    if (odd) refuse(`Line ${line} has ${JSON.stringify(odd[0])} at cell ${odd.index + 1}. ${hint}`);
  }
  const blank = findBlank(all, rows, sized);
  if (blank) refuse(`Line ${blank.line} has a blank cell: fill it in, or delete its row or column. ${hint}`);
  const width = commonestLength(rows);
  const ragged = rows.find(({ cells }) => cells.length !== width);
  if (ragged) {
    const fault = `Line ${ragged.line} has ${ragged.cells.length} cells, where other rows have ${width}.`;
    const cut = ragged.line === lines.length && ragged.cells.length < width;
    refuse(`${fault} ${cut ? `The ${name} is cut short.` : hint}`);
  }
  return rows.map(({ cells }) => cells);
}
