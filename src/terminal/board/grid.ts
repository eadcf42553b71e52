import { type Display, inkOf, styled } from '../output/display.js';
import { type Area, between, markStyleOf, marksByCell, type Scene, signsOf } from './marks.js';

/** Each rule's left end, the joint between cells, its right end, and what fills a cell. */
const BOX = { top: '┌┬┐─', between: '├┼┤─', bottom: '└┴┘─', side: '│' };
const ASCII_BOX = { top: '+++-', between: '+++-', bottom: '+++-', side: '|' };

/** Lines between the cells double a grid's size, which only a small board can afford. */
export const MAX_RULED_CELLS = 1024;

/** The lines that the prompt and the figures around the grid take. Marks bring as many again. */
const OTHER_LINES = 4;

/**
 * The board, or an area of it, in a box, with numbered rows and columns. It is as roomy as the screen allows: ruled,
 * then spaced, then two columns a cell with the column numbers written downwards, and last in bands.
 */
export function gridLines(
  { board, look, marks }: Scene,
  display: Display,
  screen: { columns: number; rows: number },
  { left, top, columns: width, rows: height }: Area = {
    left: 0,
    top: 0,
    columns: board.width,
    rows: board.height,
  },
): string[] {
  const marked = marksByCell(marks);
  const box = display.ascii ? ASCII_BOX : BOX;
  const digits = String(left + width).length;
  const margin = ' '.repeat(String(top + height).length + 1);
  const room = screen.columns - margin.length - 3;
  const ruled =
    width * height <= MAX_RULED_CELLS &&
    digits < 4 &&
    width * 4 - 2 <= room &&
    height * 2 + (marks.length > 0 ? OTHER_LINES * 2 : OTHER_LINES) <= screen.rows;
  const spaced = width * Math.max(3, digits + 1) <= room;
  const pitch = ruled ? 4 : spaced ? Math.max(3, digits + 1) : 2;
  const band = ruled ? width : Math.max(1, Math.floor(room / pitch));
  const lines: string[] = [];

  /** The cells of a row, without the box's sides. */
  const cellsAt = (row: number, columns: number[]): string => {
    const cells = columns.map((column) => {
      const cell = row * board.width + column;
      const mark = marked.get(cell);
      const style = mark && display.colours > 0 ? markStyleOf(mark, display) : inkOf(look(cell), display);
      const signs = signsOf(look(cell), mark, display);
      return { ...signs, sign: styled(signs.sign, style) };
    });
    if (ruled)
      return cells.map(({ before, sign, after }) => (before || ' ') + sign + (after || ' ')).join(box.side);
    const gap = (after: string, before: string): string =>
      pitch === 2 ? between(after, before) : after.padEnd(pitch - 2) + (before || ' ');
    return (
      cells.map(({ before, sign }, at) => gap(cells[at - 1]?.after ?? '', before) + sign).join('') +
      (cells.at(-1)?.after || ' ')
    );
  };

  for (let first = 0; first < width; first += band) {
    const columns = Array.from({ length: Math.min(band, width - first) }, (_, at) => left + first + at);
    const rule = ([start, joint, end, fill]: string): string =>
      margin +
      start +
      (ruled ? columns.map(() => fill.repeat(3)).join(joint) : fill.repeat(columns.length * pitch + 1)) +
      end;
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
    for (let row = top; row < top + height; row++) {
      if (ruled && row > top) lines.push(rule(box.between));
      lines.push(`${row + 1} `.padStart(margin.length) + box.side + cellsAt(row, columns) + box.side);
    }
    lines.push(rule(box.bottom));
  }
  return lines;
}
