/** The line that asks for a name after a win that has earned a place in the hall of fame. */
import { hasCode } from '../../../engine/error.js';
import type { TerminalMessages } from '../../../i18n/catalogues/terminal.js';
import type { Outcome } from '../../../play/game/outcome.js';
import { describeOutcome } from '../../game/phrases.js';
import { STYLES, sanitise, widthOf } from '../../output/text.js';
import { type KeyLegend, keyOf } from '../keys.js';
import { TextField } from '../menu/text-field.js';
import type { Frame } from '../tty/frame.js';
import type { TerminalInput } from '../tty/input.js';

/** A name that is already known takes no typing until the player asks to change it, so no game key can replace it. */
export class NamePrompt {
  readonly #field: TextField;
  #editing: boolean;

  constructor(knownName: string) {
    this.#field = new TextField(knownName);
    this.#editing = knownName === '';
  }

  get editing(): boolean {
    return this.#editing;
  }

  legend({ legends }: TerminalMessages): KeyLegend {
    return this.#editing ? legends.naming : legends.named;
  }

  /** The prompt follows as many of the remarks on the result as leave room for a name. */
  draw(frame: Frame, y: number, outcome: Outcome, t: TerminalMessages): void {
    const { remarks } = describeOutcome(outcome, t);
    const label = t.labelled(t.yourName, '');
    const room = Math.max(12, widthOf(this.#field.text) + 2);
    const prompts = [remarks, remarks.split(' · ').at(-1)].map((lead) => sanitise(`${lead}   ${label}`));
    const prompt = prompts.find((text) => widthOf(text) + room < frame.width) ?? label;
    const x = frame.write((frame.width - widthOf(prompt) - room) >> 1, y, prompt);
    const end = frame.write(x, y, this.#field.text, STYLES.bold);
    if (this.#editing) frame.caret = { x: end, y };
  }

  /** The input is `ignored` if it is a key of the game's. */
  handle(input: TerminalInput, outcome: Outcome): 'handled' | 'ignored' | 'too-long' {
    const key = keyOf(input);
    if (key === 'enter') return this.#accept(outcome);
    if (key === 'escape') outcome.decline();
    else if (this.#editing || ['tab', 'backspace', 'ctrl-u'].includes(key)) {
      this.#editing = true;
      this.#field.edit(input);
    } else return 'ignored';
    return 'handled';
  }

  #accept(outcome: Outcome): 'handled' | 'too-long' {
    try {
      outcome.acceptWithName(this.#field.text);
      return 'handled';
    } catch (error) {
      if (hasCode(error, 'invalid-name')) return 'too-long';
      throw error;
    }
  }
}
