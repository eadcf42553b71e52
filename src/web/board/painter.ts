import { COVERED, isClue } from '../../engine/cell.js';
import type { Camera } from './camera.js';
import type { Palette } from './palette.js';
import { Tiles } from './tiles.js';

/** A ripple takes this long to reach its farthest cell, and then each cover this long to go. */
const RIPPLE_TRAVEL_MS = 70;
const RIPPLE_FADE_MS = 80;

/** Past this many cells, redrawing the view costs less than visiting them. */
const MANY_CELLS = 2000;

/** Draws the board on a canvas: the cells that changed, or those in view when the view did. */
export class Painter {
  readonly #canvas: HTMLCanvasElement;
  readonly #pen: CanvasRenderingContext2D;
  readonly #tileOf: (cell: number) => number;
  readonly #dirty = new Set<number>();
  /** When each rippling cell's cover starts to go. */
  readonly #ripple = new Map<number, number>();
  #tiles: Tiles | undefined;
  #allDirty = true;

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
    if (this.#tiles?.size !== size || this.#tiles.palette !== palette) this.#tiles = new Tiles(palette, size);
    const tiles = this.#tiles;
    const pen = this.#pen;
    const [left, top] = [Math.round(camera.left * ratio), Math.round(camera.top * ratio)];
    const { from, to } = camera.inView();

    if (this.#allDirty) {
      this.#fit(camera);
      pen.clearRect(0, 0, this.#canvas.width, this.#canvas.height);
      for (let row = from.row; row < to.row; row++) {
        for (let column = from.column; column < to.column; column++) {
          const tile = tiles.get(this.#tileOf(camera.cellAt(column, row)));
          pen.drawImage(tile, left + column * size, top + row * size);
        }
      }
      this.#allDirty = false;
      this.#dirty.clear();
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

  #fit({ viewport }: Camera): void {
    const canvas = this.#canvas;
    const [width, height] = [viewport.width, viewport.height].map((side) =>
      Math.round(side * viewport.ratio),
    );
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    canvas.style.width = `${width / viewport.ratio}px`;
    canvas.style.height = `${height / viewport.ratio}px`;
  }
}
