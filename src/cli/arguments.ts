/** The arguments and flags that several commands take, with their parsers and checks. */

import { Option } from 'commander';
import { isWithin } from '../engine/board.js';
import { invalidOption } from '../engine/errors/error.js';
import { LOGICS, type Logic, MODES, type Mode } from '../engine/rules.js';
import type { ThreeBVRange } from '../engine/three-bv-range.js';
import { RANGE_ERRORS } from '../generator/range-errors.js';
import { USAGE_ERRORS } from '../i18n/en/errors/usage.js';
import type { HelpMessages } from '../i18n/en/terminal/help.js';
import type { Language } from '../i18n/language.js';
import { namesContest } from '../play/contest/link.js';
import { readRange } from '../play/settings/range-text.js';
import { EFFORT_NAMES } from '../solver/effort.js';

export type BbbvFlag = ThreeBVRange | 'any';

export function modeOption(description: string): Option {
  return new Option('--mode <mode>', description).choices(MODES);
}

export function languageOption(t: HelpMessages): Option {
  return new Option('--lang <language>', t.shared.lang).argParser((text): Language => {
    const [language] = text.toLowerCase().split(/[^a-z]/);
    if (language === 'en' || language === 'zh') return language;
    return invalidOption(USAGE_ERRORS.languages);
  });
}

export function logicOption(t: HelpMessages): Option {
  return new Option('--logic <grade>', t.shared.logic).choices(LOGICS);
}

/** The value is a range, or `any`. */
export function bbbvOption(t: HelpMessages): Option {
  return new Option('--bbbv <min-max>', t.shared.bbbv).argParser((text): BbbvFlag => {
    const { range, problem } = readRange(text, RANGE_ERRORS);
    // An empty value is more likely a script's unset variable than a wish for any 3BV.
    if (problem || text.trim() === '') invalidOption(problem ?? RANGE_ERRORS.unreadable);
    return range ?? 'any';
  });
}

/** `--logic` implies the no-guess mode. */
export function modeFrom({ mode, logic }: { mode?: Mode; logic?: Logic }): Mode | undefined {
  if (logic && mode && mode !== 'no-guess') invalidOption(USAGE_ERRORS.logicNeedsNoGuess(mode));
  return logic ? 'no-guess' : mode;
}

export function effortOption(t: HelpMessages): Option {
  return new Option('--effort <level>', t.shared.effort).choices(EFFORT_NAMES).default('normal');
}

/** Returns a parser for a flag's value. It accepts full-width digits, and `,` or `_` between thousands. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const digits = text
      .normalize('NFKC')
      .trim()
      .replace(/[,_](?=\d{3}(\D|$))/g, '');
    if (/^\d+$/.test(digits) && isWithin(Number(digits), least, most)) return Number(digits);
    return invalidOption(USAGE_ERRORS.wholeNumber(least, most));
  };
}

/** Normalises an address to that of the game's page with a final slash, since accounts are stored under it. */
export function parseServerAddress(text: string): string | null {
  const typed = text.normalize('NFKC').trim();
  const whole = typed.includes('://') ? typed : `http://${typed}`;
  const url = URL.canParse(whole) ? new URL(whole) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.username) return null;
  return `${url.origin}${url.pathname.replace(/\/*(index\.html)?$/, '')}/`;
}

/** The value is a server's address. With `takesContest`, it may also be a contest's link, as it was typed. */
export function serverOption(description: string, { takesContest = false } = {}): Option {
  return new Option('--server <url>', description).argParser((text) => {
    if (takesContest && namesContest(text)) return text;
    return parseServerAddress(text) ?? invalidOption(USAGE_ERRORS.serverAddress);
  });
}

export function nameOption(description: string): Option {
  return new Option('--name <name>', description);
}

export function keyOption(description: string): Option {
  return new Option('--key <key>', description).conflicts('name');
}

export const kebabCase = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

/** Refuses the flags that mean nothing without `--server`. */
export function checkServerFlags(options: { server?: string }, ...flags: string[]): void {
  const stray = flags.find((flag) => flag in options);
  if (stray && !options.server) invalidOption(USAGE_ERRORS.needs(`--${kebabCase(stray)}`, '--server'));
}
