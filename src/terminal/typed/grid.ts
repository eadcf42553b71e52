import type { Session } from '../../play/session.js';
import { type Display, inkOf, signOf, styled } from '../display.js';

/** Each line's left end, the joint between cells, its right end, and what fills a cell. */
const BOX = { top: '┌┬┐─', between: '├┼┤─', bottom: '└┴┘─', cells: '│││ ' };
const ASCII_BOX = { top: '+++-', between: '+++-', bottom: '+++-', cells: '||| ' };

/** Lines between the cells double a grid's size, which only a small board can afford. */
const MAX_RULED_CELLS = 1024;

/** The lines that the prompt and the figures around the grid take. */
const OTHER_LINES = 4;

/**
 * The board in a box, with numbered rows and columns. It is as roomy as the screen allows: ruled,
 * then spaced, then two columns a cell with the column numbers written downwards, and last in bands.
 */
export function gridLines(
  session: Session,
  display: Display,
  screen: { columns: number; rows: number },
): string[] {
  const { width, height } = session.game.board;
  const box = display.ascii ? ASCII_BOX : BOX;
  const digits = String(width).length;
  const margin = ' '.repeat(String(height).length + 1);
  const room = screen.columns - margin.length - 3;
  const ruled =
    width * height <= MAX_RULED_CELLS &&
    digits < 4 &&
    width * 4 - 2 <= room &&
    height * 2 + OTHER_LINES <= screen.rows;
  const spaced = width * Math.max(3, digits + 1) <= room;
  const pitch = ruled ? 4 : spaced ? Math.max(3, digits + 1) : 2;
  const band = ruled ? width : Math.max(1, Math.floor(room / pitch));
  const lines: string[] = [];

  for (let first = 0; first < width; first += band) {
    const columns = Array.from({ length: Math.min(band, width - first) }, (_, at) => first + at);
    const line = ([left, joint, right, fill]: string, signOfColumn: (column: number) => string): string =>
      ruled
        ? left + columns.map((column) => fill + signOfColumn(column) + fill).join(joint) + right
        : left +
          columns.map((column) => fill.repeat(pitch - 1) + signOfColumn(column)).join('') +
          fill +
          right;
    const rule = (signs: string): string => margin + line(signs, () => signs[3]);
    // A number ends over its cells' signs, which in a ruled grid are in the middle of the cell.
    const heading = (labelOf: (number: string) => string): string =>
      `${margin} ${columns.map((column) => labelOf(String(column + 1)).padStart(pitch)).join('')}`.slice(
        ruled ? 2 : 0,
      );

    const numbers =
      pitch > digits
        ? [heading((number) => number)]
        : Array.from({ length: digits }, (_, at) => heading((number) => number.padStart(digits)[at]));
    lines.push(...numbers.filter((text) => text.trim()), rule(box.top));
    for (let row = 0; row < height; row++) {
      const cells = line(box.cells, (column) => {
        const look = session.look(row * width + column);
        return styled(signOf(look, display), inkOf(look, display));
      });
      if (ruled && row > 0) lines.push(rule(box.between));
      lines.push(`${row + 1} `.padStart(margin.length) + cells);
    }
    lines.push(rule(box.bottom));
  }
  return lines;
}
