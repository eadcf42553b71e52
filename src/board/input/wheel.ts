/** The wheel or a trackpad pans the board, sideways with Shift, and zooms it with Control or Meta. */

import { clamp } from '../../engine/clamp.js';
import type { BoardDisplay } from '../display.js';

const PIXELS_PER_LINE = 32;

/** A trackpad's pinch arrives as a wheel with Control held, in small steps. A notch is cut down to this many pixels. */
const LARGEST_ZOOM_STEP = 20;
const ZOOM_PER_PIXEL = 0.01;

/** An inline board takes only a zoom, and a sideways turn while it has more to show on that side. */
function scrollsPage({ camera }: BoardDisplay, event: WheelEvent): boolean {
  const { deltaX, deltaY, shiftKey } = event;
  if (event.ctrlKey || event.metaKey) return false;
  if (!shiftKey && Math.abs(deltaY) >= Math.abs(deltaX)) return true;
  return camera.overflow[(deltaX || deltaY) > 0 ? 'right' : 'left'] < 1;
}

export function listenToWheel(display: BoardDisplay): void {
  const turn = (event: WheelEvent): void => {
    if (display.config.inline && scrollsPage(display, event)) return;
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE;
    const [across, down] = [event.deltaX * unit, event.deltaY * unit];
    if (event.ctrlKey || event.metaKey) {
      const step = clamp(down, -LARGEST_ZOOM_STEP, LARGEST_ZOOM_STEP);
      display.zoom(Math.exp(-step * ZOOM_PER_PIXEL), display.pointOf(event));
    } else if (event.shiftKey) display.pan(-(across || down), 0);
    else display.pan(-across, -down);
  };
  display.elements.surface.addEventListener('wheel', turn, { passive: false });
}
