/**
 * Where the keys act: on the cell under the mouse if the mouse has moved since the cursor last did, and otherwise on
 * the cursor. The cursor is hidden while it is not the target.
 */
import type { Point, ReadonlyCamera } from '../camera.js';
import { type BoardElements, ownerOf } from '../elements.js';

/** The part of `BoardDisplay` that the aim needs. */
interface Display {
  readonly elements: BoardElements;
  readonly camera: ReadonlyCamera;
  readonly cameraListeners: (() => void)[];
  readonly usedByKeyboard: boolean;
  pointOf(event: MouseEvent): Point;
}

export class Aim {
  readonly #display: Display;
  /** The mouse's last move, or null if it has left the window or the keyboard has taken over. */
  #move: PointerEvent | null = null;
  #cursorHidden = false;

  constructor(display: Display, signal: AbortSignal) {
    this.#display = display;
    // The mouse is followed all over the window, as it may come to be over the board without moving again.
    let last: PointerEvent | undefined;
    const follow = (event: PointerEvent): void => {
      // A browser may repeat the last move when the page changes under the mouse.
      const repeats = event.type === 'pointermove' && event.x === last?.x && event.y === last.y;
      last = event;
      if (!repeats) this.#follow(event.pointerType === 'mouse' ? event : null);
    };
    addEventListener('pointermove', follow, { signal, capture: true });
    addEventListener('pointerdown', follow, { signal, capture: true });
    addEventListener('mouseout', ({ relatedTarget }) => relatedTarget || this.useCursor(), { signal });
    display.cameraListeners.push(() => this.#showTarget());
  }

  /** The cell under the mouse, or null if the keys act on the cursor. The board may have moved since the mouse did. */
  get cell(): number | null {
    if (!this.#move) return null;
    const { camera, elements } = this.#display;
    const { surface } = elements;
    const isOnTop = surface.contains(ownerOf(surface).elementFromPoint(this.#move.x, this.#move.y));
    return isOnTop ? camera.cellUnder(this.#display.pointOf(this.#move)) : null;
  }

  useCursor(): void {
    this.#follow(null);
  }

  #follow(move: PointerEvent | null): void {
    this.#move = move;
    this.#showTarget();
  }

  /** The cursor keeps the focus while it is hidden, so that a knock on the mouse costs a screen reader nothing. */
  #showTarget(): void {
    const { usedByKeyboard, elements } = this.#display;
    const hidden = usedByKeyboard && this.cell !== null;
    if (hidden !== this.#cursorHidden) elements.grid.classList.toggle('cursor-hidden', hidden);
    this.#cursorHidden = hidden;
  }
}
