import type { Size } from '../../../engine/board.js';
import { areaAround } from '../../board/marks.js';

/** How near the cursor comes to the edge before the board scrolls. */
const MARGIN = 2;

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** The cursor, and the part of the board that is on the screen. */
export class BoardWindow {
  readonly board: Size;
  column: number;
  row: number;
  /** The first cell in view, and how many are. */
  left = 0;
  top = 0;
  columns = 0;
  rows = 0;

  constructor(board: Size) {
    this.board = board;
    this.column = (board.width - 1) >> 1;
    this.row = (board.height - 1) >> 1;
  }

  get cell(): number {
    return this.row * this.board.width + this.column;
  }

  /** Takes up to this much room, in cells. If the cursor is still in view, the board stays where it was. */
  fit(columns: number, rows: number): void {
    const [across, down] = [Math.min(columns, this.board.width), Math.min(rows, this.board.height)];
    if (across === this.columns && down === this.rows) return;
    const resized = this.columns !== across;
    [this.columns, this.rows] = [across, down];
    if (!resized && this.shows(this.column, this.row)) this.#scrollTo(this.left, this.top);
    else this.#scrollTo(this.column - (across >> 1), this.row - (down >> 1));
  }

  /** Scrolls by half a screen when it must, so that most steps redraw two cells and no more. */
  step(across: number, down: number): void {
    this.column = clamp(this.column + across, 0, this.board.width - 1);
    this.row = clamp(this.row + down, 0, this.board.height - 1);
    const follow = (at: number, first: number, count: number): number =>
      at < first + MARGIN || at >= first + count - MARGIN ? at - (count >> 1) : first;
    this.#scrollTo(follow(this.column, this.left, this.columns), follow(this.row, this.top, this.rows));
  }

  /** Puts the cursor on a cell, and scrolls only if it is out of view: a click must not move the board. */
  point(cell: number): void {
    [this.column, this.row] = [cell % this.board.width, Math.floor(cell / this.board.width)];
    if (!this.shows(this.column, this.row)) this.step(0, 0);
  }

  /** Centres the cells unless they and their neighbours are in view. If they cannot all be, the first one is. */
  bringIn(cells: readonly number[]): void {
    for (const some of [cells, cells.slice(0, 1)]) {
      const { left, top, columns, rows } = areaAround(some, this.board);
      const shift = (from: number, size: number, first: number, count: number): number =>
        from >= first && from + size <= first + count ? 0 : from + ((size - count) >> 1) - first;
      this.scroll(shift(left, columns, this.left, this.columns), shift(top, rows, this.top, this.rows));
      if (this.shows(cells[0] % this.board.width, Math.floor(cells[0] / this.board.width))) return;
    }
  }

  /** The cursor is dragged along, as it must stay in view. */
  scroll(across: number, down: number): void {
    this.#scrollTo(this.left + across, this.top + down);
    this.column = clamp(this.column, this.left, this.left + this.columns - 1);
    this.row = clamp(this.row, this.top, this.top + this.rows - 1);
  }

  shows(column: number, row: number): boolean {
    return (
      column >= this.left &&
      column < this.left + this.columns &&
      row >= this.top &&
      row < this.top + this.rows
    );
  }

  #scrollTo(left: number, top: number): void {
    this.left = clamp(left, 0, this.board.width - this.columns);
    this.top = clamp(top, 0, this.board.height - this.rows);
  }
}
