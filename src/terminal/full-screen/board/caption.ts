/** The lines under a board. */
import type { Page } from '../../../coach/explanation/page.js';
import { describePage } from '../../../i18n/sentences/coach.js';
import { keyOf, type Scene } from '../../board/marks.js';
import { STYLES } from '../../output/display.js';
import { padEnd, printable, widthOf, wrap } from '../../output/text.js';
import type { Host } from '../keys.js';
import type { Frame } from '../tty/frame.js';
import { markTileStyle } from './tiles.js';

export type Line = readonly (readonly [text: string, style?: string])[];

export interface Caption {
  readonly lines: readonly Line[];
  /** The lines that the board must leave free. Any further ones are shown if they fit. */
  readonly room: number;
}

/** Longer lines are hard to read. */
const MAX_WIDTH = 78;

/** A page takes a line for each sentence, if that makes no more than this. */
const MAX_SENTENCE_LINES = 4;

/** As few lines as the screen allows, of about the same length, so that no word is left alone on the last. */
function balanced(text: string, { width }: Frame): string[] {
  const plain = printable(text, false);
  const most = Math.min(MAX_WIDTH, width - 2);
  const lines = wrap(plain, most);
  const even = wrap(plain, Math.min(most, Math.ceil(widthOf(plain) / lines.length) + 10));
  return even.length === lines.length ? even : lines;
}

export function wrapped(text: string, frame: Frame, style = ''): Line[] {
  return balanced(text, frame).map((line) => [[line, style]]);
}

/** The sentences as a block, with each letter in the style that it has on the board, and a key to other signs. */
export function pageLines(page: Page, scene: Scene, frame: Frame, { display, t }: Host): Line[] {
  const words = describePage(page, t.coach);
  const sentences = words.split(/(?<=\.) |(?<=。)(?=.)/).flatMap((sentence) => balanced(sentence, frame));
  const texts =
    page.marks.length > 0 && sentences.length <= MAX_SENTENCE_LINES ? sentences : balanced(words, frame);
  const width = Math.max(...texts.map(widthOf));
  const styleOf = (piece: string): string => {
    const mark = page.marks.find(({ letter }) => letter && letter === piece);
    return mark ? markTileStyle(mark, display) : '';
  };
  const keys = page.marks.flatMap((mark) => keyOf(mark, scene, display, t) ?? []);
  return [
    ...texts.map(
      (text): Line =>
        padEnd(text, width)
          .split(/\b([A-Za-z])\b/)
          .map((piece) => [piece, styleOf(piece)]),
    ),
    ...(keys.length > 0 ? wrapped(keys.join('   '), frame, STYLES.faint) : []),
  ];
}

/** Has room for the longest page, so that the board stays put while they are turned. */
export function captionOf(pages: readonly (readonly Line[])[], at: number): Caption {
  return { lines: pages[at], room: pages.reduce((most, { length }) => Math.max(most, length), 0) };
}

export function drawCaption(frame: Frame, y: number, { lines, room }: Caption, { t }: Host): void {
  const free = frame.height - 1 - y;
  const cut = Math.min(room, lines.length) > free;
  const shown = cut ? [...lines.slice(0, free - 1), ...wrapped(t.tooSmall, frame, STYLES.reverse)] : lines;
  shown.slice(0, free).forEach((line, at) => {
    let x = Math.max(0, (frame.width - widthOf(printable(line.map(([text]) => text).join(''), false))) >> 1);
    for (const [text, style] of line) x = frame.write(x, y + at, text, style);
  });
}
