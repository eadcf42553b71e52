/** Wraps and draws the caption, which is the centred text between a board and the legend. */
import type { Page } from '../../../coach/explanation/page.js';
import { describePage } from '../../../i18n/sentences/coach.js';
import { explainMark, type MarkedBoard } from '../../board/marks.js';
import type { Printer } from '../../output/printer.js';
import { padEnd, STYLES, sanitise, widthOf, wrap } from '../../output/text.js';
import type { Frame, StyledLine } from '../tty/frame.js';
import { markTileStyle } from './tiles.js';

export interface Caption {
  readonly lines: readonly StyledLine[];
  /** How many lines the board must leave free. Any further lines are shown only if they fit. */
  readonly reserved: number;
}

/** Longer lines are hard to read. */
const MAX_WIDTH = 78;

/** Each sentence of a page starts a new line, if that makes no more lines than this. */
const MAX_SENTENCE_LINES = 4;

/** Makes as few lines as the screen allows, of about the same length, so that no word is left alone on the last. */
function wrapEvenly(text: string, { width }: Frame): string[] {
  const plain = sanitise(text);
  const most = Math.min(MAX_WIDTH, width - 2);
  const lines = wrap(plain, most);
  const even = wrap(plain, Math.min(most, Math.ceil(widthOf(plain) / lines.length) + 10));
  return even.length === lines.length ? even : lines;
}

export function captionLines(text: string, frame: Frame, style = ''): StyledLine[] {
  return wrapEvenly(text, frame).map((line) => [[line, style]]);
}

/** A coach's page as a left-aligned block, with each letter styled as on the board. A line explains any other marks. */
export function pageLines(page: Page, board: MarkedBoard, frame: Frame, printer: Printer): StyledLine[] {
  const text = describePage(page, printer.t.coach);
  const bySentence = text.split(/(?<=\.) |(?<=。)(?=.)/).flatMap((sentence) => wrapEvenly(sentence, frame));
  const lines =
    page.marks.length > 0 && bySentence.length <= MAX_SENTENCE_LINES ? bySentence : wrapEvenly(text, frame);
  const width = Math.max(...lines.map(widthOf));
  const styleLetters = (line: string): StyledLine =>
    line.split(/\b([A-Za-z])\b/).map((piece) => {
      const mark = page.marks.find(({ letter }) => letter && letter === piece);
      return [piece, mark && markTileStyle(mark, printer.display)];
    });
  const explained = page.marks.flatMap((mark) => explainMark(mark, board, printer) ?? []).join('   ');
  const block = lines.map((line) => styleLetters(padEnd(line, width)));
  return explained ? [...block, ...captionLines(explained, frame, STYLES.faint)] : block;
}

/** Shows page `at`, and reserves room for the longest page, so that the board stays put while pages are turned. */
export function pagedCaption(pages: readonly (readonly StyledLine[])[], at: number): Caption {
  return { lines: pages[at], reserved: pages.reduce((most, { length }) => Math.max(most, length), 0) };
}

export function drawCaption(frame: Frame, y: number, { lines, reserved }: Caption, { t }: Printer): void {
  const free = frame.height - 1 - y;
  const isCut = Math.min(reserved, lines.length) > free;
  const shown = isCut
    ? [...lines.slice(0, free - 1), ...captionLines(t.tooSmall, frame, STYLES.reverse)]
    : lines;
  for (const [at, line] of shown.slice(0, free).entries()) frame.writeCentred(y + at, line);
}
