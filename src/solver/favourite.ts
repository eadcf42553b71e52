import type { Knowledge } from './knowledge.js';
import type { Prospect } from './lookahead.js';
import { WEIGHTS } from './weights.js';

/** Until so many cells are known, the same few positions come up again and again, and would swamp a fit. */
const OPENING_CELLS = 10;

export function isOpening({ unknown, width, height }: Knowledge): boolean {
  return width * height - unknown < OPENING_CELLS;
}

/** The spot whose score, corrected by what self-play has shown its traits to be worth, is the highest. */
export function favourite(prospects: readonly Prospect[]): number {
  let [best, highest] = [prospects[0].spot, -Infinity];
  for (const { spot, score, traits } of prospects) {
    const worth = traits?.reduce((sum, trait, at) => sum + trait * WEIGHTS[at], Math.log(score)) ?? -Infinity;
    if (worth > highest + 1e-9) [best, highest] = [spot, worth];
  }
  return best;
}
