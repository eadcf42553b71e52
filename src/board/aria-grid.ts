/**
 * The board for keyboards and screen readers: an ARIA grid of invisible elements that lie exactly over the canvas.
 * The cursor is its one tabbable cell (a roving tabindex). A large board has elements only around the cursor.
 */

import { clamp } from '../engine/clamp.js';
import type { Place, ReadonlyCamera } from './camera.js';
import { ownerOf, setAttributes } from './elements.js';

/** A board of up to this many cells has an element for each. A larger one has a square window of them. */
const WHOLE_BOARD = 1024;
const WINDOW_SIDE = 15;
/** The window moves before the cursor comes nearer to its edge than this. */
const WINDOW_MARGIN = 2;

/** The side of a cell's element before scaling, as in `board.css`. */
const ELEMENT_SIZE = 32;

export class AriaGrid {
  /** Whether the grid is moving the focus itself, so that a focus event is not the player's doing. */
  movingFocus = false;

  readonly #root: HTMLElement;
  readonly #labelOf: (cell: number) => string;
  readonly #elements = new Map<number, HTMLElement>();
  #camera!: ReadonlyCamera;
  #cursor = 0;
  /** The place of the top left element. */
  #corner: Place = { column: 0, row: 0 };

  constructor(root: HTMLElement, labelOf: (cell: number) => string) {
    this.#root = root;
    this.#labelOf = labelOf;
  }

  get cursor(): number {
    return this.#cursor;
  }

  get focused(): boolean {
    return this.#root.contains(ownerOf(this.#root).activeElement);
  }

  cellOf(target: EventTarget | null): number | undefined {
    return [...this.#elements].find(([, element]) => element === target)?.[0];
  }

  /** Builds the elements anew around the cursor. The grid keeps the focus if it has it. */
  rebuild(camera: ReadonlyCamera, cursor = this.#cursor): void {
    const { focused } = this;
    const { columns, rows } = camera;
    const { column, row } = camera.placeOf(cursor);
    const side = columns * rows <= WHOLE_BOARD ? WHOLE_BOARD : WINDOW_SIDE;
    const rangeAround = (middle: number, count: number): number[] => {
      const first = clamp(middle - Math.floor(side / 2), 0, Math.max(0, count - side));
      return Array.from({ length: Math.min(side, count) }, (_, index) => first + index);
    };
    const [shownColumns, shownRows] = [rangeAround(column, columns), rangeAround(row, rows)];
    this.#camera = camera;
    this.#cursor = cursor;
    this.#corner = { column: shownColumns[0], row: shownRows[0] };
    this.#elements.clear();

    const rowElements = shownRows.map((row) => this.#createRow(row, shownColumns));
    this.relabel();
    setAttributes(this.#root, { role: 'grid', 'aria-rowcount': rows, 'aria-colcount': columns });
    this.#root.replaceChildren(...rowElements);
    this.align();
    if (focused) this.focus();
  }

  /** Lays the elements over their cells again, after the camera has moved. */
  align(): void {
    const { left, top, cellSize } = this.#camera;
    const [x, y] = [left + this.#corner.column * cellSize, top + this.#corner.row * cellSize];
    this.#root.style.transform = `translate(${x}px, ${y}px) scale(${cellSize / ELEMENT_SIZE})`;
  }

  /** Updates the labels of these cells, or by default of all. */
  relabel(cells?: readonly number[]): void {
    for (const cell of cells && cells.length < this.#elements.size ? cells : this.#elements.keys()) {
      const element = this.#elements.get(cell);
      if (!element) continue;
      const label = this.#labelOf(cell);
      if (element.getAttribute('aria-label') !== label) element.setAttribute('aria-label', label);
    }
  }

  /** The focus goes with the cursor if the grid has it. */
  moveCursor(cell: number): void {
    const { focused } = this;
    const nearEdge = [-WINDOW_MARGIN, WINDOW_MARGIN].some(
      (step) => !this.#elements.has(this.#camera.stepFrom(cell, step, step)),
    );
    this.#elements.get(this.#cursor)?.setAttribute('tabindex', '-1');
    this.#cursor = cell;
    if (nearEdge) this.rebuild(this.#camera);
    this.#elements.get(cell)?.setAttribute('tabindex', '0');
    if (focused) this.focus();
  }

  focus(): void {
    this.movingFocus = true;
    this.#elements.get(this.#cursor)?.focus({ preventScroll: true });
    this.movingFocus = false;
  }

  blur(): void {
    if (this.focused) this.#elements.get(this.#cursor)?.blur();
  }

  #createRow(row: number, columns: readonly number[]): HTMLElement {
    const rowElement = document.createElement('div');
    setAttributes(rowElement, { role: 'row', 'aria-rowindex': row + 1 });
    for (const column of columns) {
      const cell = this.#camera.cellAt(column, row);
      const element = rowElement.appendChild(document.createElement('div'));
      const tabindex = cell === this.#cursor ? 0 : -1;
      setAttributes(element, { role: 'gridcell', 'aria-colindex': column + 1, tabindex });
      this.#elements.set(cell, element);
    }
    return rowElement;
  }
}
