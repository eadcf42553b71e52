/**
 * Draws every cell in view by copying the tiles' pixels into one image. For small cells that is about ten times as
 * fast as a `drawImage` for each, whose cost hardly depends on its size.
 */
import type { ReadonlyCamera } from '../camera.js';
import type { Tiles } from './tiles.js';

/** Copying costs by the pixel, so `drawImage` is faster for a few large tiles on a large canvas. In device pixels. */
const SMALL_TILE = 32;
const SMALL_CANVAS = 1_500_000;

let readsPixels: boolean | undefined;

/** A browser that resists fingerprinting may answer `getImageData` with noise. */
function canReadPixels(): boolean {
  const pen = new OffscreenCanvas(4, 4).getContext('2d', { willReadFrequently: true });
  if (!pen) return false;
  pen.fillStyle = '#f0f';
  pen.fillRect(0, 0, 4, 4);
  return pen.getImageData(0, 0, 4, 4).data.every((byte, at) => byte === (at % 4 === 1 ? 0 : 255));
}

export function suitsPixelCopy({ width, height }: HTMLCanvasElement, { size }: Tiles): boolean {
  if (size > SMALL_TILE && width * height > SMALL_CANVAS) return false;
  readsPixels ??= canReadPixels();
  return readsPixels;
}

/** It is kept from frame to frame, as it takes megabytes. */
let image = new Uint32Array();

function copyTile(tile: Uint32Array, size: number, target: Uint32Array, corner: number, width: number): void {
  for (let from = 0, to = corner; from < tile.length; from += size, to += width) {
    for (let x = 0; x < size; x++) target[to + x] = tile[from + x];
  }
}

export function copyPixels(
  context: CanvasRenderingContext2D,
  camera: ReadonlyCamera,
  tiles: Tiles,
  tileOf: (cell: number) => number,
): void {
  const { size } = tiles;
  const { from, to } = camera.inView();
  const [width, height] = [(to.column - from.column) * size, (to.row - from.row) * size];
  if (width * height === 0) return;
  if (image.length < width * height) image = new Uint32Array(Math.ceil(width * height * 1.2));
  const target = image;
  for (let row = from.row; row < to.row; row++) {
    for (let column = from.column; column < to.column; column++) {
      const pixels = tiles.pixelsOf(tileOf(camera.cellAt(column, row)));
      copyTile(pixels, size, target, ((row - from.row) * width + column - from.column) * size, width);
    }
  }
  context.putImageData(
    new ImageData(new Uint8ClampedArray(target.buffer, 0, width * height * 4), width),
    camera.toDevicePixels(camera.left) + from.column * size,
    camera.toDevicePixels(camera.top) + from.row * size,
  );
}
