/**
 * A 2D camera: it maps between the board's cells and the pixels of the viewport, and does the panning and zooming.
 * Lengths are in CSS pixels, but cells always start and end on whole device pixels, so that they are sharp.
 */
import type { Size } from '../engine/board.js';
import { clamp } from '../engine/clamp.js';

/**
 * The smallest size bounds how many cells can be in view, and so the cost of a frame.
 * @internal Exported for the tests.
 */
export const SMALLEST_CELL = 12;
const LARGEST_CELL = 96;
/** A board that would fit with cells of this size is not treated as a large one. */
const SMALLEST_FITTED_CELL = 9;
/** The size of the cells on a board that is far too large to be shown whole, until the player zooms. */
const LARGE_BOARD_CELL = 30;
/** On an upright screen, a wide board is turned if its cells would otherwise be smaller than this. */
const SMALLEST_UNTURNED_CELL = 40;

/** The area in which the board is shown. */
export interface Viewport {
  readonly width: number;
  readonly height: number;
  /** Device pixels to a CSS pixel. */
  readonly pixelRatio: number;
  readonly portrait: boolean;
  /** The space to leave around the board. */
  readonly margin: number;
  /** The largest that a cell is until the player zooms. */
  readonly maxCellSize: number;
  /** Whether it matters more that the whole board is in view than that its cells stay in place and are easy to hit. */
  readonly keepWhole?: boolean;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A cell's column and row as it is shown, from 0. On a turned board they are not those of the layout. */
export interface Place {
  readonly column: number;
  readonly row: number;
}

/** The point of the board that is in the middle of the viewport, in cells. */
export interface CameraPosition extends Point {
  /** The cell size that the player has zoomed to, or null for the default. */
  readonly zoom: number | null;
}

/** Where a cell is shown. A turned board is a quarter turn clockwise from its layout. */
export function placeOf(cell: number, { width, height }: Size, turned: boolean): Place {
  const [column, row] = [cell % width, Math.floor(cell / width)];
  return turned ? { column: height - 1 - row, row: column } : { column, row };
}

export type ReadonlyCamera = Readonly<Omit<Camera, 'fit' | 'crop' | 'pan' | 'zoom' | 'reveal'>>;

export class Camera {
  readonly board: Size;
  viewport: Viewport;
  /** Whether the board is shown a quarter turn clockwise. */
  turned = false;
  columns = 0;
  rows = 0;
  cellSize = 0;

  /** The cell size until the player zooms. It is chosen when the board is fitted, and a crop leaves it alone. */
  #defaultCellSize = 0;
  #zoom: number | null = null;
  #left = 0;
  #top = 0;

  constructor(board: Size, viewport: Viewport, position?: CameraPosition) {
    this.board = board;
    this.viewport = viewport;
    this.#lookAt(position ?? { zoom: null, x: board.width / 2, y: board.height / 2 });
  }

  /** `left`, `top`, `width` and `height` are the box of the whole board, which can be larger than the viewport. */
  get left(): number {
    return this.toDevicePixels(this.#left) / this.viewport.pixelRatio;
  }

  get top(): number {
    return this.toDevicePixels(this.#top) / this.viewport.pixelRatio;
  }

  get width(): number {
    return this.columns * this.cellSize;
  }

  get height(): number {
    return this.rows * this.cellSize;
  }

  get position(): CameraPosition {
    return { zoom: this.#zoom, ...this.toBoard(this.#middle()) };
  }

  /** How far the board and its margin reach out of view on each side, which is how far it can be panned. */
  get overflow(): Record<'left' | 'top' | 'right' | 'bottom', number> {
    const { width, height, margin } = this.viewport;
    return {
      left: Math.max(0, margin - this.#left),
      top: Math.max(0, margin - this.#top),
      right: Math.max(0, this.#left + this.width + margin - width),
      bottom: Math.max(0, this.#top + this.height + margin - height),
    };
  }

  /** Sizes, turns and centres the board for a new viewport. A zoomed board keeps its zoom and its middle. */
  fit(viewport: Viewport): void {
    const { position } = this;
    this.viewport = viewport;
    this.#lookAt(position);
  }

  /**
   * Cuts or extends the view, and leaves each cell where it is on the screen. `shift` is how far the viewport's top
   * left corner has moved. With `keepWhole`, a board that is not zoomed slides or shrinks if it would be cut.
   */
  crop(viewport: Viewport, shift: Point = { x: 0, y: 0 }): void {
    this.viewport = viewport;
    this.#left -= shift.x;
    this.#top -= shift.y;
    const fitting = this.#fittingCellSize();
    if (!viewport.keepWhole || this.#zoom !== null || fitting < SMALLEST_FITTED_CELL) return;
    if (fitting < this.cellSize) this.fit(viewport);
    const { left, top, right, bottom } = this.overflow;
    this.pan(left - right, top - bottom);
  }

  /** Pans only as far as will show what is out of view. */
  pan(across: number, down: number): void {
    const { left, top, right, bottom } = this.overflow;
    this.#left += clamp(across, -right, left);
    this.#top += clamp(down, -bottom, top);
  }

  /** Zooms by a factor, keeping still the point of the board under `anchor`. */
  zoom(factor: number, anchor: Point = this.#middle()): void {
    const zoom = clamp((this.#zoom ?? this.#defaultCellSize) * factor, this.#leastCellSize(), LARGEST_CELL);
    const before = this.cellSize;
    this.#setZoom(zoom === this.#defaultCellSize ? null : zoom);
    const grown = this.cellSize / before;
    if (grown === 1) return;
    this.#moveTo(anchor.x - (anchor.x - this.#left) * grown, anchor.y - (anchor.y - this.#top) * grown);
  }

  /**
   * Pans as little as will show the cells, and around them a border of neighbours where there is room.
   * If they do not fit in the view together, the first has priority.
   */
  reveal(cells: readonly number[]): void {
    if (cells.length === 0) return;
    const { cellSize, viewport } = this;
    const corners = cells.map((cell) => this.cornerOf(cell));
    const shift = (axis: keyof Point, space: number): number => {
      const offsets = corners.map((corner) => corner[axis]);
      const fit = Math.max(...offsets) - Math.min(...offsets) + cellSize <= space;
      const [first, last] = fit ? [Math.min(...offsets), Math.max(...offsets)] : [offsets[0], offsets[0]];
      const length = last - first + cellSize;
      const spare = Math.min(cellSize + viewport.margin, (space - length) / 2);
      return clamp(first, spare, space - length - spare) - first;
    };
    this.pan(shift('x', viewport.width), shift('y', viewport.height));
  }

  placeOf(cell: number): Place {
    return placeOf(cell, this.board, this.turned);
  }

  cellAt(column: number, row: number): number {
    const { width, height } = this.board;
    return this.turned ? (height - 1 - column) * width + row : row * width + column;
  }

  /** The cell that is shown so many columns and rows from this one, stopping at the edges of the board. */
  stepFrom(cell: number, across: number, down: number): number {
    const { column, row } = this.placeOf(cell);
    return this.cellAt(clamp(column + across, 0, this.columns - 1), clamp(row + down, 0, this.rows - 1));
  }

  /** Where a cell's top left corner is in the viewport. */
  cornerOf(cell: number): Point {
    const { column, row } = this.placeOf(cell);
    return { x: this.left + column * this.cellSize, y: this.top + row * this.cellSize };
  }

  /** The cell under a point of the viewport, or null beside the board. */
  cellUnder(point: Point): number | null {
    const { width, height } = this.board;
    const { x, y } = this.toBoard(point);
    return x >= 0 && y >= 0 && x < width && y < height ? Math.floor(y) * width + Math.floor(x) : null;
  }

  /** Converts a point of the viewport to cells from the layout's top left corner. */
  toBoard({ x, y }: Point): Point {
    const [across, down] = [(x - this.left) / this.cellSize, (y - this.top) / this.cellSize];
    // The nudge keeps a cell's first pixel inside that cell when the axis is reversed.
    return this.turned ? { x: down, y: this.board.height - across - 1e-9 } : { x: across, y: down };
  }

  /** The inverse of `toBoard`. */
  toViewport({ x, y }: Point): Point {
    const [across, down] = this.turned ? [this.board.height - y, x] : [x, y];
    return { x: this.left + across * this.cellSize, y: this.top + down * this.cellSize };
  }

  toDevicePixels(length: number): number {
    return Math.round(length * this.viewport.pixelRatio);
  }

  /** The first place in view, and the one just past the last. */
  inView(): { from: Place; to: Place } {
    const { width, height } = this.viewport;
    const place = (x: number, y: number, round: (value: number) => number): Place => ({
      column: clamp(round((x - this.left) / this.cellSize), 0, this.columns),
      row: clamp(round((y - this.top) / this.cellSize), 0, this.rows),
    });
    return { from: place(0, 0, Math.floor), to: place(width, height, Math.ceil) };
  }

  /** Visits each cell in view, with its top left corner in device pixels. */
  forEachInView(visit: (cell: number, x: number, y: number) => void): void {
    const [left, top] = [this.toDevicePixels(this.left), this.toDevicePixels(this.top)];
    const side = this.toDevicePixels(this.cellSize);
    const { from, to } = this.inView();
    for (let row = from.row; row < to.row; row++) {
      for (let column = from.column; column < to.column; column++) {
        visit(this.cellAt(column, row), left + column * side, top + row * side);
      }
    }
  }

  /** Whether any part of the cell is in view. */
  shows(cell: number): boolean {
    const { x, y } = this.cornerOf(cell);
    return Math.min(x, y) > -this.cellSize && x < this.viewport.width && y < this.viewport.height;
  }

  showsAllOf(cell: number): boolean {
    const { x, y } = this.cornerOf(cell);
    const { width, height } = this.viewport;
    return Math.min(x, y, width - x - this.cellSize, height - y - this.cellSize) > -1e-6;
  }

  middleCell(): number {
    const { from, to } = this.inView();
    return this.cellAt(Math.floor((from.column + to.column) / 2), Math.floor((from.row + to.row) / 2));
  }

  #lookAt({ zoom, x, y }: CameraPosition): void {
    const { width, height } = this.board;
    const cramped = width * SMALLEST_UNTURNED_CELL > this.viewport.width;
    this.turned = this.viewport.portrait && width > height && cramped;
    [this.columns, this.rows] = this.turned ? [height, width] : [width, height];
    this.#defaultCellSize = this.#chooseCellSize();
    this.#setZoom(zoom !== null && zoom > this.#fittingCellSize() ? zoom : null);
    const [across, down] = this.turned ? [height - y, x] : [x, y];
    const middle = this.#middle();
    this.#moveTo(middle.x - across * this.cellSize, middle.y - down * this.cellSize);
  }

  #fittingCellSize(): number {
    const { width, height, margin, maxCellSize } = this.viewport;
    return Math.min((width - 2 * margin) / this.columns, (height - 2 * margin) / this.rows, maxCellSize);
  }

  /** A board that nearly fits is shown as small as allowed, and a far larger one at a size to play at. */
  #chooseCellSize(): number {
    const fitting = this.#fittingCellSize();
    if (fitting < SMALLEST_FITTED_CELL) return Math.min(LARGE_BOARD_CELL, this.viewport.maxCellSize);
    return this.viewport.keepWhole ? fitting : Math.max(fitting, SMALLEST_CELL);
  }

  #leastCellSize(): number {
    return Math.min(this.#defaultCellSize, Math.max(SMALLEST_CELL, this.#fittingCellSize()));
  }

  #setZoom(zoom: number | null): void {
    const { pixelRatio } = this.viewport;
    const size = zoom === null ? this.#defaultCellSize : clamp(zoom, this.#leastCellSize(), LARGEST_CELL);
    this.#zoom = zoom;
    this.cellSize = Math.floor(size * pixelRatio + 1e-6) / pixelRatio;
  }

  #moveTo(left: number, top: number): void {
    this.#left = this.#confine(left, this.width, this.viewport.width);
    this.#top = this.#confine(top, this.height, this.viewport.height);
  }

  /** Centres a length that fits, and keeps the ends of a longer one from coming further in than the margin. */
  #confine(offset: number, length: number, space: number): number {
    const { margin } = this.viewport;
    const spare = space - length;
    return spare >= 2 * margin ? spare / 2 : clamp(offset, spare - margin, margin);
  }

  #middle(): Point {
    return { x: this.viewport.width / 2, y: this.viewport.height / 2 };
  }
}
