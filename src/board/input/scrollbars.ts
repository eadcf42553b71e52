/** What is placed by where the board is: its frame and scrollbars, the fatal cell's halo, the bar and dock. */
import { clamp } from '../camera.js';
import type { Stage } from '../display.js';

const SHORTEST_THUMB = 36;

/** One axis of the view, in CSS pixels. */
function axisOf({ camera }: Stage, upright: boolean): { room: number; whole: number; passed: number } {
  const { width, height, margin } = camera.viewport;
  return {
    room: upright ? height : width,
    whole: (upright ? camera.rows : camera.columns) * camera.size + 2 * margin,
    passed: margin - (upright ? camera.top : camera.left),
  };
}

function thumbLength(room: number, whole: number): number {
  return Math.max(SHORTEST_THUMB, (room * room) / whole);
}

/** Returns the function that places it. */
function scrollbar(stage: Stage, thumb: HTMLElement, upright: boolean, signal: AbortSignal): () => void {
  let last = 0;
  const along = (event: PointerEvent): number => (upright ? event.clientY : event.clientX);
  const grab = (event: PointerEvent): void => {
    event.preventDefault();
    thumb.setPointerCapture(event.pointerId);
    last = along(event);
  };
  const drag = (event: PointerEvent): void => {
    if (!thumb.hasPointerCapture(event.pointerId)) return;
    const { room, whole } = axisOf(stage, upright);
    const distance = ((last - along(event)) * (whole - room)) / (room - thumbLength(room, whole));
    last = along(event);
    stage.camera.pan(upright ? 0 : distance, upright ? distance : 0);
    stage.reframe();
  };
  thumb.addEventListener('pointerdown', grab, { signal });
  thumb.addEventListener('pointermove', drag, { signal });

  return () => {
    const { room, whole, passed } = axisOf(stage, upright);
    const length = thumbLength(room, whole);
    thumb.hidden = whole <= room + 1;
    thumb.style[upright ? 'height' : 'width'] = `${length}px`;
    // Beside the board, where that ends short of the stage's edge.
    const { whole: breadth, room: space } = axisOf(stage, !upright);
    thumb.style[upright ? 'right' : 'bottom'] = `${Math.max(0, (space - breadth) / 2 - 4)}px`;
    thumb.style[upright ? 'top' : 'left'] = `${(passed / (whole - room)) * (room - length)}px`;
  };
}

export function surround(stage: Stage, signal: AbortSignal): void {
  const find = (selector: string): HTMLElement =>
    stage.surface.closest('.game')?.querySelector(selector) as HTMLElement;
  const [frame, halo, bar, dock] = ['.frame', '.fatal', '.bar', '.dock'].map(find);
  const scrollbars = [
    scrollbar(stage, find('.thumb.across'), false, signal),
    scrollbar(stage, find('.thumb.down'), true, signal),
  ];

  stage.onFraming.add(() => {
    const { left, top, columns, rows, size, viewport } = stage.camera;
    const [right, bottom] = [viewport.width - left - columns * size, viewport.height - top - rows * size];
    // A frame as large as a huge board would be more than a browser can draw.
    frame.style.inset = [top, right, bottom, left].map((gap) => `${Math.max(gap, -40)}px`).join(' ');
    for (const place of scrollbars) place();
    const { fatal } = stage;
    halo.hidden = fatal === undefined;
    if (fatal !== undefined) {
      const { x, y } = stage.camera.cornerOf(fatal);
      halo.style.cssText = `left: ${x}px; top: ${y}px; width: ${size}px; height: ${size}px`;
    }
    for (const [element, gap] of [
      [bar, top],
      [dock, bottom],
    ] as const) {
      element.style.setProperty('--board-width', `${clamp(columns * size, 0, viewport.width)}px`);
      element.style.setProperty('--board-gap', `${Math.max(0, gap - viewport.margin)}px`);
    }
  });
}
