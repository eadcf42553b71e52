/** Solves a position's endgame for a player who is studying it, with the chance to win after every possible guess. */
import type { Position } from '../../engine/cell.js';
import { SAFE } from '../deduction/knowledge.js';
import { FULL_COUNTING_BUDGET, MAX_LAYOUTS_BY_DEFAULT, MAX_LAYOUTS_ON_REQUEST } from '../effort.js';
import { withSolver } from '../solver.js';
import { Endgame, MAX_ENDGAME_CELLS, wholeBoard } from './endgame.js';
import type { ProgressListener } from './search.js';

interface Candidate {
  readonly cell: number;
  readonly mineProbability: number;
  /** The chance to win by opening it, and playing perfectly after that. */
  readonly winProbability: number;
}

export interface EndgameAnalysis {
  /** The number of layouts that fit the position, or null if there are too many to search even on request. */
  readonly layouts: number | null;
  /** The chance to win with perfect play, or null if the endgame was not solved. */
  readonly winProbability: number | null;
  /** The guesses, from the best down. There are none if a cell is safe, and some are missing unless `complete`. */
  readonly candidates: readonly Candidate[];
  /** False if a search with `exact` would tell more. */
  readonly complete: boolean;
}

export interface EndgameOptions {
  /** Takes on larger endgames, and searches to the end however long that takes. */
  readonly exact?: boolean;
  /** Rates only these cells and the best one. */
  readonly only?: readonly number[];
  readonly onProgress?: ProgressListener;
}

/** The work that a search may take without `exact`, which is a little over a second. */
const BUDGET = 200_000_000;
/** Finding the best move takes about this share of the work, and rating the others takes the rest. */
const BEST_MOVE_SHARE = 0.25;

const TOO_LARGE: EndgameAnalysis = { layouts: null, winProbability: null, candidates: [], complete: true };

/** The position must have been analysed exactly. */
export function analyseEndgame(
  position: Position,
  { exact, only, onProgress }: EndgameOptions = {},
): EndgameAnalysis {
  return withSolver(position, (solver) => {
    const { knowledge, counter, grid } = solver;
    solver.proveByCounting(position, { budget: FULL_COUNTING_BUDGET });
    const { layouts } = counter;
    const region = counter.exact && layouts <= MAX_LAYOUTS_ON_REQUEST && wholeBoard(counter);
    if (!region || region.cells.length > MAX_ENDGAME_CELLS) return TOO_LARGE;

    onProgress?.(0);
    const isWanted = exact || layouts <= MAX_LAYOUTS_BY_DEFAULT;
    const endgame = isWanted ? Endgame.of(knowledge, region, exact ? Infinity : BUDGET) : null;
    const best = endgame?.bestMove((share) => onProgress?.(BEST_MOVE_SHARE * share));
    if (!endgame || !best) return { layouts, winProbability: null, candidates: [], complete: false };
    const solved = { layouts, winProbability: best.winProbability };
    if (knowledge.state.includes(SAFE)) return { ...solved, candidates: [], complete: true };

    solver.findRisks();
    const { cells } = endgame;
    const first = best.index ?? cells[0];
    const guesses = cells.filter((index) => index === first || (only?.includes(grid.cellAt(index)) ?? true));
    const candidates: Candidate[] = [];
    for (const index of guesses.sort((a, b) => Number(b === first) - Number(a === first))) {
      const winProbability = index === first ? best.winProbability : endgame.winProbabilityAfter(index);
      if (winProbability === null) break;
      candidates.push({ cell: grid.cellAt(index), mineProbability: solver.risks[index], winProbability });
      onProgress?.(BEST_MOVE_SHARE + ((1 - BEST_MOVE_SHARE) * candidates.length) / guesses.length);
    }
    candidates.sort((a, b) => b.winProbability - a.winProbability);
    return { ...solved, candidates, complete: candidates.length === guesses.length };
  });
}
