/** The two scrollbars of a board that is larger than its viewport. Each is only a thumb, which can be dragged. */
import type { ReadonlyCamera } from '../camera.js';
import type { BoardDisplay } from '../display.js';

const SHORTEST_THUMB = 36;

/** The names of the properties along each axis. `edge` is the side of the viewport on which its scrollbar lies. */
const ACROSS = { start: 'left', length: 'width', breadth: 'height', edge: 'bottom', pointer: 'x' } as const;
const DOWN = { start: 'top', length: 'height', breadth: 'width', edge: 'right', pointer: 'y' } as const;

type Axis = typeof ACROSS | typeof DOWN;

/** The thumb's length, and how far the board and the thumb can each travel, in CSS pixels. */
type Measures = Record<'length' | 'boardTravel' | 'thumbTravel', number>;

function measure(camera: ReadonlyCamera, axis: Axis): Measures {
  const visible = camera.viewport[axis.length];
  const whole = camera[axis.length] + 2 * camera.viewport.margin;
  const length = Math.max(SHORTEST_THUMB, (visible * visible) / whole);
  return { length, boardTravel: whole - visible, thumbTravel: visible - length };
}

function placeThumb(thumb: HTMLElement, camera: ReadonlyCamera, axis: Axis): void {
  const { viewport } = camera;
  const { length, boardTravel, thumbTravel } = measure(camera, axis);
  thumb.hidden = boardTravel <= 1;
  thumb.style[axis.length] = `${length}px`;
  thumb.style[axis.start] = `${((viewport.margin - camera[axis.start]) / boardTravel) * thumbTravel}px`;
  // The thumb stays beside the board, where that ends short of the viewport's edge.
  const gap = (viewport[axis.breadth] - camera[axis.breadth]) / 2 - viewport.margin;
  thumb.style[axis.edge] = `${Math.max(0, gap - 4)}px`;
}

function listenToThumb(display: BoardDisplay, thumb: HTMLElement, axis: Axis): void {
  let last = 0;
  thumb.addEventListener('pointerdown', (event) => {
    event.preventDefault();
    thumb.setPointerCapture(event.pointerId);
    last = event[axis.pointer];
  });
  thumb.addEventListener('pointermove', (event) => {
    if (!thumb.hasPointerCapture(event.pointerId)) return;
    const { boardTravel, thumbTravel } = measure(display.camera, axis);
    const distance = ((last - event[axis.pointer]) * boardTravel) / thumbTravel;
    last = event[axis.pointer];
    if (axis === ACROSS) display.pan(distance, 0);
    else display.pan(0, distance);
  });
  display.cameraListeners.push(() => placeThumb(thumb, display.camera, axis));
}

export function listenToScrollbars(display: BoardDisplay): void {
  listenToThumb(display, display.elements.thumbAcross, ACROSS);
  listenToThumb(display, display.elements.thumbDown, DOWN);
}
