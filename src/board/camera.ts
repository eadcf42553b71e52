import type { Size } from '../engine/board.js';

/** In CSS pixels. The smallest size bounds how many cells can be in view, and so the cost of a frame. */
export const SMALLEST_CELL = 12;
const LARGEST_CELL = 96;
/** Where a board too large to be shown whole starts. */
const WORKING_CELL = 30;

export interface Viewport {
  readonly width: number;
  readonly height: number;
  /** Device pixels to a CSS pixel. */
  readonly ratio: number;
  readonly portrait: boolean;
  /** The room to leave around the board. */
  readonly margin: number;
  /** The largest that a cell is until the player zooms. */
  readonly cellSize: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A cell's place as it is shown, which on a turned board is not its place in the layout. */
export interface Place {
  readonly column: number;
  readonly row: number;
}

/** What the player chose to look at: the zoom, if any, and the board's point in the middle. */
export interface Framing extends Point {
  readonly zoom: number | null;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** Maps between the board and the screen. Cells always start and end on whole device pixels. */
export class Camera {
  readonly board: Size;
  viewport: Viewport;
  /** A wide board is shown a quarter turn clockwise on an upright screen. */
  turned = false;
  columns = 0;
  rows = 0;
  /** The side of a cell. */
  size = 0;

  #zoom: number | null = null;
  #left = 0;
  #top = 0;

  constructor(board: Size, viewport: Viewport, framing?: Framing) {
    this.board = board;
    this.viewport = viewport;
    this.#frame(framing ?? { zoom: null, x: board.width / 2, y: board.height / 2 });
  }

  /** Where the board's top left corner is shown. */
  get left(): number {
    return this.#snap(this.#left);
  }

  get top(): number {
    return this.#snap(this.#top);
  }

  get framing(): Framing {
    return { zoom: this.#zoom, ...this.toBoard(this.#middle()) };
  }

  /** With `steady`, a board that can stay where it is does, as when the result slides in below it. */
  resize(viewport: Viewport, steady: boolean): void {
    const { framing, size } = this;
    const top = this.#top;
    this.viewport = viewport;
    this.#frame(framing);
    if (!steady || size !== this.size) return;
    const spare = viewport.height - viewport.margin - this.rows * size;
    this.#top =
      spare >= viewport.margin ? clamp(top, viewport.margin, spare) : clamp(top, spare, viewport.margin);
  }

  pan(across: number, down: number): void {
    const { width, height } = this.viewport;
    if (!this.#fits(this.columns, width))
      this.#left = this.#confine(this.#left + across, this.columns, width);
    if (!this.#fits(this.rows, height)) this.#top = this.#confine(this.#top + down, this.rows, height);
  }

  /** Zooms by a factor, keeping still the point of the board under `anchor`. */
  zoom(factor: number, anchor: Point = this.#middle()): void {
    const least = Math.max(SMALLEST_CELL, this.#fittingSize());
    const zoom = clamp((this.#zoom ?? this.size) * factor, least, LARGEST_CELL);
    const before = this.size;
    this.#zoom = zoom === this.#restingSize() ? null : zoom;
    this.#measure();
    const grown = this.size / before;
    this.#moveTo(anchor.x - (anchor.x - this.#left) * grown, anchor.y - (anchor.y - this.#top) * grown);
  }

  /** Pans as little as will show the cell and its neighbours. */
  reveal(cell: number): void {
    const { x, y } = this.cornerOf(cell);
    const shift = (at: number, room: number): number => {
      const spare = Math.min(this.size + this.viewport.margin, (room - this.size) / 2);
      return clamp(at, spare, room - this.size - spare) - at;
    };
    this.pan(shift(x, this.viewport.width), shift(y, this.viewport.height));
  }

  placeOf(cell: number): Place {
    const { width, height } = this.board;
    const [column, row] = [cell % width, Math.floor(cell / width)];
    return this.turned ? { column: height - 1 - row, row: column } : { column, row };
  }

  cellAt(column: number, row: number): number {
    const { width, height } = this.board;
    return this.turned ? (height - 1 - column) * width + row : row * width + column;
  }

  cornerOf(cell: number): Point {
    const { column, row } = this.placeOf(cell);
    return { x: this.left + column * this.size, y: this.top + row * this.size };
  }

  /** A point on the screen, in cells from the layout's top left corner. */
  toBoard({ x, y }: Point): Point {
    const [across, down] = [(x - this.left) / this.size, (y - this.top) / this.size];
    // The nudge keeps a cell's first pixel inside that cell when the axis is reversed.
    return this.turned ? { x: down, y: this.board.height - across - 1e-9 } : { x: across, y: down };
  }

  /** The first places in view, and those just past the last. */
  inView(): { from: Place; to: Place } {
    const { width, height } = this.viewport;
    const place = (x: number, y: number, round: (value: number) => number): Place => ({
      column: clamp(round((x - this.left) / this.size), 0, this.columns),
      row: clamp(round((y - this.top) / this.size), 0, this.rows),
    });
    return { from: place(0, 0, Math.floor), to: place(width, height, Math.ceil) };
  }

  #frame({ zoom, x, y }: Framing): void {
    const { width, height } = this.board;
    this.turned = this.viewport.portrait && width > height && width * 40 > this.viewport.width;
    [this.columns, this.rows] = this.turned ? [height, width] : [width, height];
    this.#zoom = zoom;
    this.#measure();
    const [across, down] = this.turned ? [height - y, x] : [x, y];
    const middle = this.#middle();
    this.#moveTo(middle.x - across * this.size, middle.y - down * this.size);
  }

  #fittingSize(): number {
    const { width, height, margin, cellSize } = this.viewport;
    return Math.min((width - 2 * margin) / this.columns, (height - 2 * margin) / this.rows, cellSize);
  }

  /** A board that nearly fits is shown as small as allowed, and a far larger one at a size to play at. */
  #restingSize(): number {
    const fitting = this.#fittingSize();
    if (fitting >= SMALLEST_CELL * 0.75) return Math.max(fitting, SMALLEST_CELL);
    return Math.min(WORKING_CELL, this.viewport.cellSize);
  }

  #measure(): void {
    const { ratio } = this.viewport;
    const size = this.#zoom === null ? this.#restingSize() : clamp(this.#zoom, SMALLEST_CELL, LARGEST_CELL);
    this.size = Math.floor(size * ratio + 1e-6) / ratio;
  }

  #moveTo(left: number, top: number): void {
    this.#left = this.#confine(left, this.columns, this.viewport.width);
    this.#top = this.#confine(top, this.rows, this.viewport.height);
  }

  #fits(cells: number, room: number): boolean {
    return cells * this.size + 2 * this.viewport.margin <= room + 1e-3;
  }

  #confine(offset: number, cells: number, room: number): number {
    const { margin } = this.viewport;
    const spare = room - cells * this.size;
    return this.#fits(cells, room) ? spare / 2 : clamp(offset, spare - margin, margin);
  }

  #middle(): Point {
    return { x: this.viewport.width / 2, y: this.viewport.height / 2 };
  }

  #snap(length: number): number {
    return Math.round(length * this.viewport.ratio) / this.viewport.ratio;
  }
}
