import { graphemesOf } from '../../output/text.js';
import type { TerminalInput } from '../tty/input.js';

const MAX_LENGTH = 64;

/** A line of text that is being typed. It starts with a suggestion, which the first character replaces. */
export class TextField {
  text: string;
  #suggested = true;

  constructor(suggestion: string) {
    this.text = suggestion;
  }

  /** Returns false for input that does not edit text, such as an arrow key or the mouse. */
  edit(input: TerminalInput): boolean {
    if ('action' in input) return false;
    const key = 'key' in input ? input.key : null;
    const typed = 'paste' in input ? input.paste.replace(/\p{Cc}/gu, ' ').trim() : input.key;
    if (key === 'backspace') this.text = graphemesOf(this.text).slice(0, -1).join('');
    else if (key === 'ctrl-u') this.text = '';
    else if (key !== null && [...key].length > 1) return false;
    // A first space is ignored, as it is most likely the key that opens cells, pressed once too often.
    else if (this.#suggested && typed === ' ') return true;
    else this.text = [...((this.#suggested ? '' : this.text) + typed)].slice(0, MAX_LENGTH).join('');
    this.#suggested = false;
    return true;
  }
}
