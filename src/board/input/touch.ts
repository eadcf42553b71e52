/** Panning and zooming any board, by wheel and by fingers. */
import { OFF_BOARD } from '../../replay/mouse.js';
import type { Point } from '../camera.js';
import type { Stage } from '../display.js';

/** How far a finger may slip, in CSS pixels, and still be tapping or holding. */
const SLIP = 10;

const PIXELS_A_LINE = 32;

/** A touch that can still become a tap. It ends when the finger lifts or strays, or another joins it. */
export type Press = (tapped: boolean) => void;

function spanOf(fingers: Map<number, Point>): Point & { distance: number } {
  const [a, b = a] = fingers.values();
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, distance: Math.hypot(a.x - b.x, a.y - b.y) };
}

export function listenToGestures(
  stage: Stage,
  signal: AbortSignal,
  startPress: (cell: number, point: Point) => Press | null,
): void {
  const { surface, app } = stage;
  const fingers = new Map<number, Point>();
  let press: Press | null = null;

  const endPress = (tapped = false): void => {
    const end = press;
    press = null;
    end?.(tapped);
  };

  const down = (event: PointerEvent): void => {
    if (event.pointerType === 'mouse') return;
    // This also stops the browser from repeating the touch as mouse events.
    event.preventDefault();
    surface.setPointerCapture(event.pointerId);
    stage.releaseKeyboard();
    endPress();
    const point = stage.pointOf(event);
    const cell = stage.cellUnder(point);
    fingers.set(event.pointerId, point);
    if (fingers.size === 1 && cell !== OFF_BOARD) press = startPress(cell, point);
  };

  const move = (event: PointerEvent): void => {
    const from = fingers.get(event.pointerId);
    if (!from) return;
    const to = stage.pointOf(event);
    if (press && Math.hypot(to.x - from.x, to.y - from.y) <= SLIP) return;
    endPress();
    const before = spanOf(fingers);
    fingers.set(event.pointerId, to);
    const after = spanOf(fingers);
    if (before.distance > 0 && after.distance > 0)
      stage.camera.zoom(after.distance / before.distance, before);
    stage.camera.pan(after.x - before.x, after.y - before.y);
    stage.reframe();
  };

  const up = (event: PointerEvent): void => {
    if (!fingers.delete(event.pointerId)) return;
    endPress(event.type === 'pointerup');
    // Only now, as making room for the switch can move the board.
    app.touch.value = true;
  };

  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_LINE;
    const [across, down] = [event.deltaX * unit, event.deltaY * unit];
    // A trackpad's pinch arrives as a wheel with Control held, in far smaller steps than a notch.
    if (event.ctrlKey || event.metaKey) {
      stage.camera.zoom(
        Math.exp(-Math.sign(down) * Math.min(Math.abs(down), 20) * 0.01),
        stage.pointOf(event),
      );
    } else if (event.shiftKey) stage.camera.pan(-(across || down), 0);
    else stage.camera.pan(-across, -down);
    stage.reframe();
  };

  surface.addEventListener('pointerdown', down, { signal });
  surface.addEventListener('pointermove', move, { signal });
  surface.addEventListener('pointerup', up, { signal });
  surface.addEventListener('pointercancel', up, { signal });
  surface.addEventListener('wheel', wheel, { signal, passive: false });
  // No click may follow a tap: the result's buttons can appear under the finger that ended the game.
  surface.addEventListener('touchend', (event) => event.cancelable && event.preventDefault(), { signal });
}
