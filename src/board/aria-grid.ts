import { type Camera, clamp, type Place } from './camera.js';

/** A board of up to this many cells is in the DOM whole. A larger one has a window around the cursor. */
const WHOLE_BOARD = 1024;
const WINDOW_SIDE = 15;
/** The window moves before the cursor comes nearer to its edge than this. */
const WINDOW_MARGIN = 2;

/** The side of a cell's element before scaling, as in `styles/board.css`. */
const ELEMENT_SIZE = 32;

/** The board for keyboards and screen readers: unseen elements that lie exactly over the canvas. */
export class AriaGrid {
  cursor = 0;

  readonly #root: HTMLElement;
  readonly #labelOf: (cell: number, place: Place) => string;
  readonly #elements = new Map<number, HTMLElement>();
  #camera!: Camera;
  #corner: Place = { column: 0, row: 0 };

  constructor(root: HTMLElement, labelOf: (cell: number, place: Place) => string) {
    this.#root = root;
    this.#labelOf = labelOf;
  }

  get focused(): boolean {
    return this.#root.contains(document.activeElement);
  }

  set busy(busy: boolean) {
    if (busy !== this.#root.hasAttribute('aria-busy'))
      this.#root[busy ? 'setAttribute' : 'removeAttribute']('aria-busy', 'true');
  }

  cellOf(target: EventTarget | null): number | undefined {
    return [...this.#elements].find(([, element]) => element === target)?.[0];
  }

  /** Builds the elements anew, for another board or one that has turned. */
  show(camera: Camera): void {
    const { focused } = this;
    const { columns, rows } = camera;
    const { column, row } = camera.placeOf(this.cursor);
    const side = columns * rows <= WHOLE_BOARD ? WHOLE_BOARD : WINDOW_SIDE;
    const first = (at: number, count: number): number =>
      clamp(at - (side >> 1), 0, Math.max(0, count - side));
    this.#camera = camera;
    this.#corner = { column: first(column, columns), row: first(row, rows) };
    this.#elements.clear();

    const lines = [];
    for (let down = this.#corner.row; down < Math.min(rows, this.#corner.row + side); down++) {
      const line = document.createElement('div');
      line.setAttribute('role', 'row');
      line.setAttribute('aria-rowindex', String(down + 1));
      for (
        let across = this.#corner.column;
        across < Math.min(columns, this.#corner.column + side);
        across++
      ) {
        const cell = camera.cellAt(across, down);
        const element = line.appendChild(document.createElement('div'));
        element.setAttribute('role', 'gridcell');
        element.setAttribute('aria-colindex', String(across + 1));
        element.tabIndex = cell === this.cursor ? 0 : -1;
        this.#elements.set(cell, element);
      }
      lines.push(line);
    }
    this.relabel();
    this.#root.setAttribute('aria-rowcount', String(rows));
    this.#root.setAttribute('aria-colcount', String(columns));
    this.#root.replaceChildren(...lines);
    this.align();
    if (focused) this.focus();
  }

  align(): void {
    const { left, top, size } = this.#camera;
    const [x, y] = [left + this.#corner.column * size, top + this.#corner.row * size];
    this.#root.style.transform = `translate(${x}px, ${y}px) scale(${size / ELEMENT_SIZE})`;
  }

  /** Without `cells`, all of them. */
  relabel(cells?: readonly number[]): void {
    for (const cell of cells && cells.length < this.#elements.size ? cells : this.#elements.keys()) {
      const element = this.#elements.get(cell);
      if (!element) continue;
      const label = this.#labelOf(cell, this.#camera.placeOf(cell));
      if (element.getAttribute('aria-label') !== label) element.setAttribute('aria-label', label);
    }
  }

  /** The focus goes along if it was on the board. */
  moveTo(cell: number): void {
    const { focused } = this;
    this.#elements.get(this.cursor)?.setAttribute('tabindex', '-1');
    this.cursor = cell;
    if (!this.#holdsSurroundings(cell)) this.show(this.#camera);
    this.#elements.get(cell)?.setAttribute('tabindex', '0');
    if (focused) this.focus();
  }

  focus(): void {
    this.#elements.get(this.cursor)?.focus({ preventScroll: true });
  }

  #holdsSurroundings(cell: number): boolean {
    const camera = this.#camera;
    const { column, row } = camera.placeOf(cell);
    return [-WINDOW_MARGIN, WINDOW_MARGIN].every((step) =>
      this.#elements.has(
        camera.cellAt(clamp(column + step, 0, camera.columns - 1), clamp(row + step, 0, camera.rows - 1)),
      ),
    );
  }
}
