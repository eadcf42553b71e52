/**
 * Decides what the fingers that rest on a board mean: taps, a hold, or nothing. Two thumbs may overlap, and their taps
 * count in the order in which they landed. Two fingers that stay for as long as a hold are the start of a pinch.
 */
import { isClue } from '../../engine/cell.js';
import type { Point } from '../camera.js';
import type { BoardDisplay } from '../display.js';
import { showHoldRing } from '../drawing/effects.js';

const VIBRATION_MS = 25;

interface Press {
  readonly pointerId: number;
  readonly point: Point;
  /** Null beside the board. */
  readonly cell: number | null;
  /** The picture on which the press began. A hold must not act on the next, such as a new game. */
  readonly lookOf: (cell: number) => number;
  readonly timer: ReturnType<typeof setTimeout>;
  /** `tapped` waits for an earlier finger. `armed` is a hold that acts on release, and `held` one that has acted. */
  state: 'down' | 'tapped' | 'armed' | 'held';
  ring?: HTMLElement;
  takeBack?: () => void;
}

export class Presses {
  readonly #display: BoardDisplay;
  /** In the order in which the fingers landed. */
  #presses: Press[] = [];

  constructor(display: BoardDisplay) {
    this.#display = display;
  }

  /** Whether any finger may yet act. */
  get pending(): boolean {
    return this.#presses.length > 0;
  }

  /** The hold is timed here, because iOS never sends a context menu event and Android may send two. */
  start(pointerId: number, point: Point): void {
    if (this.#presses.some(({ state }) => state === 'armed')) {
      this.cancel();
      return;
    }
    const { config, camera } = this.#display;
    const { lookOf, holdTime } = config;
    const cell = camera.cellUnder(point);
    const timer = setTimeout(() => this.#hold(press), holdTime);
    const press: Press = { pointerId, point, cell, lookOf, timer, state: 'down' };
    for (const { ring } of this.#presses) ring?.remove();
    if (!this.pending && cell !== null && !isClue(lookOf(cell))) this.#showRing(press, holdTime);
    this.#presses.push(press);
    this.#reportTouch();
  }

  lift(pointerId: number): void {
    const press = this.#presses.find((one) => one.pointerId === pointerId && one.state !== 'tapped');
    if (!press) return;
    const { state, cell } = press;
    const [first] = this.#presses;
    const taps: Press[] = [];
    clearTimeout(press.timer);
    press.ring?.remove();
    // A finger that comes and goes beside one that is still holding was more likely a pinch than a tap.
    if (state === 'down' && first.state !== 'held') press.state = 'tapped';
    else this.#presses = this.#presses.filter((one) => one !== press);
    while (this.#presses[0]?.state === 'tapped') taps.push(...this.#presses.splice(0, 1));
    this.#reportTouch();

    const { onTap, onHold = onTap, lookOf } = this.#display.config;
    if (state === 'armed' && cell !== null && (lookOf === press.lookOf || onHold === onTap)) onHold?.(cell);
    for (const tap of taps) if (tap.cell !== null) this.#display.config.onTap?.(tap.cell);
  }

  /** Ends every press without a move. If there were two fingers, a hold that has acted is taken back. */
  cancel(): void {
    const presses = this.#presses;
    if (presses.length === 0) return;
    this.#presses = [];
    this.#reportTouch();
    for (const { timer, ring, takeBack, lookOf } of presses) {
      clearTimeout(timer);
      ring?.remove();
      if (presses.length > 1 && lookOf === this.#display.config.lookOf) takeBack?.();
    }
  }

  #hold(press: Press): void {
    const { lookOf, onHold, onHoldStart } = this.#display.config;
    const { cell } = press;
    if (this.#presses.length > 1 || cell === null || (onHold && lookOf !== press.lookOf)) {
      this.cancel();
      return;
    }
    const look = lookOf(cell);
    press.ring?.remove();
    press.takeBack = onHoldStart?.(cell);
    press.state = press.takeBack ? 'held' : 'armed';
    this.#reportTouch();
    // An empty cell has nothing to chord, so a finger can rest on it in peace.
    const waits = press.state === 'armed' && onHold && look !== 0;
    if (waits) this.#showRing(press, 0);
    if (waits || lookOf(cell) !== look) navigator.vibrate?.(VIBRATION_MS);
  }

  #showRing(press: Press, duration: number): void {
    const { config, elements } = this.#display;
    if (config.onHold) press.ring = showHoldRing(elements.surface, press.point, duration);
  }

  #reportTouch(): void {
    const touching = this.#presses.filter(({ state }) => state === 'down' || state === 'armed');
    this.#display.config.onTouch?.(touching.at(-1)?.cell ?? null);
  }
}
