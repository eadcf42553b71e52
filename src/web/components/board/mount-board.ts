/** Creates a board for any screen of the web game, with the player's theme, language, cell size and keys. */
import { computed } from '@preact/signals';
import { type BoardView, createBoard } from '../../../board/board.js';
import type { BoardConfig } from '../../../board/config.js';
import type { Size } from '../../../engine/board.js';
import { boardLabels } from '../../../i18n/sentences/board.js';
import type { App } from '../../app/context.js';
import { forwardPageKeys } from '../../platform/page-keys.js';
import { boardIsTurned } from './cell-places.js';

/** The part of a board's config that differs from screen to screen. */
export type BoardContent = Omit<BoardConfig, 'theme' | 'labels' | 'maxCellSize' | 'keys' | 'holdTime'>;

/** Tells a screen's CSS how many times longer than wide its board is. An upright window shows a wide board turned. */
export function boardAspectStyle({ width, height }: Size, neverTurned = false): { '--board-aspect': string } {
  return { '--board-aspect': String(Math.max(neverTurned ? 1 : width / height, height / width)) };
}

/** Without this, Space would go on pressing the last button used after the player has gone back to the board. */
function blurFocusedControl(): void {
  const focused = document.activeElement;
  if (focused !== document.body && focused instanceof HTMLElement) focused.blur();
}

/** The board is destroyed when the signal aborts. `cellScale` multiplies the player's largest cell size. */
export function mountBoard(
  app: App,
  element: HTMLElement,
  content: BoardContent,
  signal: AbortSignal,
  cellScale = 1,
): BoardView {
  const preferences = computed(() => {
    const { cellSize, keys, holdTime } = app.settings.value;
    const labels = boardLabels(app.messages.value);
    return { theme: app.theme.value, labels, maxCellSize: cellSize * cellScale, keys, holdTime };
  });
  const board = createBoard(element, {
    ...preferences.peek(),
    ...content,
    onPointerDown: blurFocusedControl,
    onLayout(box) {
      boardIsTurned.value = box.turned;
      content.onLayout?.(box);
    },
  });
  signal.addEventListener('abort', preferences.subscribe(board.set));
  signal.addEventListener('abort', board.destroy);
  forwardPageKeys(board.handleKey, signal);

  // Space must reach the cell under the mouse, and not press again the button that the mouse has left.
  const leaveButton = (): void => {
    if (document.activeElement?.matches('button, summary, a') && board.aimsAtMouse) blurFocusedControl();
  };
  element.addEventListener('mousemove', leaveButton, { signal });

  // The touch controls appear only once the finger has lifted, as making room for them can move the board.
  const showTouchControls = ({ pointerType }: PointerEvent): void => {
    if (pointerType !== 'mouse') app.usesTouch.value = true;
  };
  element.addEventListener('pointerup', showTouchControls, { signal });
  element.addEventListener('pointercancel', showTouchControls, { signal });
  return board;
}
