import { checkBoard, checkCell, isWithin, type Size } from '../engine/board.js';
import type { Position } from '../engine/cell.js';
import { DemineError, describeValue, isList } from '../engine/error.js';
import { fitRisks } from './counting/approximate-risks.js';
import { LayoutCounter } from './counting/layout-counter.js';
import { impossibility } from './deduction/contradiction.js';
import { Knowledge, MINED, NONE, SAFE, UNKNOWN } from './deduction/knowledge.js';
import { PairRule } from './deduction/pair-rule.js';
import { FULL_COUNTING_BUDGET } from './effort.js';

export interface Analysis {
  /** For each cell; 0 for an open one. */
  mineProbability: Float64Array;
  /** Covered cells proven safe. */
  safe: number[];
  /** Cells proven to be mines. */
  mines: number[];
  /** False where the budget ran out. `safe` and `mines` are proven even then. */
  exact: boolean;
}

/** Larger solvers are not kept for the next call, as they would hold on to their memory. */
const MAX_KEPT_TERMS = 100_000;

export function checkPosition(position: Position): void {
  const refuse = (message: string): never => {
    throw new DemineError('invalid-position', message);
  };
  if (!position?.cells) refuse('A position needs a width, a height, mines and cells.');
  const { width, height } = checkBoard(position);
  const { cells, knownMines } = position;
  if (cells.length !== width * height)
    refuse(`A ${width}x${height} position has ${width * height} cells, not ${cells.length}.`);
  for (let cell = 0; cell < cells.length; cell++) {
    const clue = cells[cell];
    if (!isWithin(clue, -1, 8))
      refuse(`Cell ${cell} is ${describeValue(clue)}, and must be -1 or a clue from 0 to 8.`);
  }
  if (!isList(knownMines ?? []))
    refuse(`The known mines must be a list of cells, not ${describeValue(knownMines)}.`);
  for (const cell of knownMines ?? []) {
    checkCell(position, cell);
    if (cells[cell] >= 0) refuse(`Cell ${cell} is open, so it cannot be a known mine.`);
  }
}

/** Everything needed to reason about boards of one size. */
export class Solver {
  readonly knowledge: Knowledge;
  readonly counter: LayoutCounter;
  readonly pairRule: PairRule;
  /** For each unknown spot, after `findRisks`. */
  readonly risks: Float64Array;

  constructor(size: Size) {
    this.knowledge = new Knowledge(size);
    this.counter = new LayoutCounter(this.knowledge);
    this.pairRule = new PairRule(this.knowledge);
    this.risks = new Float64Array(this.knowledge.state.length);
  }

  fits({ width, height }: Size): boolean {
    return width === this.knowledge.width && height === this.knowledge.height;
  }

  load(position: Position): void {
    this.knowledge.load(position);
    this.counter.reset();
    this.pairRule.reset();
  }

  /** Counts, as exactly as the budget allows. Throws if no layout fits the position, which is loaded. */
  count(position: Position, budget: number): void {
    const { counter, knowledge } = this;
    if (!counter.exact) counter.reset();
    let outcome = counter.update(budget / 20);
    if (outcome === 'tangled') {
      // Pairs of clues are cheap, and what they prove often cuts a tangle up.
      while (knowledge.propagate() && this.pairRule.step());
      counter.reset();
      outcome = counter.update(budget, true);
    }
    if (outcome !== 'impossible' && counter.total()) return;
    throw impossibility(position, counter.conflict === NONE ? null : knowledge.cellOf(counter.conflict));
  }

  /** After `count`. */
  findRisks(): void {
    this.risks.fill(this.counter.seaRisk);
    this.counter.writeRisks(this.risks);
    if (!this.counter.exact) fitRisks(this.knowledge, this.risks);
  }

  /** After `findRisks`, for a covered cell. */
  riskOf(cell: number): number {
    const spot = this.knowledge.spotOf(cell);
    const state = this.knowledge.state[spot];
    return state === UNKNOWN ? this.risks[spot] : Number(state === MINED);
  }
}

let kept: Solver | undefined;

/** Runs on a solver with the position loaded. Its buffers are kept between calls, but no result is. */
export function withSolver<Result>(position: Position, work: (solver: Solver) => Result): Result {
  checkPosition(position);
  const solver = kept?.fits(position) ? kept : new Solver(position);
  kept = undefined;
  solver.load(position);
  const result = work(solver);
  if (solver.risks.length + solver.counter.diagrams.ways.length < MAX_KEPT_TERMS) kept = solver;
  return result;
}

/** The analysis of the position that the solver has loaded, counting for no longer than `budget`. */
export function analyseLoaded(solver: Solver, position: Position, budget: number): Analysis {
  const { width, height } = position;
  const { knowledge, risks } = solver;
  solver.count(position, budget);
  solver.findRisks();
  const mineProbability = new Float64Array(width * height);
  const safe: number[] = [];
  const mines: number[] = [];
  for (let cell = 0, spot = knowledge.spotOf(0); cell < width * height; spot += 2) {
    for (const end = cell + width; cell < end; cell++, spot++) {
      const state = knowledge.state[spot];
      if (state > MINED) continue;
      const risk = state === UNKNOWN ? risks[spot] : state === SAFE ? 0 : 1;
      mineProbability[cell] = risk;
      if (risk === 0) safe.push(cell);
      else if (risk === 1) mines.push(cell);
    }
  }
  return { mineProbability, safe, mines, exact: solver.counter.exact };
}

/** Every cell's chance of a mine, over all the layouts that fit the position and its mine total. */
export function analyse(position: Position): Analysis {
  return withSolver(position, (solver) => analyseLoaded(solver, position, FULL_COUNTING_BUDGET));
}
