/** Reads a 3BV range as people type it, and keeps the player's choice of one for each board. */
import { type Board, makeBoard } from '../../engine/board.js';
import { makeRange, NO_MAX, type ThreeBVRange } from '../../engine/three-bv-range.js';
import { type RangeWording, whyImpossible } from '../../generator/range-errors.js';
import type { Settings } from './settings.js';

/** A `range` of null stands for any 3BV. */
export type RangeReading<Words> =
  | { readonly range: ThreeBVRange | null; readonly problem?: undefined }
  | { readonly range?: undefined; readonly problem: Words };

const ANY = /^(|any|none|off|不限|任意|无)$/;

/** Each form, with the ends that its one or two numbers stand for. */
const FORMS: readonly [RegExp, (first: number, second: number) => [min: number, max: number]][] = [
  [/^(\d+)$/, (only) => [only, only]],
  [/^(\d+) ?(?:[\p{Pd}−~ー]+|[.。]{2,3}|to|到|至| ) ?(\d+)$/u, (min, max) => [min, max]],
  [/^(?:>=|≥) ?(\d+)$/, (min) => [min, NO_MAX]],
  [/^(\d+) ?(?:\+|以上)$/, (min) => [min, NO_MAX]],
  [/^> ?(\d+)$/, (below) => [below + 1, NO_MAX]],
  [/^(?:<=|≤) ?(\d+)$/, (max) => [Math.min(1, max), max]],
  [/^(\d+) ?以[下内]$/, (max) => [Math.min(1, max), max]],
  [/^< ?([1-9]\d*)$/, (above) => [Math.min(1, above - 1), above - 1]],
];

/** Accepts full-width digits, any dash or tilde, spaces, and commas between thousands. */
export function readRange<Words>(text: string, words: RangeWording<Words>): RangeReading<Words> {
  const spaced = text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
  // A comma is taken out only where a dash or a sign shows that it does not part the two ends, as in 100,120.
  const plain = /^[\d,]+$/.test(spaced) ? spaced : spaced.replace(/(?<=\d),(?=\d{3}(\D|$))/g, '');
  if (ANY.test(plain)) return { range: null };
  for (const [form, endsOf] of FORMS) {
    const [, first, second] = form.exec(plain) ?? [];
    if (first === undefined) continue;
    const [min, max] = endsOf(Number(first), Number(second)).map((end) => Math.min(end, NO_MAX));
    return min <= max
      ? { range: { min, max } }
      : { problem: words.reversed(makeRange({ min: max, max: min })) };
  }
  return { problem: words.unreadable };
}

/** Like `readRange`, but it also refuses a range that no layout of the board can be in. */
export function readRangeFor<Words>(
  board: Board,
  text: string,
  words: RangeWording<Words>,
): RangeReading<Words> {
  const reading = readRange(text, words);
  const problem = reading.range && whyImpossible(board, reading.range, words);
  return problem ? { problem } : reading;
}

/** Sets or removes one board's range, and leaves those of the other boards. */
export function withRange(
  ranges: Settings['threeBVRanges'],
  board: Board,
  range: ThreeBVRange | null,
): Settings['threeBVRanges'] {
  const { [makeBoard(board)]: _, ...others } = ranges;
  return range ? { ...others, [makeBoard(board)]: range } : others;
}
