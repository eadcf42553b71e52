/**
 * `createBoard` shows a Minesweeper board inside any element, and reports the player's input through callbacks.
 * It knows no game and needs no style sheet from the page, so several boards can share a page or live in shadow roots.
 */
import type { ReadonlyCamera } from './camera.js';
import type { BoardConfig } from './config.js';
import { type AddOn, BoardDisplay } from './display.js';
import { showConfetti, showExplosion } from './drawing/effects.js';
import { BoardElements } from './elements.js';
import { handleKey, listenToKeyboard } from './input/keyboard.js';
import { listenToMouse, listenToPainting } from './input/mouse.js';
import { listenToScreenReader } from './input/screen-reader.js';
import { listenToScrollbars } from './input/scrollbars.js';
import { listenToTouch } from './input/touch.js';
import { listenToWheel } from './input/wheel.js';

export interface BoardView {
  readonly camera: ReadonlyCamera;
  /** Whether the key for a move would act on the cell under the mouse. */
  readonly aimsAtMouse: boolean;
  /** Whether the keyboard has been on the board since the mouse or a finger last was. */
  readonly usedByKeyboard: boolean;
  /** Changes part of the config, and draws what that changes. */
  set(changes: Partial<BoardConfig>): void;
  /** Draws these cells again in the next frame. With `ripple`, their covers fade away in the order given. */
  redraw(cells: readonly number[], options?: { ripple?: boolean }): void;
  /**
   * Sizes and centres the board for its element, and again whenever that changes before the player's next press.
   * After that, a change of the element's size only cuts or extends the view. A new `size` or window refits too.
   */
  refit(): void;
  /**
   * Pans if any of the cells is out of view, and keeps them in view while the element changes size, until the player
   * presses, pans or zooms the board. If they do not fit in the view together, the first has priority.
   */
  reveal(cells: readonly number[]): void;
  /** Zooms around the middle of the view, and then keeps in view what was last revealed. */
  zoom(factor: number): void;
  /** Moves the keyboard's cursor. The focus goes with it only if the board has the focus. */
  moveCursor(cell: number): void;
  /** Takes the focus, which shows the cursor. */
  focus(): void;
  /** Acts on a key that was pressed outside the board, for a page that wants keys to work wherever the focus is. */
  handleKey(event: KeyboardEvent): void;
  explode(cell: number): void;
  celebrate(): void;
  /** Lays an add-on over the cells. Returns the function to call whenever the add-on has something new to show. */
  attach(addOn: AddOn): () => void;
  destroy(): void;
}

/** The board fills `element`, which must have a size of its own and be in a document or a shadow root already. */
export function createBoard(element: HTMLElement, config: BoardConfig): BoardView {
  const lifetime = new AbortController();
  const elements = new BoardElements(element);
  const display = new BoardDisplay(elements, config, lifetime.signal);
  listenToKeyboard(display);
  listenToScreenReader(display);
  listenToMouse(display, lifetime.signal);
  listenToPainting(display);
  listenToTouch(display, lifetime.signal);
  listenToWheel(display);
  listenToScrollbars(display);
  display.redrawAll();

  return {
    get camera() {
      return display.camera;
    },
    get aimsAtMouse() {
      return !display.config.panOnly && display.aim.cell !== null;
    },
    get usedByKeyboard() {
      return display.usedByKeyboard && display.aim.cell === null;
    },
    set: (changes) => display.set(changes),
    redraw: (cells, options) => display.redraw(cells, options),
    refit: () => display.refit(),
    reveal: (cells) => display.reveal(cells),
    zoom: (factor) => display.zoomOnRevealed(factor),
    moveCursor: (cell) => display.grid.moveCursor(cell),
    focus: () => display.focus(),
    handleKey: (event) => handleKey(display, event),
    explode: (cell) => showExplosion(elements.surface, display.camera, cell),
    celebrate: () => showConfetti(elements.surface, display.camera.viewport),
    attach: (addOn) => display.attach(addOn),
    destroy() {
      lifetime.abort();
      elements.root.remove();
    },
  };
}
