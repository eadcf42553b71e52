/** The two scrollbars of a board that is larger than its viewport. Each is only a thumb, which can be dragged. */
import type { ReadonlyCamera } from '../camera.js';
import type { BoardDisplay } from '../display.js';

const SHORTEST_THUMB = 36;

/** The names of the properties along each axis. `edge` is the side of the viewport on which its scrollbar lies. */
const ACROSS = { start: 'left', end: 'right', length: 'width', edge: 'bottom', pointer: 'x' } as const;
const DOWN = { start: 'top', end: 'bottom', length: 'height', edge: 'right', pointer: 'y' } as const;

type Axis = typeof ACROSS | typeof DOWN;

/** The thumb's length, and how far the board and the thumb can each travel, in CSS pixels. */
type Measures = Record<'length' | 'boardTravel' | 'thumbTravel', number>;

function measure({ viewport, overflow }: ReadonlyCamera, axis: Axis): Measures {
  const visible = viewport[axis.length];
  const boardTravel = overflow[axis.start] + overflow[axis.end];
  const length = Math.max(SHORTEST_THUMB, (visible * visible) / (visible + boardTravel));
  return { length, boardTravel, thumbTravel: visible - length };
}

function placeThumb(thumb: HTMLElement, camera: ReadonlyCamera, axis: Axis): void {
  const { viewport, overflow } = camera;
  const { length, boardTravel, thumbTravel } = measure(camera, axis);
  // A board that has lost only its margin needs no scrollbar.
  thumb.hidden = boardTravel <= viewport.margin;
  if (thumb.hidden) return;
  thumb.style[axis.length] = `${length}px`;
  thumb.style[axis.start] = `${(overflow[axis.start] / boardTravel) * thumbTravel}px`;
  // The thumb stays beside the board, where that ends short of the viewport's edge.
  const other = axis === ACROSS ? DOWN : ACROSS;
  const gap = viewport[other.length] - camera[other.start] - camera[other.length] - viewport.margin;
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
