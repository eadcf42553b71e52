import { canOpen, isClue } from '../../engine/cell.js';
import { cellAt, OFF_BOARD } from '../../replay/mouse.js';
import { CELL_UNITS } from '../../replay/recording.js';
import type { Point } from './camera.js';
import { showHold } from './flourishes.js';
import type { BoardView } from './view.js';

/** How far a finger may slip, in CSS pixels, and still be tapping or holding. */
const SLIP = 10;

const VIBRATION_MS = 25;

/** A tap, or a hold if `held`. On a clue both chord. */
export function tap({ page }: BoardView, cell: number, held: boolean): void {
  page.play(page.player.session.moveAt(cell, page.tapFlags.peek() !== held ? 'mark' : 'open'));
}

function spanOf(fingers: Map<number, Point>): Point & { distance: number } {
  const [a, b = a] = fingers.values();
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, distance: Math.hypot(a.x - b.x, a.y - b.y) };
}

/** Fingers and pens. The hold is timed here: iOS never sends a context menu event, and Android may send two. */
export function listenToTouch(view: BoardView, signal: AbortSignal): void {
  const { surface, page } = view;
  const fingers = new Map<number, Point>();
  /** A touch that can still become a tap or a hold. */
  let press: { cell: number; end: () => void } | null = null;

  const endPress = (): void => {
    press?.end();
    press = null;
    page.touched.value = null;
  };

  const startPress = (point: Point): void => {
    const { session, settings } = page.player;
    const { x, y } = view.camera.toBoard(point);
    const cell = cellAt(view.camera.board, x * CELL_UNITS, y * CELL_UNITS);
    if (cell === OFF_BOARD || session.game.over) return;
    const look = session.game.looks[cell];
    const hideRing = isClue(look) ? null : showHold(surface, point, settings.holdTime);
    const timer = setTimeout(() => {
      endPress();
      if (page.player.session !== session) return;
      tap(view, cell, true);
      if (session.game.looks[cell] !== look) navigator.vibrate?.(VIBRATION_MS);
    }, settings.holdTime);
    const end = (): void => {
      clearTimeout(timer);
      hideRing?.();
    };
    press = { cell, end };
    if (canOpen(look)) page.touched.value = cell;
  };

  const down = (event: PointerEvent): void => {
    if (event.pointerType === 'mouse') return;
    // This also stops the browser from repeating the touch as mouse events.
    event.preventDefault();
    surface.setPointerCapture(event.pointerId);
    view.releaseKeyboard();
    endPress();
    fingers.set(event.pointerId, view.pointOf(event));
    if (fingers.size === 1) startPress(view.pointOf(event));
  };

  const move = (event: PointerEvent): void => {
    const from = fingers.get(event.pointerId);
    if (!from) return;
    const to = view.pointOf(event);
    if (press && Math.hypot(to.x - from.x, to.y - from.y) <= SLIP) return;
    endPress();
    const before = spanOf(fingers);
    fingers.set(event.pointerId, to);
    const after = spanOf(fingers);
    if (before.distance > 0 && after.distance > 0) view.camera.zoom(after.distance / before.distance, before);
    view.camera.pan(after.x - before.x, after.y - before.y);
    view.reframe();
  };

  const up = (event: PointerEvent): void => {
    if (!fingers.delete(event.pointerId)) return;
    const tapped = event.type === 'pointerup' ? press : null;
    endPress();
    if (tapped) tap(view, tapped.cell, false);
    // Only now, as making room for the switch can move the board.
    page.touch.value = true;
  };

  surface.addEventListener('pointerdown', down, { signal });
  surface.addEventListener('pointermove', move, { signal });
  surface.addEventListener('pointerup', up, { signal });
  surface.addEventListener('pointercancel', up, { signal });
  // No click may follow a tap: the result's buttons can appear under the finger that ended the game.
  surface.addEventListener('touchend', (event) => event.cancelable && event.preventDefault(), { signal });
}
