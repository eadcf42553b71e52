/** The coach's limits. They have a file of their own so that a front end can read them without loading the solver. */
import type { Effort } from '../solver/effort.js';

/** The strongest effort that still finds a guess in about half a second. */
export const COACH_EFFORT: Effort = 'max';

/** The most clicks in a game that is reviewed. A board of 500 cells a side takes about this many. */
export const MAX_REVIEWED_MOVES = 100_000;

/** The most clues that a position from a user may leave undecided after one-clue reasoning. */
export const MAX_UNDECIDED_CLUES = 20_000;
