/** Drops the second half of a doubled key or a double click, where it would land on what the first half brought up. */
import { keyOf, SELECT_KEYS } from './keys.js';
import type { TerminalInput } from './tty/input.js';

/** The same press within this time is taken for a doubled or a held one. */
const DOUBLE_PRESS_MS = 400;

/** The keys that can make a move or answer the quiz. Any other does no harm when it is doubled. */
const RISKY_KEYS = [...SELECT_KEYS, 'f', '0', '1'];

export class DoublePressGuard {
  #last = { press: '', time: 0 };
  #armed = false;

  /** Makes the guard drop repeats of the latest press, until there is a pause or another press. */
  arm(): void {
    this.#armed = true;
  }

  /** It must see every input, with the time in milliseconds at which that arrived. */
  drops(input: TerminalInput, time: number): boolean {
    const isMouse = 'action' in input;
    if (isMouse && input.action !== 'press') return false;
    const press = isMouse ? `button ${input.button}` : keyOf(input);
    const isRepeat = press === this.#last.press && time - this.#last.time < DOUBLE_PRESS_MS;
    this.#last = { press, time };
    this.#armed &&= isRepeat && (isMouse || RISKY_KEYS.includes(press));
    return this.#armed;
  }
}
