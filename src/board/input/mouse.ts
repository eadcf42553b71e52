/**
 * Reports the mouse as a recording holds it: raw presses, releases and moves, whose meaning `replay/mouse.ts` decides.
 * It listens to mouse events, because pointer events report only the first of two buttons.
 */
import { CELL_UNITS, type PointerKind } from '../../replay/recording.js';
import type { Point } from '../camera.js';
import type { BoardDisplay } from '../display.js';

/** The kinds of each button's press and release, by `MouseEvent.button`. */
const BUTTONS = [
  { press: 'lc', release: 'lr' },
  { press: 'mc', release: 'mr' },
  { press: 'rc', release: 'rr' },
] as const;

const [LEFT, , RIGHT] = BUTTONS;

/** The right button's bit in `MouseEvent.buttons`. */
const RIGHT_BIT = 2;

export function listenToMouse(display: BoardDisplay, signal: AbortSignal): void {
  const { surface } = display.elements;
  /** The release to report for each button that is held. A drag lasts while there is one. */
  const held = new Map<number, PointerKind>();
  /**
   * Whether the pointer is over the surface. The board can reach beyond that, where it must not be clicked. An event's
   * target cannot tell, as a listener on the window sees only the host of a shadow root.
   */
  let hovered = false;
  let lastPoint: Point | null = null;
  let tookLastPress = false;

  /** Where the pointer is in the recording's units, or null off the board. */
  const boardPointOf = (event: MouseEvent): Point | null => {
    const point = display.pointOf(event);
    if (!hovered || display.camera.cellUnder(point) === null) return null;
    const { x, y } = display.camera.toBoard(point);
    return { x: Math.floor(x * CELL_UNITS), y: Math.floor(y * CELL_UNITS) };
  };

  const report = (kind: PointerKind, event: MouseEvent, point = boardPointOf(event)): void => {
    if (kind === 'mv' && point?.x === lastPoint?.x && point?.y === lastPoint?.y) return;
    lastPoint = point;
    const { size, onMouse } = display.config;
    const offBoard = { x: size.width * CELL_UNITS, y: size.height * CELL_UNITS };
    onMouse?.({ kind, ...(point ?? offBoard) });
  };

  const press = (event: MouseEvent, point = boardPointOf(event)): void => {
    const button = BUTTONS[event.button];
    tookLastPress = true;
    if (!button) return;
    event.preventDefault();
    display.switchToPointer();
    // Control-click is the right click of a Mac with one button.
    const acting = button === LEFT && event.ctrlKey ? RIGHT : button;
    held.set(event.button, acting.release);
    report(acting === LEFT && event.shiftKey ? 'sc' : acting.press, event, point);
  };

  const letGo = (): void => {
    if (held.size === 0) return;
    held.clear();
    display.config.onMouse?.({ kind: 'let-go' });
  };

  surface.addEventListener('mouseenter', () => {
    hovered = true;
  });
  surface.addEventListener('mouseleave', (event) => {
    hovered = false;
    report('mv', event);
  });
  surface.addEventListener('mousemove', (event) => {
    if (!event.defaultPrevented) report('mv', event);
  });
  surface.addEventListener('mousedown', (event) => {
    const point = !event.defaultPrevented && display.config.onMouse && boardPointOf(event);
    if (point) press(event, point);
  });
  surface.addEventListener('contextmenu', (event) => event.preventDefault());

  // A drag is followed all over the window. These listeners run ahead of every board's own, and claim each event of
  // the drag by preventing its default, so that no other board answers it.
  const onWindow = (type: keyof WindowEventMap, listener: (event: MouseEvent) => void): void =>
    addEventListener(type, listener as EventListener, { signal, capture: true });
  onWindow('mousedown', (event) => {
    tookLastPress = false;
    if (held.size > 0) press(event);
  });
  onWindow('mousemove', (event) => {
    // A button can be released where the page does not see it.
    if (event.buttons === 0) letGo();
    if (held.size === 0) return;
    event.preventDefault();
    report('mv', event);
  });
  onWindow('mouseup', (event) => {
    const release = held.get(event.button);
    held.delete(event.button);
    if (release) report(release, event);
  });
  // Windows opens the context menu on the release, by when the pointer may have left the board.
  onWindow('contextmenu', (event) => {
    if (tookLastPress) event.preventDefault();
  });
  addEventListener('blur', letGo, { signal });
}

/** Reports to an editor the cell on which a button is pressed, and each cell that it is then dragged into. */
export function listenToPainting(display: BoardDisplay): void {
  const { surface } = display.elements;
  let lastCell: number | null = null;
  const paint = (event: MouseEvent): void => {
    const cell = event.buttons === 0 ? null : display.camera.cellUnder(display.pointOf(event));
    const isNew = event.type === 'mousedown' || cell !== lastCell;
    lastCell = cell;
    if (isNew && cell !== null) display.config.onPaint?.(cell, event.buttons & RIGHT_BIT ? 'right' : 'left');
  };
  surface.addEventListener('mousedown', (event) => {
    if (display.config.onPaint && !event.defaultPrevented) paint(event);
  });
  surface.addEventListener('mousemove', (event) => {
    if (lastCell !== null) paint(event);
  });
}
