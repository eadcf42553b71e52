/** Arguments and flags that several commands take. */
import { InvalidArgumentError, Option } from 'commander';
import { MODES } from '../engine/rules.js';
import type { Language } from '../i18n/language.js';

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
