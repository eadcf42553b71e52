/** Fingers and pens: a tap or a hold acts on a cell, a drag pans, and a pinch zooms. */
import { isClue } from '../../engine/cell.js';
import type { Point } from '../camera.js';
import type { BoardDisplay } from '../display.js';
import { showHoldRing } from '../drawing/effects.js';

/** How far a finger may slip, in CSS pixels, and still be tapping or holding. */
const TOUCH_SLOP = 10;

const VIBRATION_MS = 25;

/** Ends the press of one finger on a cell. Only the first call has any effect. */
type EndPress = (ending: 'tap' | 'hold' | 'cancel') => void;

/** The hold is timed here, because iOS never sends a context menu event and Android may send two. */
function startPress(display: BoardDisplay, cell: number, point: Point): EndPress {
  const { lookOf, holdTime, onHold, onTouch } = display.config;
  const look = lookOf(cell);
  let ended = false;
  const end: EndPress = (ending) => {
    if (ended) return;
    ended = true;
    clearTimeout(timer);
    ring?.remove();
    onTouch?.(null);
    if (ending === 'tap') display.config.onTap?.(cell);
    // A hold that began on one picture must not act on the next, such as a new game.
    if (ending !== 'hold' || display.config.lookOf !== lookOf) return;
    onHold?.(cell);
    if (lookOf(cell) !== look) navigator.vibrate?.(VIBRATION_MS);
  };
  const timer = onHold && setTimeout(() => end('hold'), holdTime);
  const ring = onHold && !isClue(look) ? showHoldRing(display.elements.surface, point, holdTime) : null;
  onTouch?.(cell);
  return end;
}

/** The midpoint of the first two fingers and the distance between them, which is 0 for one finger. */
function spanOf(fingers: Map<number, Point>): Point & { distance: number } {
  const [a, b = a] = fingers.values();
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, distance: Math.hypot(a.x - b.x, a.y - b.y) };
}

export function listenToTouch(display: BoardDisplay, signal: AbortSignal): void {
  const { surface } = display.elements;
  const fingers = new Map<number, Point>();
  let press: EndPress | null = null;
  const endPress: EndPress = (ending) => {
    press?.(ending);
    press = null;
  };

  surface.addEventListener('pointerdown', (event) => {
    if (event.pointerType === 'mouse') return;
    // This also stops the browser from repeating the touch as mouse events.
    event.preventDefault();
    surface.setPointerCapture(event.pointerId);
    display.switchToPointer();
    endPress('cancel');
    const point = display.pointOf(event);
    const cell = display.camera.cellUnder(point);
    fingers.set(event.pointerId, point);
    if (fingers.size === 1 && cell !== null && !display.config.panOnly)
      press = startPress(display, cell, point);
  });

  surface.addEventListener('pointermove', (event) => {
    const from = fingers.get(event.pointerId);
    if (!from) return;
    const to = display.pointOf(event);
    if (press && Math.hypot(to.x - from.x, to.y - from.y) <= TOUCH_SLOP) return;
    endPress('cancel');
    const before = spanOf(fingers);
    fingers.set(event.pointerId, to);
    const after = spanOf(fingers);
    if (before.distance > 0 && after.distance > 0) display.zoom(after.distance / before.distance, before);
    display.pan(after.x - before.x, after.y - before.y);
  });

  surface.addEventListener('pointerup', ({ pointerId }) => {
    if (fingers.delete(pointerId)) endPress('tap');
  });
  surface.addEventListener('pointercancel', ({ pointerId }) => {
    if (fingers.delete(pointerId)) endPress('cancel');
  });
  // No click may follow a tap: the page may have put a button under the finger in answer to it.
  surface.addEventListener('touchend', (event) => {
    if (event.cancelable) event.preventDefault();
  });
  signal.addEventListener('abort', () => endPress('cancel'));
}
