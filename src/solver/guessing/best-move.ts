/**
 * Chooses a move. Where nothing is safe it takes the first of these that applies: an endgame search, the opening book,
 * a search of an isolated region, the lookahead with expectimax, and the safest cell.
 */
import type { Position } from '../../engine/cell.js';
import { checkOptions, DemineError } from '../../engine/errors/error.js';
import type { Component } from '../counting/decision-diagram.js';
import { SAFE, UNKNOWN } from '../deduction/knowledge.js';
import { type Effort, FULL_COUNTING_BUDGET, limitsOf, type SearchLimits } from '../effort.js';
import { type EndgameResult, MAX_ENDGAME_CELLS, solveEndgame, wholeBoard } from '../endgame/endgame.js';
import { SOLVER_ERRORS } from '../error-messages.js';
import type { PaddedIndex } from '../padded-grid.js';
import { type Solver, withSolver } from '../solver.js';
import { Lookahead, type ScoredGuess } from './lookahead.js';
import { bookGuess } from './opening-book.js';
import { MAX_RANKED_BOARD_CELLS, rankGuesses } from './rank-guesses.js';

export interface BestMove {
  cell: number;
  mineProbability: number;
  /** The chance to win with perfect play, or null unless the endgame was searched to the end. */
  winProbability: number | null;
}

export interface Guess {
  readonly index: PaddedIndex;
  readonly winProbability: number | null;
}

/** With more cells than this on the frontier, the counts of layouts would be too large to compare. */
const MAX_LOOKAHEAD_FRONTIER = 600;

/** The safest of the cells that is not dead, if there is one. Ties go to the one with fewest unknown neighbours. */
function safestOf({ knowledge, risks }: Solver, cells: readonly PaddedIndex[]): PaddedIndex {
  let best = cells[0];
  let lowest = Infinity;
  for (const index of cells) {
    let cost = risks[index] + knowledge.unknownNeighbours[index] * 1e-9;
    if (cost < lowest && knowledge.isDead(index)) cost += 1;
    if (cost >= lowest) continue;
    best = index;
    lowest = cost;
  }
  return best;
}

/** Returns null if the endgame is too large. */
function searchWholeBoard({ knowledge, counter }: Solver, limits: SearchLimits): EndgameResult | null {
  const isSmall = counter.exact && counter.layouts <= limits.endgameLayouts;
  return isSmall ? solveEndgame(knowledge, wholeBoard(counter), limits.endgameBudget) : null;
}

/** A component with a fixed number of mines that touches no other unknown cell can learn nothing from outside. */
function searchIfIsolated(solver: Solver, component: Component, limits: SearchLimits): PaddedIndex | null {
  const { knowledge, counter, grid } = solver;
  const { groups, cellCount, leastMines, mostMines, totalsAt } = component;
  const layouts = counter.diagrams.ways[totalsAt];
  if (leastMines !== mostMines || layouts > limits.endgameLayouts || cellCount > MAX_ENDGAME_CELLS)
    return null;
  const cells = groups.flatMap((group) => group.cells);
  const isOutside = (index: PaddedIndex): boolean =>
    knowledge.state[index] === UNKNOWN && !cells.includes(index);
  if (cells.some((index) => grid.steps.some((step) => isOutside(index + step)))) return null;
  const region = { cells, mines: leastMines, layouts };
  const result = solveEndgame(knowledge, region, limits.endgameBudget);
  return result && (result.index ?? safestOf(solver, cells));
}

/** The best guess in an isolated region, if there is one that is small enough to search. */
export function isolatedGuess(solver: Solver, limits: SearchLimits): PaddedIndex | null {
  for (const component of solver.counter.components) {
    const index = searchIfIsolated(solver, component, limits);
    if (index !== null) return index;
  }
  return null;
}

/** The guesses worth comparing, from the best lookahead score down. The solver must have found its risks. */
export function closeGuesses(
  { knowledge, counter, risks, grid }: Solver,
  limits: SearchLimits,
): ScoredGuess[] {
  const frontierSize = knowledge.unknownCount - counter.interiorSize;
  if (limits.lookaheadBudget === 0 || frontierSize > MAX_LOOKAHEAD_FRONTIER) return [];
  const margin = grid.width * grid.height <= MAX_RANKED_BOARD_CELLS ? limits.margin : 1;
  const guesses = new Lookahead(counter, risks, limits.lookaheadBudget).scoreGuesses(margin);
  return margin < 1 ? guesses : guesses.slice(0, 1);
}

/** For a position that is counted exactly but is too large to solve. Returns null if the safest cell has to do. */
function heuristicGuess(solver: Solver, limits: SearchLimits): PaddedIndex | null {
  const index = (limits.book ? bookGuess(solver.knowledge) : null) ?? isolatedGuess(solver, limits);
  if (index !== null) return index;
  const guesses = closeGuesses(solver, limits);
  const ranked = guesses.length > 1 ? rankGuesses(solver, guesses, limits.reach) : guesses;
  return ranked[0]?.index ?? null;
}

/** The best guess in a position where everything has been proven and nothing is safe. */
export function chooseGuess(solver: Solver, limits: SearchLimits): Guess {
  const { knowledge, counter } = solver;
  if (knowledge.unknownCount === 0) throw new DemineError('no-move', SOLVER_ERRORS.noMove);
  solver.findRisks();
  const endgame = searchWholeBoard(solver, limits);
  const index = !endgame && counter.exact ? heuristicGuess(solver, limits) : endgame?.index;
  return {
    index: index ?? safestOf(solver, knowledge.cellsThatAre(UNKNOWN)),
    winProbability: endgame?.winProbability ?? null,
  };
}

/** A cell that is proven safe if there is one, and otherwise the guess likeliest to lead to a win. */
export function bestMove(position: Position, options?: { effort?: Effort }): BestMove {
  const limits = limitsOf(checkOptions(options ?? {}).effort);
  return withSolver(position, (solver) => {
    const { knowledge, counter, grid } = solver;
    // A position too hard to count exactly is slow to count again, so there the first safe cell will do.
    const until = (): boolean => !counter.exact && knowledge.state.includes(SAFE);
    solver.proveByCounting(position, { budget: FULL_COUNTING_BUDGET, until });
    const safe = knowledge.cellsThatAre(SAFE);
    if (safe.length === 0) {
      const { index, winProbability } = chooseGuess(solver, limits);
      return { cell: grid.cellAt(index), mineProbability: solver.risks[index], winProbability };
    }
    const useful = safe.find((index) => knowledge.unknownNeighbours[index] > 0);
    const winProbability = searchWholeBoard(solver, limits)?.winProbability ?? null;
    return { cell: grid.cellAt(useful ?? safe[0]), mineProbability: 0, winProbability };
  });
}
