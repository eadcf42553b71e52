/** Places the two elements that move with the cells: the frame around the board, and the halo of the fatal mine. */
import type { ReadonlyCamera } from '../camera.js';

/** How far the frame may reach out of view, in CSS pixels. A browser cannot draw one as large as a huge board. */
const FRAME_OVERHANG = 40;

export function placeFrame(frame: HTMLElement, { left, top, width, height, viewport }: ReadonlyCamera): void {
  const gaps = [top, viewport.width - left - width, viewport.height - top - height, left];
  frame.style.inset = gaps.map((gap) => `${Math.max(gap, -FRAME_OVERHANG)}px`).join(' ');
}

export function placeHalo(halo: HTMLElement, camera: ReadonlyCamera, fatal: number | undefined): void {
  halo.hidden = fatal === undefined;
  if (fatal === undefined) return;
  const { x, y } = camera.cornerOf(fatal);
  const side = camera.cellSize;
  halo.style.cssText = `left: ${x}px; top: ${y}px; width: ${side}px; height: ${side}px`;
}
