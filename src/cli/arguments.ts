/** The arguments and flags that several commands take, with their parsers and checks. */
import { InvalidArgumentError, Option } from 'commander';
import { isWithin } from '../engine/board.js';
import { invalidOption } from '../engine/error.js';
import { LOGICS, type Logic, MODES, type Mode } from '../engine/rules.js';
import type { Language } from '../i18n/language.js';
import { EFFORT_NAMES } from '../solver/effort.js';

export const BOARD_HELP =
  'beginner, beginner-8x8, intermediate, expert, master, or a size such as 20x10/25 or 30x20/10%';

export function modeOption(description: string): Option {
  return new Option('--mode <mode>', description).choices(MODES);
}

export function languageOption(): Option {
  return new Option('--lang <language>', 'en or zh, in place of the locale').argParser((text): Language => {
    const [language] = text.toLowerCase().split(/[^a-z]/);
    if (language === 'en' || language === 'zh') return language;
    throw new InvalidArgumentError('The languages are en and zh.');
  });
}

export function logicOption(): Option {
  return new Option('--logic <grade>', 'the hardest reasoning that a no-guess board is to need').choices(
    LOGICS,
  );
}

/** `--logic` implies the no-guess mode. */
export function modeFrom({ mode, logic }: { mode?: Mode; logic?: Logic }): Mode | undefined {
  if (logic && mode && mode !== 'no-guess') invalidOption(`--logic is for the no-guess mode, not ${mode}.`);
  return logic ? 'no-guess' : mode;
}

export function effortOption(): Option {
  return new Option('--effort <level>', 'how hard to think about a guess')
    .choices(EFFORT_NAMES)
    .default('normal');
}

/** Returns a parser for a flag's value. It accepts full-width digits, and `,` or `_` between thousands. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const digits = text
      .normalize('NFKC')
      .trim()
      .replace(/[,_](?=\d{3}(\D|$))/g, '');
    if (/^\d+$/.test(digits) && isWithin(Number(digits), least, most)) return Number(digits);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

/** The value is normalised to the address of the game's page with a final slash, since accounts are stored under it. */
export function serverOption(description: string): Option {
  return new Option('--server <url>', description).argParser((text) => {
    const typed = text.normalize('NFKC').trim();
    const whole = typed.includes('://') ? typed : `http://${typed}`;
    const url = URL.canParse(whole) ? new URL(whole) : null;
    if (!url || !/^https?:$/.test(url.protocol) || url.username)
      throw new InvalidArgumentError(
        'Give the address that the server printed, such as http://192.168.1.5:3016/.',
      );
    return `${url.origin}${url.pathname.replace(/\/*(index\.html)?$/, '')}/`;
  });
}

export function nameOption(): Option {
  return new Option('--name <name>', 'with --server: join under this name, or change yours to it');
}

export function keyOption(): Option {
  return new Option('--key <key>', 'with --server: take on your name from another device').conflicts('name');
}

export const kebabCase = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

/** Refuses the flags that mean nothing without `--server`. */
export function checkServerFlags(options: { server?: string }, ...flags: string[]): void {
  const stray = flags.find((flag) => flag in options);
  if (stray && !options.server) invalidOption(`--${kebabCase(stray)} needs --server.`);
}
