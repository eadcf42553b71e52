import type { Position } from '../engine/cell.js';
import { DemineError } from '../engine/error.js';
import { blockSteps, isDead } from './block.js';
import type { Component } from './diagram.js';
import { type Ending, solveEndgame } from './endgame.js';
import { favourite, isOpening } from './favourite.js';
import { SAFE, UNKNOWN } from './knowledge.js';
import { Lookahead } from './lookahead.js';
import { FULL_BUDGET, type Solver, withSolver } from './solver.js';

export type Effort = 'fast' | 'normal' | 'max';

/** Budgets are of work done and never of time, so that an answer does not depend on the machine. */
export interface Means {
  readonly counting: number;
  readonly lookahead: number;
  /** Guesses that reach this share of the best score are compared by their traits. At 1, none is. */
  readonly margin: number;
  /** An endgame is searched if it has no more layouts than this. */
  readonly layouts: number;
  readonly endgame: number;
}

const EFFORTS: Record<Effort, Means> = {
  fast: { counting: 1_000_000, lookahead: 0, margin: 1, layouts: 100, endgame: 500_000 },
  normal: { counting: 1_000_000, lookahead: 1_000_000, margin: 1, layouts: 1000, endgame: 7_000_000 },
  max: { counting: FULL_BUDGET, lookahead: 6_000_000, margin: 0.96, layouts: 30_000, endgame: 200_000_000 },
};

export const EFFORT_NAMES = Object.keys(EFFORTS) as Effort[];

const MAX_ENDGAME_CELLS = 200;
/** With more cells than this beside clues, their counts would be too large to compare. */
const MAX_LOOKAHEAD_FRONTIER = 600;

export function meansOf(effort: Effort = 'normal'): Means {
  if (EFFORT_NAMES.includes(effort)) return EFFORTS[effort];
  throw new DemineError('invalid-option', `The effort must be ${EFFORT_NAMES.join(', ')}, not ${effort}.`);
}

/** Counts until that proves nothing new, or proves a cell safe and that is `enough`. */
export function settle(solver: Solver, position: Position, means: Means, enough: () => boolean): void {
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

function searchAll({ knowledge, counter }: Solver, spots: readonly number[], means: Means): Ending | null {
  if (!counter.exact || !(counter.layouts <= means.layouts) || spots.length > MAX_ENDGAME_CELLS) return null;
  return solveEndgame(knowledge, spots, knowledge.minesLeft, counter.layouts, means.endgame);
}

/** A component with a fixed total that touches no other unknown cell can learn nothing from outside. */
function searchSealed(solver: Solver, component: Component, means: Means): number {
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

/** The best guess in a settled position where nothing is safe. */
export function guess(
  solver: Solver,
  means: Means,
  choose = favourite,
): { spot: number; winProbability: number | null } {
  const { knowledge, counter } = solver;
  const unknown = knowledge.spotsThatAre(UNKNOWN);
  solver.findRisks();
  const ending = searchAll(solver, unknown, means);
  let spot = ending?.spot ?? -1;
  if (!ending && counter.exact) {
    for (const component of counter.components) {
      if (spot < 0) spot = searchSealed(solver, component, means);
    }
    if (spot < 0 && means.lookahead > 0 && knowledge.unknown - counter.sea <= MAX_LOOKAHEAD_FRONTIER) {
      const margin = isOpening(knowledge) ? 1 : means.margin;
      const prospects = new Lookahead(counter, solver.risks, means.lookahead).prospects(unknown, margin);
      spot = prospects.length > 0 ? choose(prospects) : -1;
    }
  }
  return { spot: spot >= 0 ? spot : safest(solver, unknown), winProbability: ending?.winProbability ?? null };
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
  const means = meansOf(options?.effort);
  return withSolver(position, (solver) => {
    const { knowledge } = solver;
    settle(
      solver,
      position,
      { ...means, counting: FULL_BUDGET },
      () => !solver.counter.exact && knowledge.state.includes(SAFE),
    );
    const safe = knowledge.spotsThatAre(SAFE);
    if (safe.length > 0) {
      const useful = safe.filter((spot) => knowledge.free[spot] > 0);
      const ending = searchAll(solver, [...useful, ...knowledge.spotsThatAre(UNKNOWN)], means);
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
