import type { TerminalMessages } from '../../../i18n/catalogues/terminal.js';
import type { Language } from '../../../i18n/language.js';
import type { Player } from '../../../play/player.js';
import { asciiText, displayOf, messagesFor } from '../../../terminal/output/display.js';
import { printable } from '../../../terminal/output/text.js';

export interface ReportOptions {
  json?: boolean;
  lang?: Language;
  ascii?: boolean;
}

/** How `demine records` speaks: in the player's language, or in JSON. */
export interface Reporter {
  readonly t: TerminalMessages;
  /** The lines, or with `--json` the objects, as text to print. */
  format(lines: readonly string[], objects: readonly object[]): string;
  /** Writes a line to standard error. */
  warn(line: string): void;
}

export function reporterFor(options: ReportOptions, player: Player): Reporter {
  const display = displayOf(options);
  const t = messagesFor(display, { language: options.lang ?? player.settings.value.language });
  const text = (line: string): string => `${printable(line, asciiText(display, t))}\n`;
  return {
    t,
    format: (lines, objects) =>
      (options.json ? objects.map((object) => `${JSON.stringify(object)}\n`) : lines.map(text)).join(''),
    warn: (line) => void process.stderr.write(text(line)),
  };
}
