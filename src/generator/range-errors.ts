/** Says why a 3BV range cannot be dealt, and what the board usually has. `i18n/zh/errors/range.ts` has the Chinese. */
import type { Board } from '../engine/board.js';
import type { Variant } from '../engine/deal.js';
import { DemineError } from '../engine/errors/error.js';
import { defineReasons } from '../engine/errors/reason.js';
import { makeRange, type ThreeBVRange, threeBVBounds } from '../engine/three-bv-range.js';
import { usualThreeBV } from './usual-three-bv.js';

/** `range` and `usual` are written as `makeRange` writes them. */
export const RANGE_MESSAGES = {
  tooHigh: (most: number, usual: string): string =>
    `This board's 3BV cannot be more than ${most}. It is usually ${usual}.`,
  tooLow: (least: number, usual: string): string =>
    `This board is never dealt with a 3BV under ${least}. It is usually ${usual}.`,
  notFound: (range: string, usual: string, noGuess: boolean): string =>
    `No ${noGuess ? 'no-guess ' : ''}layout with a 3BV of ${range} was found. This board usually has ${usual}.`,
  unreadable: 'Give a range such as 100-120, 200+ or <=30.',
  reversed: (range: string): string => `Put the lower number first: ${range}.`,
};

/** The same words as `RANGE_MESSAGES`, for an error to carry. */
export const RANGE_ERRORS = defineReasons('range', RANGE_MESSAGES);

/** The messages in one language, which give text, or `RANGE_ERRORS`, which give reasons. */
export type RangeWording<Words> = {
  readonly [Key in keyof typeof RANGE_MESSAGES]: (typeof RANGE_MESSAGES)[Key] extends (
    ...values: infer Values
  ) => string
    ? (...values: Values) => Words
    : Words;
};

/** Says why no layout can be in the range. Returns null if one might be, which only a search can tell. */
export function whyImpossible<Words>(
  board: Board,
  range: ThreeBVRange,
  words: RangeWording<Words>,
): Words | null {
  const { min, max } = threeBVBounds(board);
  if (range.min > max) return words.tooHigh(max, makeRange(usualThreeBV(board)));
  return range.max < min ? words.tooLow(min, makeRange(usualThreeBV(board))) : null;
}

/** Says why the search for a range has failed. */
export function whyNotDealt<Words>(
  { board, mode }: Variant,
  range: ThreeBVRange,
  words: RangeWording<Words>,
): Words {
  return (
    whyImpossible(board, range, words) ??
    words.notFound(makeRange(range), makeRange(usualThreeBV(board)), mode === 'no-guess')
  );
}

export function refuseRange(variant: Variant, range: ThreeBVRange): never {
  throw new DemineError('cannot-deal', whyNotDealt(variant, range, RANGE_ERRORS));
}
