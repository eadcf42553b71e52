/** Measures the area of the page in which a board is shown, and how the board lies in it. */
import { clamp } from '../engine/clamp.js';
import type { Point, ReadonlyCamera, Viewport } from './camera.js';
import type { BoardBox, BoardConfig } from './config.js';

/** The space around an inline board, and around any board in a small window, in CSS pixels. */
export const NARROW_MARGIN = 7;

/** The space that is left around a board, in CSS pixels. */
export function boardMargin(): number {
  return Math.min(innerWidth, innerHeight) < 500 ? NARROW_MARGIN : 14;
}

export function viewportOf(
  { width, height }: DOMRect,
  { maxCellSize, panOnly, neverTurned, inline }: BoardConfig,
): Viewport {
  return {
    width,
    height,
    maxCellSize,
    keepWhole: panOnly,
    pixelRatio: devicePixelRatio,
    portrait: !neverTurned && innerHeight > innerWidth,
    margin: inline ? NARROW_MARGIN : boardMargin(),
  };
}

/** How far a resize has moved a box's top left corner. Any movement beyond the change of size is the page scrolling. */
export function cornerShift(before: DOMRect, after: DOMRect): Point {
  const along = (moved: number, shrunk: number): number =>
    clamp(moved, Math.min(0, shrunk), Math.max(0, shrunk));
  return {
    x: along(after.x - before.x, before.width - after.width),
    y: along(after.y - before.y, before.height - after.height),
  };
}

/** Dragging the window to another screen changes the pixel ratio and nothing else. */
export function onPixelRatioChange(listener: () => void, signal: AbortSignal): void {
  const changed = (): void => {
    listener();
    onPixelRatioChange(listener, signal);
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, {
    signal,
    once: true,
  });
}

export function boxOf(camera: ReadonlyCamera): BoardBox {
  const { left, top, width, height, viewport, cellSize } = camera;
  const [hiddenLeft, hiddenTop] = [Math.max(0, -left), Math.max(0, -top)];
  return {
    turned: camera.turned,
    cellSize,
    zoomed: camera.position.zoom !== null,
    fits: width <= viewport.width && height <= viewport.height,
    inView: {
      left: hiddenLeft / cellSize,
      top: hiddenTop / cellSize,
      width: (Math.min(width, viewport.width - left) - hiddenLeft) / cellSize,
      height: (Math.min(height, viewport.height - top) - hiddenTop) / cellSize,
    },
    width: Math.min(width, viewport.width),
    spaceBeside: Math.max(0, viewport.width - left - width - viewport.margin),
    spaceBelow: Math.max(0, viewport.height - top - height - viewport.margin),
  };
}
