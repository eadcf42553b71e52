/**
 * Reads the rows that a page gives: a position, or a layout if they have a `*`. Only Demine's own signs are taken,
 * because the reader of other notations needs the solver, which loads later.
 */
import { checkBoard } from '../engine/board.js';
import { COVERED, FLAG, flagsOf, positionOf } from '../engine/cell.js';
import { DemineError } from '../engine/errors/error.js';
import { countMines } from '../formats/boards/minefield.js';
import { normaliseText } from '../formats/grids/text.js';
import type { OpenedBoard, OpenedPosition } from '../formats/opened.js';
import { ELEMENT_ERRORS } from '../i18n/en/errors/element.js';

/** Lines, slashes and spaces all end a row, but spaces do not where they stand between all the cells of several lines. */
function splitRows(text: string): string[] {
  const lines = normaliseText(text)
    .split(/[\n\r/]/)
    .map((line) => line.trim().split(/\s+/))
    .filter(([first]) => first);
  const words = lines.flat();
  const isSpaced = lines.length > 1 && words.every((word) => word.length === 1);
  return isSpaced ? lines.map((line) => line.join('')) : words;
}

function checkRows(rows: readonly string[], isLayout: boolean): void {
  if (rows.length === 0) throw new DemineError('no-board', ELEMENT_ERRORS.empty);
  const code = isLayout ? 'invalid-layout' : 'invalid-position';
  for (const [at, row] of rows.entries()) {
    const stray = (isLayout ? /[^*.]/u : /[^0-8.Ff]/u).exec(row);
    if (stray)
      throw new DemineError(code, ELEMENT_ERRORS.notACell(at + 1, stray.index + 1, stray[0], isLayout));
    if (row.length !== rows[0].length)
      throw new DemineError(code, ELEMENT_ERRORS.raggedRow(at + 1, row.length, rows[0].length));
  }
}

function lookOfSign(sign: string): number {
  if (sign === '.') return COVERED;
  return sign.toUpperCase() === 'F' ? FLAG : Number(sign);
}

export function parseRows(text: string): OpenedBoard | OpenedPosition {
  const rows = splitRows(text);
  const signs = rows.join('');
  const isLayout = signs.includes('*');
  checkRows(rows, isLayout);
  const size = checkBoard({ width: rows[0].length, height: rows.length, mines: 0 });
  if (isLayout) {
    const layout = Uint8Array.from(signs, (sign) => Number(sign === '*'));
    const board = checkBoard({ ...size, mines: countMines(layout) });
    return { kind: 'board', format: 'layout', board, layout, start: null };
  }
  const looks = Uint8Array.from(signs, lookOfSign);
  const position = { ...positionOf(size, looks), mines: null };
  return { kind: 'position', format: 'grid', position, flags: flagsOf(looks) };
}
