/** Detects what the terminal can show: its language, character set, colours and size. */
import { type Language, matchLanguage } from '../../i18n/language.js';

export interface Display {
  /** The language of the locale. A flag or a setting may override it. */
  readonly language: Language;
  readonly ascii: boolean;
  /** Whether clues are shown as circled digits. */
  readonly circled: boolean;
  readonly colours: 0 | 16 | 256;
}

const C_LOCALE = /^(C|POSIX)$/;

/** Terminals with at least 256 colours, some of which Node does not know. */
const COLOURFUL_TERM =
  /^(alacritty|foot|wezterm|contour|rio|kitty|ghostty|xterm-(kitty|ghostty))\b|-(256color|direct)/;

function detectColours(): Display['colours'] {
  // Node takes `CI` to mean that there is no colour, even in a terminal.
  const { CI: _, ...env } = process.env;
  if (!process.stdout.isTTY || env.NO_COLOR) return 0;
  if (COLOURFUL_TERM.test(env.TERM ?? '')) env.TERM = 'xterm-256color';
  const bits = process.stdout.getColorDepth(env);
  if (bits >= 8) return 256;
  return bits >= 4 ? 16 : 0;
}

function detectLanguage(): Language {
  const { env, platform } = process;
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG || '';
  // As in gettext, LANGUAGE lists preferences, except under the C locale. Windows sets no locale variable.
  const preferred = C_LOCALE.test(locale) ? [] : (env.LANGUAGE?.split(':') ?? []);
  const system =
    !locale && platform === 'win32' ? new Intl.DateTimeFormat().resolvedOptions().locale : locale;
  return matchLanguage([...preferred, system]);
}

export function detectDisplay(flags: { ascii?: boolean; circled?: boolean } = {}): Display {
  const locale = process.env.LC_ALL || process.env.LC_CTYPE || process.env.LANG || '';
  const charset = locale.split('.')[1] || 'utf8';
  const ascii = flags.ascii || C_LOCALE.test(locale) || !/^utf-?8/i.test(charset);
  const circled = Boolean(flags.circled) && !ascii;
  return { language: ascii ? 'en' : detectLanguage(), ascii, circled, colours: detectColours() };
}

/** Whether a person is typing and watching, as opposed to a pipe at either end. */
export function isInteractive(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY);
}

export function usesFullScreen({ plain }: { plain?: boolean }): boolean {
  return !plain && isInteractive() && process.env.TERM !== 'dumb';
}

/** A pipe has no limit in either direction. */
export function screenSize(): { columns: number; rows: number } {
  return { columns: process.stdout.columns || Infinity, rows: process.stdout.rows || Infinity };
}
