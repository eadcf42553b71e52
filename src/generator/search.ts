/** The one way to a layout of any kind: it picks a plain shuffle, the no-guess search or the search for a 3BV. */
import { deal } from '../engine/deal.js';
import type { Random } from '../engine/random.js';
import { searchNoGuess } from './generate.js';
import type { FoundLayout, LayoutOrder } from './order.js';
import { refuseRange } from './range-errors.js';
import { searchInRange } from './range-search.js';

/** Runs `findLayout` in steps. It yields the share of its budget used, so that a caller can show progress or stop. */
export function* searchLayout(order: LayoutOrder, random: Random): Generator<number, FoundLayout> {
  const { board, mode, start, logic, threeBVRange } = order;
  if (threeBVRange)
    return (yield* searchInRange(order, threeBVRange, random)) ?? refuseRange(order, threeBVRange);
  if (mode === 'no-guess') return yield* searchNoGuess(board, start, logic, random);
  return { layout: deal(order, start, random) };
}

/** Throws `cannot-deal` if a search runs out of budget. */
export function findLayout(order: LayoutOrder, random: Random): FoundLayout {
  const search = searchLayout(order, random);
  for (;;) {
    const { done, value } = search.next();
    if (done) return value;
  }
}
