/** The line that asks for a name after a win that is among the best times. */
import { hasCode } from '../../../engine/errors/error.js';
import type { TerminalMessages } from '../../../i18n/catalogues/terminal.js';
import type { Outcome } from '../../../play/game/outcome.js';
import { describeOutcome } from '../../game/phrases.js';
import { STYLES, sanitise, widthOf } from '../../output/text.js';
import { type KeyLegend, keyOf } from '../keys.js';
import { TextField } from '../menu/text-field.js';
import type { Frame } from '../tty/frame.js';
import type { TerminalInput } from '../tty/input.js';

/** It opens by itself only for a player without a name. Anyone else presses Tab, so no game key can replace a name. */
export class NamePrompt {
  #field = new TextField('');
  #renaming = false;

  isOpen(outcome: Outcome): boolean {
    return outcome.offersName || this.#renaming;
  }

  legend({ legends }: TerminalMessages): KeyLegend {
    return this.#renaming ? legends.renaming : legends.naming;
  }

  /** The prompt follows as many of the remarks on the result as leave room for a name. */
  draw(frame: Frame, y: number, outcome: Outcome, t: TerminalMessages): void {
    const { remarks } = describeOutcome(outcome, t);
    const label = t.labelled(this.#renaming ? t.nameField : t.yourName, '');
    const room = Math.max(12, widthOf(this.#field.text) + 2);
    const prompts = [remarks, remarks.split(' · ').at(-1)].map((lead) => sanitise(`${lead}   ${label}`));
    const prompt = prompts.find((text) => widthOf(text) + room < frame.width) ?? label;
    const x = frame.write((frame.width - widthOf(prompt) - room) >> 1, y, prompt);
    frame.caret = { x: frame.write(x, y, this.#field.text, STYLES.bold), y };
  }

  /** The input is `ignored` if it is a key of the game's. */
  handle(input: TerminalInput, outcome: Outcome): 'handled' | 'ignored' | 'too-long' {
    const key = keyOf(input);
    if (!this.isOpen(outcome)) {
      if (key !== 'tab') return 'ignored';
      this.#field = new TextField(outcome.summary.name);
      this.#renaming = true;
    } else if (key === 'enter') return this.#accept(outcome);
    else if (key !== 'escape') this.#field.edit(input);
    else if (this.#renaming) this.#renaming = false;
    else outcome.decline();
    return 'handled';
  }

  #accept(outcome: Outcome): 'handled' | 'too-long' {
    try {
      outcome.acceptWithName(this.#field.text);
      this.#renaming = false;
      return 'handled';
    } catch (error) {
      if (hasCode(error, 'invalid-name')) return 'too-long';
      throw error;
    }
  }
}
