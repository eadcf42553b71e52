/** A review as text: the overview, which the game shows too, and the comment that `demine review` prints on one move. */
import type { Page } from '../../coach/explanation/page.js';
import type { TimeSplit } from '../../coach/progress/time/causes.js';
import { JUDGEMENTS } from '../../coach/review/judge.js';
import type { Review } from '../../coach/review/review.js';
import type { Size } from '../../engine/board.js';
import { INSIGHT_MESSAGES } from '../../i18n/catalogues/insights.js';
import type { ReviewMessages } from '../../i18n/catalogues/review.js';
import type { Language } from '../../i18n/language.js';
import { chance } from '../../i18n/numbers.js';
import type { MarkedBoard } from '../board/marks.js';
import { describeCell } from '../game/phrases.js';
import type { Printer } from '../output/printer.js';
import { indent, paragraphs, table } from '../output/text.js';
import { formatPage } from './solve.js';
import { formatSplit } from './time-split.js';

/** The review's messages load only with a review, so they are not among the printer's own. */
type ReviewPrinter = Printer & { readonly t: { readonly review: ReviewMessages } };

function moveRow({ moves }: Review, index: number, size: Size, { t }: ReviewPrinter): string[] {
  const { time, move, judgement, risk } = moves[index];
  return [
    t.review.move(index + 1),
    t.review.seconds(time),
    move ? t.review.moveKinds[move.kind] : '',
    move ? describeCell(size, move.cell, t) : '',
    t.review.judgements[judgement].name,
    risk > 0 ? chance(risk) : '',
  ];
}

function formatGameSplit(split: TimeSplit | null, language: Language): string[] {
  if (!split?.totalMs) return [];
  const t = INSIGHT_MESSAGES[language];
  return [t.timeTitle, ...indent(formatSplit([{ label: t.gameTime, split }], t.gameTime, t))];
}

/** The count of each kind of move, the moves whose indexes are `listed`, the hesitations, and where the time went. */
export function formatReview(
  review: Review,
  { listed, split }: { listed: number[]; split: TimeSplit | null },
  size: Size,
  printer: ReviewPrinter,
): string[] {
  const t = printer.t.review;
  const counts = JUDGEMENTS.flatMap((kind) => {
    const count = review.moves.filter(({ judgement }) => judgement === kind).length;
    return count > 0 ? [[String(count), t.judgements[kind].name, t.judgements[kind].about]] : [];
  });
  const moves = listed.map((index) => moveRow(review, index, size, printer));
  const pauses = review.hesitations.map((one) => [
    t.move(one.move + 1),
    t.seconds(one.duration),
    t.safeCells(one),
  ]);
  return paragraphs([
    indent(table(counts, [0])),
    [t.survival(review.survival, review.approximate)],
    indent(table(moves, [1, 5])),
    pauses.length > 0 ? [t.hesitations, ...indent(table(pauses, [1]))] : [],
    formatGameSplit(split, printer.language),
  ]);
}

/** One move, and the pages that comment on it. `board` is as it was before the move. */
export function formatMove(
  review: Review,
  { index, board, pages }: { index: number; board: MarkedBoard; pages: readonly Page[] },
  printer: ReviewPrinter,
): string[] {
  const heading = moveRow(review, index, board.size, printer).filter(Boolean).join('  ');
  if (pages.length === 0) return [heading, printer.t.review.judgements[review.moves[index].judgement].about];
  return paragraphs([[heading], ...pages.map((page) => formatPage(page, board, printer))]);
}
