/** What the parts of `demine progress` have in common: their messages, and the shape of a section. */
import type { ProgressMessages } from '../../../i18n/catalogues/progress.js';
import type { TerminalMessages } from '../../../i18n/catalogues/terminal.js';
import type { Category } from '../../../play/history/statistics.js';
import { indent, wrap } from '../../output/text.js';

export type ProgressText = TerminalMessages & ProgressMessages;

/** With its indent, a sentence fits in 80 columns. */
const SENTENCE_COLUMNS = 77;

export function categoryTitle({ board, mode, games }: Category, t: ProgressText): string {
  return `${t.boardName(board)} · ${t.modes[mode]} · ${t.gameCount(games.length)}`;
}

export function sentence(text: string): string[] {
  return wrap(text, SENTENCE_COLUMNS);
}

/** A section without lines is left out. */
export function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [title, ...indent(lines)] : [];
}
