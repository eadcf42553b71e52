/** The three efforts, and the limits that each puts on the solver's searches. */
import { describeValue, invalidArgument } from '../engine/errors/error.js';

export type Effort = 'fast' | 'normal' | 'max';

/** Budgets count work done and never time, so that an answer does not depend on the machine. */
export interface SearchLimits {
  readonly countingBudget: number;
  /** At 0 there is no lookahead, and the guess is the safest cell. */
  readonly lookaheadBudget: number;
  readonly endgameBudget: number;
  /** An endgame is searched if it has at most this many layouts. */
  readonly endgameLayouts: number;
  /** The guesses that reach this share of the best lookahead score are compared by expectimax. At 1, none is. */
  readonly margin: number;
  /** Expectimax follows the lines of play whose chance is at least 1 in this. */
  readonly reach: number;
  /** Whether to use the opening book. */
  readonly book: boolean;
}

/** The work that counting may take for an analysis, in edges and terms of decision diagrams. */
export const FULL_COUNTING_BUDGET = 6_000_000;

/** The largest endgames that an analysis solves. Effort `max` shares the first limit, so it also decides how the bot plays. */
export const [MAX_LAYOUTS_BY_DEFAULT, MAX_LAYOUTS_ON_REQUEST] = [10_000, 50_000];

const BASIC = { countingBudget: 1_000_000, margin: 1, reach: 0, book: false };

const EFFORTS: Record<Effort, SearchLimits> = {
  fast: { ...BASIC, lookaheadBudget: 0, endgameBudget: 250_000, endgameLayouts: 100 },
  normal: { ...BASIC, lookaheadBudget: 1_000_000, endgameBudget: 80_000_000, endgameLayouts: 1000 },
  max: {
    countingBudget: FULL_COUNTING_BUDGET,
    lookaheadBudget: 3_000_000,
    endgameBudget: 80_000_000,
    endgameLayouts: MAX_LAYOUTS_BY_DEFAULT,
    margin: 0.92,
    reach: 10,
    book: true,
  },
};

export const EFFORT_NAMES = Object.keys(EFFORTS) as Effort[];

export function limitsOf(effort: Effort = 'normal'): SearchLimits {
  if (EFFORT_NAMES.includes(effort)) return EFFORTS[effort];
  return invalidArgument(`The effort must be ${EFFORT_NAMES.join(', ')}, not ${describeValue(effort)}.`);
}
