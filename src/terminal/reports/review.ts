/** What `demine review` prints. */
import type { Page } from '../../coach/explanation/page.js';
import { JUDGEMENTS } from '../../coach/review/judge.js';
import type { Review } from '../../coach/review/review.js';
import type { Board } from '../../engine/board.js';
import type { ReviewMessages } from '../../i18n/catalogues/review.js';
import type { TerminalMessages } from '../../i18n/catalogues/terminal.js';
import { chance } from '../../i18n/numbers.js';
import { placeOf } from '../game/phrases.js';
import type { Display } from '../output/display.js';
import { table } from '../output/text.js';
import { pageWithBoard } from './solve.js';

export type Words = TerminalMessages & { readonly review: ReviewMessages };

const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

function rowOf({ moves }: Review, index: number, board: Board, t: Words): string[] {
  const { time, move, judgement, risk } = moves[index];
  return [
    t.review.move(index + 1),
    t.review.seconds(time),
    move ? t.review.moveKinds[move.kind] : '',
    move ? placeOf(board, move.cell, t) : '',
    t.review.judgements[judgement].name,
    risk > 0 ? chance(risk) : '',
  ];
}

/** The count of each kind of move, the moves in `listed`, and the hesitations. */
export function reviewInLines(review: Review, listed: readonly number[], board: Board, t: Words): string[] {
  const counts = JUDGEMENTS.map((kind) => {
    const { name, about } = t.review.judgements[kind];
    return [String(review.moves.filter(({ judgement }) => judgement === kind).length), name, about];
  }).filter(([count]) => count !== '0');
  const hesitations = review.hesitations.map((one) => [
    t.review.move(one.move + 1),
    t.review.seconds(one.duration),
    t.review.safeCells(one),
  ]);
  const parts = [
    counts.length > 0 ? indented(table(counts, [0])) : [],
    [t.review.survival(review.survival, review.approximate)],
    listed.length > 0
      ? indented(
          table(
            listed.map((index) => rowOf(review, index, board, t)),
            [1, 5],
          ),
        )
      : [],
    hesitations.length > 0 ? [t.review.hesitations, ...indented(table(hesitations, [1]))] : [],
    review.moves.length > 0 ? [t.review.moveTip] : [],
  ];
  return parts.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : []));
}

/** One move, and each page on it with the board as it was. */
export function moveInLines(
  review: Review,
  index: number,
  { board, looks, pages }: { board: Board; looks: Uint8Array; pages: readonly Page[] },
  display: Display,
  t: Words,
): string[] {
  return [
    '',
    rowOf(review, index, board, t).filter(Boolean).join('  '),
    ...(pages.length > 0
      ? pages.flatMap((page) => ['', ...pageWithBoard(board, looks, page, display, t)])
      : [t.review.judgements[review.moves[index].judgement].about]),
  ];
}
