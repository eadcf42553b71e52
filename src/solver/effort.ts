import { DemineError, describeValue } from '../engine/error.js';

export type Effort = 'fast' | 'normal' | 'max';

/** Budgets are of work done and never of time, so that an answer does not depend on the machine. */
export interface SearchLimits {
  readonly counting: number;
  readonly lookahead: number;
  /** An endgame is searched in full if it has no more layouts than `layouts`, and otherwise narrowly up to `narrow`. */
  readonly layouts: number;
  readonly narrow: number;
  readonly endgame: number;
  /** Guesses that reach this share of the best score are compared by a search. At 1, none is. */
  readonly margin: number;
  /** That search follows the lines of play whose chance is at least 1 in this. */
  readonly reach: number;
  /** 1 to use the opening book. */
  readonly book: number;
}

/** The work that counting may take, in edges and terms of diagrams. */
export const FULL_COUNTING_BUDGET = 6_000_000;

const PLAIN = { counting: 1_000_000, narrow: 0, margin: 1, reach: 0, book: 0 };

const EFFORTS: Record<Effort, SearchLimits> = {
  fast: { ...PLAIN, lookahead: 0, layouts: 100, endgame: 250_000 },
  normal: { ...PLAIN, lookahead: 1_000_000, layouts: 1000, endgame: 3_000_000 },
  max: {
    counting: FULL_COUNTING_BUDGET,
    lookahead: 3_000_000,
    layouts: 1000,
    narrow: 8000,
    endgame: 3_000_000,
    margin: 0.95,
    reach: 8,
    book: 1,
  },
};

export const EFFORT_NAMES = Object.keys(EFFORTS) as Effort[];

export function limitsOf(effort: Effort = 'normal'): SearchLimits {
  if (EFFORT_NAMES.includes(effort)) return EFFORTS[effort];
  throw new DemineError(
    'invalid-option',
    `The effort must be ${EFFORT_NAMES.join(', ')}, not ${describeValue(effort)}.`,
  );
}
