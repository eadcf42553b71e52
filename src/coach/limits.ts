/** The most that the coach takes on. They stand apart, so that a page can know them without loading the solver. */

/** Clicks in a game that is reviewed. A board of 500 cells a side takes about this many. */
export const MAX_REVIEWED_MOVES = 100_000;

/** Clues in a position from outside that are still undecided after one-clue reasoning. */
export const MAX_UNDECIDED_CLUES = 20_000;
