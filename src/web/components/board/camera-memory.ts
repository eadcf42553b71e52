/** Lets a board's zoom and pan outlive a reload of the tab, and a visit to another screen. */
import { untracked } from '@preact/signals';
import * as v from 'valibot';
import type { BoardView } from '../../../board/board.js';
import type { CameraPosition } from '../../../board/camera.js';
import type { Size } from '../../../engine/board.js';
import { saveOnLeaving, tabMap } from '../../platform/tab-state.js';

const cameras = tabMap(
  'cameras',
  v.object({ size: v.string(), zoom: v.nullable(v.number()), x: v.number(), y: v.number() }),
);

const nameOf = ({ width, height }: Size): string => `${width}x${height}`;

/** The position that was kept under this key, if it was kept for a board of this size. */
export function recallCamera(key: string, size: Size): CameraPosition | undefined {
  const kept = untracked(() => cameras.get(key));
  return kept?.size === nameOf(size) ? kept : undefined;
}

export function rememberCamera(key: string, board: BoardView, signal: AbortSignal): void {
  saveOnLeaving(() => {
    const { camera } = board;
    const { zoom, x, y } = camera.position;
    // A board that has no size on the page has no position either.
    if (Number.isFinite(x + y)) cameras.set(key, { size: nameOf(camera.board), zoom, x, y });
  }, signal);
}
