/** A screen reader acts on a cell by focusing or clicking its element, with no key or pointer event. */
import type { BoardDisplay } from '../display.js';

/** A click this soon after a button or a finger was lifted belongs to that, and has been handled already. */
const POINTER_CLICK_MS = 500;

export function listenToScreenReader(display: BoardDisplay): void {
  const { grid } = display;
  const { surface } = display.elements;

  surface.addEventListener('focusin', ({ target }) => {
    const cell = grid.movingFocus ? undefined : grid.cellOf(target);
    if (cell === undefined) return;
    display.usedByKeyboard = true;
    display.aim.useCursor();
    if (cell !== grid.cursor) grid.moveCursor(cell);
    display.followCursor();
  });

  let liftedAt = -Infinity;
  for (const type of ['mouseup', 'pointerup']) {
    surface.addEventListener(type, ({ timeStamp }) => {
      liftedAt = timeStamp;
    });
  }
  surface.addEventListener('click', ({ target, timeStamp }) => {
    const cell = timeStamp - liftedAt > POINTER_CLICK_MS ? grid.cellOf(target) : undefined;
    if (cell === undefined) return;
    grid.moveCursor(cell);
    display.config.onTap?.(cell);
  });
}
