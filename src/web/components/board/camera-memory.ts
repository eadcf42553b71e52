/** Lets a board's zoom and pan outlive a reload of the tab, and a visit to another screen. */
import type { BoardView } from '../../../board/board.js';
import type { CameraPosition } from '../../../board/camera.js';
import type { Size } from '../../../engine/board.js';
import { recall, remember } from '../../platform/tab-state.js';

const nameOf = ({ width, height }: Size): string => `${width}x${height}`;

/** The position that was kept under this key, if it was kept for a board of this size. */
export function recallCamera(key: string, size: Size): CameraPosition | undefined {
  const [name, zoom, x, y] = recall(`camera ${key}`)?.split(' ') ?? [];
  const known = name === nameOf(size) && Number.isFinite(Number(x) + Number(y));
  return known ? { zoom: Number(zoom) || null, x: Number(x), y: Number(y) } : undefined;
}

/** Keeps the camera's position whenever the tab is hidden or closed, and when the signal aborts. */
export function rememberCamera(key: string, board: BoardView, signal: AbortSignal): void {
  const save = (): void => {
    const { zoom, x, y } = board.camera.position;
    remember(`camera ${key}`, [nameOf(board.camera.board), zoom, x, y].join(' '));
  };
  document.addEventListener('visibilitychange', save, { signal });
  addEventListener('pagehide', save, { signal });
  signal.addEventListener('abort', save);
}
