/** Puts the coach's pages, which are plain data, into sentences in the player's language. */
import type { Page, PageLine, Remark } from '../../coach/explanation/page.js';
import type { coach as en } from '../en/coach.js';

function describeLine(line: PageLine, t: typeof en): string {
  if (line.kind in t.remarks) return t.remarks[line.kind as Remark];
  // Each kind has a wording that takes just that kind of line, but TypeScript cannot pair them up through an index.
  const wordings = t.lines as unknown as Record<string, (line: PageLine) => string>;
  return wordings[line.kind](line);
}

export function describePage({ lines }: Page, t: typeof en): string {
  return lines.map((line) => describeLine(line, t)).join(t.sentenceGap);
}
