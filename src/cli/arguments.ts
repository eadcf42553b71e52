/** Arguments and flags that several commands take. */

import { InvalidArgumentError, Option } from 'commander';
import { isWithin } from '../engine/board.js';
import { DemineError } from '../engine/error.js';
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

/** Asking for a grade is asking for the no-guess mode. */
export function modeFrom({ mode, logic }: { mode?: Mode; logic?: Logic }): Mode | undefined {
  if (!logic || (mode ?? 'no-guess') === 'no-guess') return logic ? 'no-guess' : mode;
  throw new DemineError('invalid-option', `--logic is for the no-guess mode, not ${mode}.`);
}

export function effortOption(): Option {
  return new Option('--effort <level>', 'how hard to think about a guess')
    .choices(EFFORT_NAMES)
    .default('normal');
}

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

/** Gives the address as the secret for it is kept: that of the game's page, ending in a slash. */
export function serverOption(description: string): Option {
  return new Option('--server <url>', description).argParser((text) => {
    const typed = text.normalize('NFKC').trim();
    const whole = typed.includes('://') ? typed : `http://${typed}`;
    const { protocol, origin, pathname, username } = URL.canParse(whole) ? new URL(whole) : ({} as URL);
    if (!/^https?:$/.test(protocol) || username)
      throw new InvalidArgumentError(
        'Give the address that the server printed, such as http://192.168.1.5:3016/.',
      );
    return `${origin}${pathname.replace(/\/*(index\.html)?$/, '')}/`;
  });
}

export function nameOption(): Option {
  return new Option('--name <name>', 'with --server: join under this name, or change yours to it');
}

export function keyOption(): Option {
  return new Option('--key <key>', 'with --server: take on your name from another device').conflicts('name');
}

/** Refuses flags that mean nothing without `--server`. */
export function checkServerFlags(options: { server?: string }, ...flags: string[]): void {
  const stray = !options.server && flags.find((flag) => flag in options);
  if (stray)
    throw new DemineError(
      'invalid-option',
      `--${stray.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`)} needs --server.`,
    );
}
