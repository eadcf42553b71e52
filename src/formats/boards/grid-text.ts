/**
 * Reads a grid of one character a cell, as people type it and as spreadsheets save it. Layouts and positions are both
 * written this way.
 */
import { MAX_SIDE } from '../../engine/board.js';
import { DemineError } from '../../engine/errors/error.js';
import type { Reason } from '../../engine/errors/reason.js';
import { FILE_ERRORS } from '../error-messages.js';
import { refuse } from '../refusal.js';
import type { GridKind } from './error-messages.js';
import { GRID_ERRORS } from './error-messages.js';

/** The limit on a board, a position or a link as text. */
export const MAX_GRID_MEGABYTES = 8;

/** Room for the highest board with many empty lines between its rows. */
const MAX_LINES = 20 * MAX_SIDE;

/** What people and spreadsheets put between cells. */
export const SEPARATORS = /[\s,;|"、]/g;

/** Turns full-width characters into ASCII, and an editor's ellipsis back into three dots. */
export function normaliseText(text: string): string {
  let normal = '';
  // One character can turn into eighteen, and a run of accents takes quadratic time, so this goes in short pieces.
  for (const [piece] of text.matchAll(/[\0-~]{32,4096}|.{1,32}/gsu)) {
    normal += piece.normalize('NFKC').replaceAll('。', '.');
    if (normal.length > MAX_GRID_MEGABYTES * 2 ** 20) refuse('too-large', FILE_ERRORS.tooWide(MAX_SIDE));
  }
  return normal;
}

/** Returns enough of the start of a text, normalised, to tell the formats of boards and positions apart. */
export function firstCharacters(text: string): string {
  return normaliseText(text.trimStart().slice(0, 200));
}

/** Splits a grid into normalised lines. The last one is empty if the text ends with a line end. */
export function gridLines(text: string): string[] {
  const lines = normaliseText(text).split(/\r\n?|\n/, MAX_LINES + 1);
  if (lines.length > MAX_LINES) refuse('too-large', FILE_ERRORS.tooWide(MAX_SIDE));
  return lines;
}

/** Matches a character that is no cell, in each kind of grid. */
const NOT_A_CELL: Record<GridKind, RegExp> = { layout: /[^*.]/u, position: /[^0-8.?#▪hf⚑*!]/iu };

interface Row {
  /** Counts from 1. */
  readonly line: number;
  readonly text: string;
  /** The text without its separators. */
  readonly cells: string;
}

/** Finds the length that most rows share, so that an error blames the odd row even when it comes first. */
function commonestLength(rows: readonly Row[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  const [length] = [...counts].reduce((best, other) => (other[1] > best[1] ? other : best));
  return length;
}

/** Finds the character between the cells, if the grid is a table. Spaces only lay a grid out, and do not count. */
function delimiterOf(rows: readonly Row[]): string | undefined {
  if (rows.some(({ text }) => /[^\s,;|"、]{2}/.test(text))) return undefined;
  return [...',;、|\t'].find((delimiter) => rows.some(({ text }) => text.trim().includes(delimiter)));
}

/** Leaves only a row's cells and delimiters, without quotes, spaces or a frame of bars. */
function bareRow({ text }: Row, delimiter: string): string {
  const bare = text.replace(delimiter === '\t' ? /[^\S\t]|"/g : /[\s"]/g, '');
  return /^\|.*\|$/.test(bare) ? bare.slice(1, -1) : bare;
}

/**
 * Finds the first row of a table that has a blank cell. A blank could mean an open zero, a covered cell or no cell at
 * all, and skipping it would give another board. A delimiter at the end of only some rows is not a cell.
 */
function findBlankCell(all: readonly Row[], { allowMargins }: { allowMargins: boolean }): Row | undefined {
  const rows = all.filter(({ cells }) => cells);
  const delimiter = delimiterOf(rows);
  if (!delimiter) return undefined;
  const lastColumnIsBlank = rows.every((row) => bareRow(row, delimiter).endsWith(delimiter));
  return all.find((row) => {
    const bare = bareRow(row, delimiter);
    if (!row.cells) return !allowMargins && bare.includes(delimiter);
    if (!allowMargins && (lastColumnIsBlank || bare.startsWith(delimiter))) return true;
    const first = bare.indexOf(row.cells[0]);
    const last = bare.lastIndexOf(row.cells[row.cells.length - 1]);
    return bare.slice(first, last).includes(delimiter + delimiter);
  });
}

/**
 * Returns the rows of a rectangular grid. Empty lines are skipped, and a fault is named by its line. `allowMargins`
 * also skips blank rows and columns around a table, which is safe where the file states its size.
 */
export function gridRows(lines: readonly string[], kind: GridKind, { allowMargins = false } = {}): string[] {
  const fail = (reason: Reason): never => {
    throw new DemineError(`invalid-${kind}`, reason);
  };
  const all = lines.map((text, at) => ({ line: at + 1, text, cells: text.replace(SEPARATORS, '') }));
  const rows = all.filter(({ cells }) => cells);
  if (rows.length === 0) fail(GRID_ERRORS.empty(kind));
  if (rows.length > MAX_SIDE) fail(GRID_ERRORS.tooManyRows(kind, rows.length, MAX_SIDE));
  for (const { line, cells } of rows) {
    const odd = NOT_A_CELL[kind].exec(cells);
    if (odd) fail(GRID_ERRORS.notACell(kind, line, odd.index + 1, odd[0]));
  }
  const blank = findBlankCell(all, { allowMargins });
  if (blank) fail(GRID_ERRORS.blankCell(kind, blank.line));
  const width = commonestLength(rows);
  const ragged = rows.find(({ cells }) => cells.length !== width);
  if (ragged) {
    const isCut = ragged.line === lines.length && ragged.cells.length < width;
    fail(GRID_ERRORS.raggedLine(kind, ragged.line, ragged.cells.length, width, isCut));
  }
  return rows.map(({ cells }) => cells);
}
