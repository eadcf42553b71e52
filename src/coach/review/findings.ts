/** The moments of a review that deserve a look: its guesses, mistakes and hesitations, in the order of play. */
import { NOTABLE_JUDGEMENTS } from './judge.js';
import type { Hesitation, Review } from './review.js';

export interface Finding {
  /** The move's index in the review. */
  readonly index: number;
  /** Set if the finding is the pause before the move. */
  readonly hesitation: Hesitation | null;
}

const orderOf = ({ index, hesitation }: Finding): number => (hesitation ? index - 0.5 : index);

/** The indexes of the guesses and mistakes. */
export function notableMoves({ moves }: Review): number[] {
  return [...moves.keys()].filter((index) => NOTABLE_JUDGEMENTS.includes(moves[index].judgement));
}

export function findingsOf(review: Review): Finding[] {
  return [
    ...notableMoves(review).map((index) => ({ index, hesitation: null })),
    ...review.hesitations.map((hesitation) => ({ index: hesitation.move, hesitation })),
  ].sort((a, b) => orderOf(a) - orderOf(b));
}

/** The finding after `from`, which may be any move, or the one before it. From null, it is the first or the last. */
export function nextFinding(
  findings: readonly Finding[],
  from: Finding | null,
  by: 1 | -1,
): Finding | undefined {
  const liesBeyond = (finding: Finding): boolean => !from || (orderOf(finding) - orderOf(from)) * by > 0;
  return by > 0 ? findings.find(liesBeyond) : findings.findLast(liesBeyond);
}
