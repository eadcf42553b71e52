/** How the terminal wants things shown: its language, characters and colours. */
import {
  COVERED,
  EXPLODED,
  FLAG,
  isClue,
  MINE,
  QUESTION,
  SEEN_MINE,
  START,
  WRONG_FLAG,
} from '../../engine/cell.js';
import { TERMINAL_MESSAGES, type TerminalMessages } from '../../i18n/catalogues/terminal.js';
import { type Language, matchLanguage } from '../../i18n/language.js';
import type { Settings } from '../../play/settings/settings.js';
import { printable } from './text.js';

export interface Display {
  /** What the locale asks for. */
  readonly language: Language;
  readonly ascii: boolean;
  readonly circled: boolean;
  readonly colours: 0 | 16 | 256;
}

const C_LOCALE = /^(C|POSIX)$/;

/** Terminals with 256 colours or more whose names do not say so, and which Node does not know. */
const COLOURFUL =
  /^(alacritty|foot|wezterm|contour|rio|kitty|ghostty|xterm-(kitty|ghostty))\b|-(256color|direct)/;

/**
 * The environment for Node's colour detection: without `CI`, which it takes to mean no colour, and with a `TERM`
 * that it knows in place of one that it does not.
 */
function colourHints({ CI: _, ...env }: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return COLOURFUL.test(env.TERM ?? '') ? { ...env, TERM: 'xterm-256color' } : env;
}

export function displayOf(flags: { ascii?: boolean; circled?: boolean }): Display {
  const { env, stdout } = process;
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG || '';
  const characters = env.LC_ALL || env.LC_CTYPE || env.LANG || '';
  const charset = characters.split('.')[1];
  const ascii = Boolean(flags.ascii || C_LOCALE.test(characters) || (charset && !/^utf-?8/i.test(charset)));
  // As in gettext, LANGUAGE lists preferences, but not under the C locale. Windows has only its own setting.
  const preferred = C_LOCALE.test(locale) ? [] : (env.LANGUAGE?.split(':') ?? []);
  const system =
    !locale && process.platform === 'win32' ? new Intl.DateTimeFormat().resolvedOptions().locale : locale;
  const depth = stdout.isTTY && !env.NO_COLOR ? stdout.getColorDepth(colourHints(env)) : 1;
  return {
    language: ascii ? 'en' : matchLanguage([...preferred, system]),
    ascii,
    circled: Boolean(flags.circled) && !ascii,
    colours: depth >= 8 ? 256 : depth >= 4 ? 16 : 0,
  };
}

export function hasFullScreen({ plain }: { plain?: boolean }): boolean {
  return !plain && process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
}

export function messagesFor(display: Display, { language }: Pick<Settings, 'language'>): TerminalMessages {
  return TERMINAL_MESSAGES[language === 'auto' ? display.language : language];
}

/** Chinese cannot be written in ASCII, so whoever asks for both gets ASCII signs and Chinese words. */
export function asciiText(display: Display, t: TerminalMessages): boolean {
  return display.ascii && t.locale === 'en';
}

/** One message, ready to print. */
export function lineFor(display: Display, settings: Settings, pick: (t: TerminalMessages) => string): string {
  const t = messagesFor(display, settings);
  return printable(pick(t), asciiText(display, t));
}

/** In Unicode and in ASCII. Every terminal draws each of these one column wide. */
const SIGNS: Record<number, string> = {
  0: '..',
  [COVERED]: '▪#',
  [FLAG]: '⚑F',
  [QUESTION]: '??',
  [EXPLODED]: '✹@',
  [MINE]: '✱*',
  [WRONG_FLAG]: '✗X',
  [START]: 'oo',
  [SEEN_MINE]: '✱*',
};

export function signOf(look: number, { ascii, circled }: Display): string {
  if (look === 0 || !isClue(look)) return SIGNS[look][Number(ascii)];
  return circled ? '①②③④⑤⑥⑦⑧'[look - 1] : String(look);
}

/** A style is the numbers of a "select graphic rendition" sequence; the empty one is the default. */
export const STYLES = { bold: '1', faint: '2', reverse: '7' } as const;

/** For text on the terminal's own background, which may be light or dark. */
export function inkOf(look: number, { colours }: Display): string {
  if (colours === 0) return '';
  if (look === EXPLODED) return '1;97;41';
  if (look === FLAG || look === WRONG_FLAG) return '1;31';
  return ['2', '1;94', '1;32', '1;91', '1;35', '1;33', '1;36', '1', '1'][look] ?? '';
}

export function styled(text: string, style: string): string {
  return style ? `\x1b[${style}m${text}\x1b[m` : text;
}
