/** Passes the mouse to the recording as it is. What a press means is decided in `replay/mouse.ts`. */

import { cellAt, OFF_BOARD } from '../../replay/mouse.js';
import { CELL_UNITS, type PointerKind } from '../../replay/recording.js';
import type { BoardView } from '../../web/screens/play/board/game-binding.js';
import type { Point } from '../camera.js';

/** By `MouseEvent.button`: the kinds of its press and release, and its bit in `MouseEvent.buttons`. */
const BUTTONS = [
  { press: 'lc', release: 'lr', bit: 1 },
  { press: 'mc', release: 'mr', bit: 4 },
  { press: 'rc', release: 'rr', bit: 2 },
] as const;

const [LEFT, , RIGHT] = BUTTONS;

/** Mouse events, not pointer events: those report only the first of two buttons. */
export function listenToMouse(view: BoardView, signal: AbortSignal): void {
  const { surface, app } = view;
  /** The release to send for each held button's bit. */
  const held = new Map<number, PointerKind>();
  let last = '';
  /** Whether the last press belonged to a gesture that began on the board. */
  let playing = false;

  /** In the recording's units, or null off the board. */
  const placeOf = (event: MouseEvent): Point | null => {
    const { x, y } = view.camera.toBoard(view.pointOf(event));
    const place = { x: Math.floor(x * CELL_UNITS), y: Math.floor(y * CELL_UNITS) };
    // The board can reach under the bar, where it cannot be seen and so must not be clicked.
    const visible = event.target instanceof Node && surface.contains(event.target);
    return visible && cellAt(view.camera.board, place.x, place.y) !== OFF_BOARD ? place : null;
  };

  const send = (kind: PointerKind, event: MouseEvent): void => {
    const { width, height } = view.camera.board;
    const { x, y } = placeOf(event) ?? { x: width * CELL_UNITS, y: height * CELL_UNITS };
    if (kind === 'mv' && last === `${x} ${y}`) return;
    last = `${x} ${y}`;
    app.play({ kind, x, y });
  };

  const letGo = (): void => {
    if (held.size === 0) return;
    held.clear();
    app.play({ kind: 'let-go' });
  };

  const press = (event: MouseEvent): void => {
    const button = BUTTONS[event.button];
    playing = held.size > 0 || placeOf(event) !== null;
    if (!button || !playing) return;
    event.preventDefault();
    view.releaseKeyboard();
    // Control-click is the right click of a Mac with one button.
    const acting = button === LEFT && event.ctrlKey ? RIGHT : button;
    held.set(button.bit, acting.release);
    send(acting === LEFT && event.shiftKey ? 'sc' : acting.press, event);
  };

  const release = (event: MouseEvent): void => {
    const bit = BUTTONS[event.button]?.bit;
    const kind = held.get(bit);
    if (!kind) return;
    held.delete(bit);
    send(kind, event);
  };

  const move = (event: MouseEvent): void => {
    // A button that was released where the page could not see it.
    if (event.buttons === 0) letGo();
    send('mv', event);
  };

  addEventListener('mousedown', press, { signal });
  addEventListener('mouseup', release, { signal });
  addEventListener('mousemove', move, { signal });
  addEventListener('blur', letGo, { signal });
  // Windows opens the menu on the release, by when the pointer may have left the board.
  const keepMenuShut = (event: MouseEvent): void => {
    if (playing || surface.contains(event.target as Node)) event.preventDefault();
  };
  addEventListener('contextmenu', keepMenuShut, { signal });
}
