/** Turns messages into output, in the language and the character set that the flags, settings and locale ask for. */
import { TERMINAL_MESSAGES, type TerminalMessages } from '../../i18n/catalogues/terminal.js';
import type { Language } from '../../i18n/language.js';
import type { SettingsStore } from '../../play/settings/settings-store.js';
import { type Display, detectDisplay } from './display.js';
import { sanitise } from './text.js';

export interface OutputFlags {
  lang?: Language;
  ascii?: boolean;
  circled?: boolean;
  json?: boolean;
}

export interface Printer {
  readonly display: Display;
  /** This and its messages are getters, because the menu can change the language. */
  readonly language: Language;
  readonly t: TerminalMessages;
  printable(text: string): string;
  /** Returns the lines as printable text, with a line break after each. */
  format(...lines: string[]): string;
  /** Formats a command's result: the lines, or with `--json` the objects. */
  formatResult(lines: string[], objects: object[]): string;
  /** Writes a line to standard error. */
  warn(line: string): void;
}

export function createPrinter(flags: OutputFlags, settings?: SettingsStore): Printer {
  const display = detectDisplay(flags);
  const language = (): Language => {
    const chosen = settings?.value.language ?? flags.lang ?? 'auto';
    return chosen === 'auto' ? display.language : chosen;
  };
  // Chinese cannot be written in ASCII, so a player who asks for both gets an ASCII board and Chinese text.
  const printable = (text: string): string => sanitise(text, { ascii: display.ascii && language() === 'en' });
  const format = (...lines: string[]): string => lines.map((line) => `${printable(line)}\n`).join('');
  return {
    display,
    get language() {
      return language();
    },
    get t() {
      return TERMINAL_MESSAGES[language()];
    },
    printable,
    format,
    formatResult: (lines, objects) =>
      flags.json ? objects.map((object) => `${JSON.stringify(object)}\n`).join('') : format(...lines),
    warn: (line) => console.error(printable(line)),
  };
}
