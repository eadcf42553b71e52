/** Fingers and pens: a drag pans and a pinch zooms. Until a finger moves, `presses.ts` decides what it does. */
import type { Point } from '../camera.js';
import type { BoardDisplay } from '../display.js';
import { Presses } from './presses.js';

/** How far a finger may slip, in CSS pixels, and still be tapping or holding. */
const TOUCH_SLOP = 10;
/** Two fingers may slip less, so that a slight pinch is not taken for two taps. */
const TWO_FINGER_SLOP = 5;

/** The midpoint of the first two fingers and the distance between them, which is 0 for one finger. */
function spanOf(fingers: Map<number, Point>): Point & { distance: number } {
  const [a, b = a] = fingers.values();
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, distance: Math.hypot(a.x - b.x, a.y - b.y) };
}

export function listenToTouch(display: BoardDisplay, signal: AbortSignal): void {
  const { surface } = display.elements;
  const fingers = new Map<number, Point>();
  const presses = new Presses(display);

  surface.addEventListener('pointerdown', (event) => {
    if (event.pointerType === 'mouse') return;
    // This also stops the browser from repeating the touch as mouse events.
    event.preventDefault();
    surface.setPointerCapture(event.pointerId);
    display.switchToPointer();
    const point = display.pointOf(event);
    const mayPress = fingers.size === 0 || (fingers.size === 1 && presses.pending);
    fingers.set(event.pointerId, point);
    display.touched = true;
    if (mayPress && !display.config.panOnly) presses.start(event.pointerId, point);
    else presses.cancel();
  });

  surface.addEventListener('pointermove', (event) => {
    const from = fingers.get(event.pointerId);
    if (!from) return;
    const to = display.pointOf(event);
    const slop = fingers.size > 1 ? TWO_FINGER_SLOP : TOUCH_SLOP;
    if (presses.pending && Math.hypot(to.x - from.x, to.y - from.y) <= slop) return;
    presses.cancel();
    const before = spanOf(fingers);
    fingers.set(event.pointerId, to);
    const after = spanOf(fingers);
    if (before.distance > 0 && after.distance > 0) display.zoom(after.distance / before.distance, before);
    display.pan(after.x - before.x, after.y - before.y);
  });

  // The capture is lost in any case, even if the page has kept the release from the board.
  for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
    surface.addEventListener(type, ({ pointerId }) => {
      if (!fingers.delete(pointerId)) return;
      display.touched = fingers.size > 0;
      if (type === 'pointerup') presses.lift(pointerId);
      else presses.cancel();
    });
  }
  // No click may follow a tap: the page may have put a button under the finger in answer to it.
  surface.addEventListener('touchend', (event) => {
    if (event.cancelable) event.preventDefault();
  });
  signal.addEventListener('abort', () => presses.cancel());
}
