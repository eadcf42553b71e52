import { COVERED, isClue } from '../../engine/cell.js';
import type { Camera } from '../camera.js';
import type { Palette } from './palette.js';
import { Tiles } from './tiles.js';

/** A ripple takes this long to reach its farthest cell, and then each cover this long to go. */
const RIPPLE_TRAVEL_MS = 70;
const RIPPLE_FADE_MS = 80;

const ZOOM_REST_MS = 100;

/** Past this many cells, redrawing the view costs less than visiting them. */
const MANY_CELLS = 2000;

/** Draws the board on a canvas: the cells that changed, and those that came into view. */
export class Painter {
  readonly #canvas: HTMLCanvasElement;
  readonly #pen: CanvasRenderingContext2D;
  readonly #tileOf: (cell: number) => number;
  readonly #dirty = new Set<number>();
  /** When each rippling cell's cover starts to go. */
  readonly #ripple = new Map<number, number>();
  #tiles: Tiles | undefined;
  #allDirty = true;
  /** Where the board's corner was last drawn, in device pixels. */
  #left = 0;
  #top = 0;

  constructor(canvas: HTMLCanvasElement, tileOf: (cell: number) => number) {
    this.#canvas = canvas;
    this.#pen = canvas.getContext('2d') as CanvasRenderingContext2D;
    this.#tileOf = tileOf;
  }

  /** Whether another frame is needed. */
  get animating(): boolean {
    return this.#ripple.size > 0;
  }

  touchAll(): void {
    this.#allDirty = true;
    this.#ripple.clear();
  }

  touch(cells: readonly number[]): void {
    if (cells.length + this.#dirty.size > MANY_CELLS) this.touchAll();
    else for (const cell of cells) this.#dirty.add(cell);
  }

  /** The engine lists the cells of a flood in the order that it reached them. */
  ripple(cells: readonly number[], now: number): void {
    if (cells.length < 2 || cells.length > MANY_CELLS) return;
    cells.forEach((cell, at) => {
      if (isClue(this.#tileOf(cell)))
        this.#ripple.set(cell, now + Math.sqrt(at / cells.length) * RIPPLE_TRAVEL_MS);
    });
  }

  paint(camera: Camera, palette: Palette, now: number): void {
    const { ratio } = camera.viewport;
    const size = Math.round(camera.size * ratio);
    const tiles = this.#tilesFor(palette, size);
    const pen = this.#pen;
    const [left, top] = [Math.round(camera.left * ratio), Math.round(camera.top * ratio)];
    const { from, to } = camera.inView();

    const [across, down] = [left - this.#left, top - this.#top];
    [this.#left, this.#top] = [left, top];
    if (this.#allDirty || across !== 0 || down !== 0) {
      const kept = this.#allDirty ? this.#clear(camera) : this.#slide(across, down);
      for (let row = from.row; row < to.row; row++) {
        for (let column = from.column; column < to.column; column++) {
          const [x, y] = [left + column * size, top + row * size];
          if (x >= kept.left && x + size <= kept.right && y >= kept.top && y + size <= kept.bottom) continue;
          if (!this.#allDirty) pen.clearRect(x, y, size, size);
          pen.drawImage(tiles.get(this.#tileOf(camera.cellAt(column, row))), x, y);
        }
      }
      this.#allDirty = false;
    }

    for (const cell of this.#ripple.keys()) this.#dirty.add(cell);
    for (const cell of this.#dirty) {
      const cover = Math.min(1, 1 - (now - (this.#ripple.get(cell) ?? -Infinity)) / RIPPLE_FADE_MS);
      if (cover <= 0) this.#ripple.delete(cell);
      const { column, row } = camera.placeOf(cell);
      if (column < from.column || column >= to.column || row < from.row || row >= to.row) continue;
      const [x, y] = [left + column * size, top + row * size];
      pen.clearRect(x, y, size, size);
      pen.drawImage(tiles.get(this.#tileOf(cell)), x, y);
      if (cover <= 0) continue;
      // The cover is never opaque: a move can be read in the first frame after it.
      pen.globalAlpha = cover * 0.5;
      pen.drawImage(tiles.get(COVERED), x, y);
      pen.globalAlpha = 1;
    }
    this.#dirty.clear();
  }

  #tilesFor(palette: Palette, size: number): Tiles {
    if (this.#tiles?.size === size && this.#tiles.palette === palette) return this.#tiles;
    const tiles = new Tiles(palette, size);
    this.#tiles = tiles;
    this.touchAll();
    // Once a zoom has come to rest, so that no move has to wait for a tile.
    setTimeout(() => this.#tiles === tiles && tiles.prepare(), ZOOM_REST_MS);
    return tiles;
  }

  /** Moves what is drawn, and gives the part of the canvas that is then still right. */
  #slide(across: number, down: number): DOMRect {
    const pen = this.#pen;
    pen.globalCompositeOperation = 'copy';
    pen.drawImage(this.#canvas, across, down);
    pen.globalCompositeOperation = 'source-over';
    return new DOMRect(across, down, this.#canvas.width, this.#canvas.height);
  }

  /** Blanks the canvas at the viewport's size, so that no part of it is still right. */
  #clear({ viewport }: Camera): DOMRect {
    const canvas = this.#canvas;
    const [width, height] = [viewport.width, viewport.height].map((side) =>
      Math.round(side * viewport.ratio),
    );
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    canvas.style.width = `${width / viewport.ratio}px`;
    canvas.style.height = `${height / viewport.ratio}px`;
    this.#pen.clearRect(0, 0, width, height);
    return new DOMRect();
  }
}
