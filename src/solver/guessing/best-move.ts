import type { Position } from '../../engine/cell.js';
import { checkOptions, DemineError } from '../../engine/error.js';
import type { Component } from '../counting/decision-diagram.js';
import { SAFE, UNKNOWN } from '../deduction/knowledge.js';
import { type Effort, FULL_COUNTING_BUDGET, limitsOf, type SearchLimits } from '../effort.js';
import { type Ending, solveEndgame } from '../endgame/endgame.js';
import { blockSteps, isDead } from '../padded-grid.js';
import { type Solver, withSolver } from '../solver.js';
import { Lookahead, type Prospect } from './lookahead.js';
import { lookUp } from './opening-book.js';
import { favourite, MAX_SEARCHED_CELLS } from './rank-guesses.js';

const MAX_ENDGAME_CELLS = 200;
/** How many times the budget of a full search a narrow one gets. */
const NARROW_BUDGET = 3;
/** With more cells than this beside clues, their counts would be too large to compare. */
const MAX_LOOKAHEAD_FRONTIER = 600;

/** Counts until that proves nothing new, or proves a cell safe and that is `enough`. */
export function settle(solver: Solver, position: Position, means: SearchLimits, enough: () => boolean): void {
  do solver.count(position, means.counting);
  while (solver.counter.prove() && !enough());
}

/** The safest of the spots, a living one if there is any, and of equals the one with the fewest unknown neighbours. */
function safest({ knowledge, risks }: Solver, spots: readonly number[]): number {
  const block = blockSteps(knowledge.stride);
  let [best, lowest] = [spots[0], Infinity];
  for (const spot of spots) {
    const rank = risks[spot] + knowledge.free[spot] * 1e-9;
    if (rank >= lowest) continue;
    const penalised = rank + Number(isDead(knowledge, block, spot));
    if (penalised < lowest) [best, lowest] = [spot, penalised];
  }
  return best;
}

/** `safe` are the safe spots that are still covered, and have unknown neighbours. */
function searchAll(
  { knowledge, counter }: Solver,
  means: SearchLimits,
  safe: readonly number[] = [],
): Ending | null {
  const isSmall = counter.layouts <= means.layouts && safe.length + knowledge.unknown <= MAX_ENDGAME_CELLS;
  if (!counter.exact || !isSmall) return null;
  const spots = [...safe, ...knowledge.spotsThatAre(UNKNOWN)];
  return solveEndgame(knowledge, spots, knowledge.minesLeft, counter.layouts, means.endgame);
}

/** A component with a fixed total that touches no other unknown cell can learn nothing from outside. */
function searchSealed(solver: Solver, component: Component, means: SearchLimits): number {
  const { knowledge, counter } = solver;
  const { cellsFrom, cellsTo, least, most, totalsAt } = component;
  const layouts = counter.diagrams.ways[totalsAt];
  if (least !== most || layouts > means.layouts || cellsTo - cellsFrom > MAX_ENDGAME_CELLS) return -1;
  const spots = [...counter.diagrams.spots.subarray(cellsFrom, cellsTo)];
  const leadsOut = (spot: number): boolean =>
    knowledge.steps.some((step) => knowledge.state[spot + step] === UNKNOWN && !spots.includes(spot + step));
  const ending = spots.some(leadsOut) ? null : solveEndgame(knowledge, spots, least, layouts, means.endgame);
  return !ending ? -1 : ending.spot >= 0 ? ending.spot : safest(solver, spots);
}

export interface Guess {
  readonly spot: number;
  readonly winProbability: number | null;
}

/** The guesses worth comparing in a settled position that has its risks, from the best score down. */
export function prospectsOf({ knowledge, counter, risks }: Solver, means: SearchLimits): Prospect[] {
  if (means.lookahead === 0 || knowledge.unknown - counter.sea > MAX_LOOKAHEAD_FRONTIER) return [];
  const margin = knowledge.width * knowledge.height <= MAX_SEARCHED_CELLS ? means.margin : 1;
  const prospects = new Lookahead(counter, risks, means.lookahead).prospects(margin);
  return margin < 1 ? prospects : prospects.slice(0, 1);
}

/** A guess that needs no comparing, as a sealed part or the whole endgame can be searched. Otherwise -1. */
export function searchedGuess(solver: Solver, means: SearchLimits): number {
  const { knowledge, counter } = solver;
  for (const component of counter.components) {
    const spot = searchSealed(solver, component, means);
    if (spot >= 0) return spot;
  }
  if (!(counter.layouts <= means.narrow) || knowledge.unknown > MAX_ENDGAME_CELLS) return -1;
  const spots = knowledge.spotsThatAre(UNKNOWN);
  const budget = NARROW_BUDGET * means.endgame;
  return solveEndgame(knowledge, spots, knowledge.minesLeft, counter.layouts, budget, true)?.spot ?? -1;
}

/** For a position that is counted exactly. -1 if the safest cell has to do. */
function weighUp(solver: Solver, means: SearchLimits): number {
  let spot = means.book ? lookUp(solver.knowledge) : -1;
  if (spot < 0) spot = searchedGuess(solver, means);
  if (spot >= 0) return spot;
  const prospects = prospectsOf(solver, means);
  return prospects.length > 1 ? favourite(solver, prospects, means.reach) : (prospects[0]?.spot ?? -1);
}

/** The best guess in a settled position where nothing is safe. */
export function guess(solver: Solver, means: SearchLimits): Guess {
  const { knowledge, counter } = solver;
  solver.findRisks();
  const ending = searchAll(solver, means);
  const spot = ending?.spot ?? (counter.exact ? weighUp(solver, means) : -1);
  return {
    spot: spot >= 0 ? spot : safest(solver, knowledge.spotsThatAre(UNKNOWN)),
    winProbability: ending?.winProbability ?? null,
  };
}

export interface BestMove {
  cell: number;
  mineProbability: number;
  /** With perfect play, where the endgame was searched to the end. */
  winProbability: number | null;
}

export function noMoveLeft(): DemineError {
  return new DemineError('no-move', 'There is no move: every safe cell is open.');
}

/** A cell that is proven safe if there is one, and otherwise the guess likeliest to lead to a win. */
export function bestMove(position: Position, options?: { effort?: Effort }): BestMove {
  const means = limitsOf(checkOptions(options ?? {}).effort);
  return withSolver(position, (solver) => {
    const { knowledge } = solver;
    settle(
      solver,
      position,
      { ...means, counting: FULL_COUNTING_BUDGET },
      () => !solver.counter.exact && knowledge.state.includes(SAFE),
    );
    const safe = knowledge.spotsThatAre(SAFE);
    if (safe.length > 0) {
      const useful = safe.filter((spot) => knowledge.free[spot] > 0);
      const ending = searchAll(solver, means, useful);
      return {
        cell: knowledge.cellOf(useful[0] ?? safe[0]),
        mineProbability: 0,
        winProbability: ending?.winProbability ?? null,
      };
    }
    if (knowledge.unknown === 0) throw noMoveLeft();
    const { spot, winProbability } = guess(solver, means);
    return { cell: knowledge.cellOf(spot), mineProbability: solver.risks[spot], winProbability };
  });
}
