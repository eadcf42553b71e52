/**
 * The analysis of a position that came from outside, and so may have been made to be slow. The solver budgets its
 * counting, but still takes time for every clue that one-clue reasoning leaves undecided, so their number has a limit.
 */
import type { Position } from '../engine/cell.js';
import { FULL_COUNTING_BUDGET } from '../solver/effort.js';
import { type Analysis, analyseLoaded, withSolver } from '../solver/solver.js';
import { MAX_UNDECIDED_CLUES } from './limits.js';

/** What each thing costs, in units of about 15 nanoseconds. */
const WORK = { call: 2000, cell: 3, clue: 300, counting: 10 };

/** The solver keeps its buffers only for a smaller board than this, and making them costs three times what a load does. */
const KEPT_CELLS = 90_000;

export interface BoundedAnalysis {
  /** What `analyse` gives, or null past the limit. */
  readonly analysis: Analysis | null;
  /** What it cost, for a caller that has many positions to analyse. */
  readonly work: number;
}

/** `budget` is for counting, as in the solver. */
export function boundedAnalysis(position: Position, budget = FULL_COUNTING_BUDGET): BoundedAnalysis {
  return withSolver(position, (solver) => {
    const { knowledge, counter } = solver;
    const { cells } = position;
    // Where clues conflict, counting says so at once.
    const clues = knowledge.propagate() ? knowledge.countActiveClues() : 0;
    const loading = WORK.call + WORK.cell * cells.length * (cells.length < KEPT_CELLS ? 1 : 4);
    if (clues > MAX_UNDECIDED_CLUES) return { analysis: null, work: loading + WORK.clue * clues };

    const before = counter.work;
    const analysis = analyseLoaded(solver, position, budget);
    return { analysis, work: loading + WORK.clue * clues + WORK.counting * (counter.work - before) };
  });
}
