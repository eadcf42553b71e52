/**
 * Draws the cells on a canvas by copying ready-made tiles. It draws only the dirty cells, and when the camera pans it
 * shifts the picture and draws only the cells that have come into view.
 */
import { COVERED, isClue } from '../../engine/cell.js';
import type { Point, ReadonlyCamera } from '../camera.js';
import type { Palette } from './palette.js';
import { copyPixels, suitsPixelCopy } from './pixel-copy.js';
import { Tiles } from './tiles.js';

/** A ripple takes this long to reach its farthest cell, and then each cover takes this long to fade. */
const RIPPLE_TRAVEL_MS = 70;
const RIPPLE_FADE_MS = 80;

/** A zoom that has not changed for this long is taken to have ended. */
const ZOOM_REST_MS = 100;

/** Past this many dirty cells, drawing the whole view costs less than visiting them. */
const MANY_CELLS = 2000;

/** Blanks a canvas, and makes it as large as the viewport, with a pixel for each device pixel. */
export function resetCanvas(context: CanvasRenderingContext2D, camera: ReadonlyCamera): void {
  const { canvas } = context;
  const { viewport } = camera;
  for (const side of ['width', 'height'] as const) {
    const pixels = camera.toDevicePixels(viewport[side]);
    if (canvas[side] !== pixels) canvas[side] = pixels;
    canvas.style[side] = `${pixels / viewport.pixelRatio}px`;
  }
  context.resetTransform();
  context.clearRect(0, 0, canvas.width, canvas.height);
}

export class Painter {
  readonly #context: CanvasRenderingContext2D;
  readonly #tileOf: (cell: number) => number;
  readonly #dirty = new Set<number>();
  /** The time at which each rippling cell's cover starts to fade. */
  readonly #fadeStarts = new Map<number, number>();
  #tiles: Tiles | undefined;
  #allDirty = true;
  /** Where the board's corner was last drawn, in device pixels. */
  #corner: Point = { x: 0, y: 0 };

  constructor(canvas: HTMLCanvasElement, tileOf: (cell: number) => number) {
    this.#context = canvas.getContext('2d') as CanvasRenderingContext2D;
    this.#tileOf = tileOf;
  }

  /** Whether another frame is needed. */
  get animating(): boolean {
    return this.#fadeStarts.size > 0;
  }

  invalidateAll(): void {
    this.#allDirty = true;
    this.#fadeStarts.clear();
  }

  invalidate(cells: readonly number[]): void {
    if (cells.length + this.#dirty.size > MANY_CELLS) this.invalidateAll();
    else for (const cell of cells) this.#dirty.add(cell);
  }

  /** Fades the covers of newly opened cells one after another. A flood lists its cells from the middle outwards. */
  startRipple(cells: readonly number[], now: number): void {
    if (cells.length < 2 || cells.length > MANY_CELLS) return;
    cells.forEach((cell, index) => {
      const delay = Math.sqrt(index / cells.length) * RIPPLE_TRAVEL_MS;
      if (isClue(this.#tileOf(cell))) this.#fadeStarts.set(cell, now + delay);
    });
  }

  /** The tiles for the camera's zoom. When they are new, every cell is dirty. */
  tilesFor(camera: ReadonlyCamera, palette: Palette): Tiles {
    const size = camera.toDevicePixels(camera.cellSize);
    if (this.#tiles?.size === size && this.#tiles.palette === palette) return this.#tiles;
    const tiles = new Tiles(palette, size);
    this.#tiles = tiles;
    this.invalidateAll();
    // The tiles that are not in view yet are drawn once the zoom has ended, so that no move has to wait for one.
    setTimeout(() => {
      if (this.#tiles === tiles) tiles.drawAhead();
    }, ZOOM_REST_MS);
    return tiles;
  }

  paint(camera: ReadonlyCamera, tiles: Tiles, now: number): void {
    const corner = { x: camera.toDevicePixels(camera.left), y: camera.toDevicePixels(camera.top) };
    const moved = { x: corner.x - this.#corner.x, y: corner.y - this.#corner.y };
    if (this.#allDirty) {
      resetCanvas(this.#context, camera);
      if (suitsPixelCopy(this.#context.canvas, tiles)) copyPixels(this.#context, camera, tiles, this.#tileOf);
      else camera.forEachInView((cell, x, y) => this.#context.drawImage(tiles.get(this.#tileOf(cell)), x, y));
    } else if (moved.x !== 0 || moved.y !== 0) this.#shift(camera, tiles, moved);
    this.#allDirty = false;
    this.#corner = corner;
    this.#paintDirty(camera, tiles, now);
  }

  #shift(camera: ReadonlyCamera, tiles: Tiles, by: Point): void {
    const context = this.#context;
    context.globalCompositeOperation = 'copy';
    context.drawImage(context.canvas, by.x, by.y);
    context.globalCompositeOperation = 'source-over';
    const lastX = by.x + context.canvas.width - tiles.size;
    const lastY = by.y + context.canvas.height - tiles.size;
    camera.forEachInView((cell, x, y) => {
      const wasShiftedWhole = x >= by.x && x <= lastX && y >= by.y && y <= lastY;
      if (!wasShiftedWhole) this.#replace(tiles.get(this.#tileOf(cell)), x, y);
    });
  }

  #paintDirty(camera: ReadonlyCamera, tiles: Tiles, now: number): void {
    const context = this.#context;
    for (const cell of this.#fadeStarts.keys()) this.#dirty.add(cell);
    for (const cell of this.#dirty) {
      const cover = Math.min(1, 1 - (now - (this.#fadeStarts.get(cell) ?? -Infinity)) / RIPPLE_FADE_MS);
      if (cover <= 0) this.#fadeStarts.delete(cell);
      if (!camera.shows(cell)) continue;
      const corner = camera.cornerOf(cell);
      const [x, y] = [camera.toDevicePixels(corner.x), camera.toDevicePixels(corner.y)];
      this.#replace(tiles.get(this.#tileOf(cell)), x, y);
      if (cover <= 0) continue;
      // The cover is never opaque, so that a move can be read in the first frame after it.
      context.globalAlpha = cover * 0.5;
      context.drawImage(tiles.get(COVERED), x, y);
      context.globalAlpha = 1;
    }
    this.#dirty.clear();
  }

  #replace(tile: ImageBitmap, x: number, y: number): void {
    this.#context.clearRect(x, y, tile.width, tile.height);
    this.#context.drawImage(tile, x, y);
  }
}
