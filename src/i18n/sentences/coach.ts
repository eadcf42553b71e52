/** Puts the coach's pages, which are plain data, into sentences in the player's language. */
import type { Page, PageLine, PageMark, Remark } from '../../coach/explanation/page.js';
import type { coach as en } from '../en/coach.js';

/** A screen reader is not told the cells of a mark that has more than this many. */
const MAX_SPOKEN_CELLS = 12;

/** Finds a letter that stands alone, or the name of a pattern. */
const LETTER_OR_PATTERN = /\b([A-Za-z]|1(?:-[12])+)\b/;

function describeLine(line: PageLine, t: typeof en): string {
  if (line.kind in t.remarks) return t.remarks[line.kind as Remark];
  // Each kind has a wording that takes just that kind of line, but TypeScript cannot pair them up through an index.
  const wordings = t.lines as unknown as Record<string, (line: PageLine) => string>;
  return wordings[line.kind](line);
}

export function describePage({ lines }: Page, t: typeof en): string {
  return lines.map((line) => describeLine(line, t)).join(t.sentenceGap);
}

/** A page's text in pieces. Each letter and pattern name is a piece of its own, and a letter comes with its mark. */
export function splitPage(page: Page, t: typeof en): { text: string; mark?: PageMark }[] {
  return describePage(page, t)
    .split(LETTER_OR_PATTERN)
    .map((text, at) => ({
      text,
      mark: at % 2 === 0 ? undefined : page.marks.find(({ letter }) => letter === text),
    }));
}

/** The marks whose cells a screen reader is told, each with the name that it has in the text. */
export function spokenMarks({ marks }: Page, t: typeof en): { name: string; cells: readonly number[] }[] {
  return marks
    .filter(({ kind, letter }) => letter || kind === 'clue' || kind === 'supposed-mine')
    .filter(({ cells }) => cells.length > 0 && cells.length <= MAX_SPOKEN_CELLS)
    .map(({ kind, letter, cells }) => ({ name: letter || t.marks[kind], cells }));
}
