/**
 * Plays a known layout by logic alone, to check that it needs no guess and to grade it. It always uses the easiest
 * reasoning that makes progress: one clue, then two, and only then counting.
 */
import type { Board } from '../engine/board.js';
import type { Layout } from '../engine/layout.js';
import type { Grade } from '../engine/rules.js';
import { LayoutCounter } from '../solver/counting/layout-counter.js';
import { Knowledge, SAFE } from '../solver/deduction/knowledge.js';
import { PairRule } from '../solver/deduction/pair-rule.js';
import type { PaddedIndex } from '../solver/padded-grid.js';
import type { Solver } from '../solver/solver.js';

/** The work that one count may take. A position that needs more is treated as stuck. */
const COUNTING_BUDGET = 200_000;

/** The parts of a `Solver` that prove cells. The web game's first screen loads these, and none of the rest. */
type SolverParts = Pick<Solver, 'grid' | 'knowledge' | 'counter' | 'pairRule'>;

function createSolverParts(board: Board): SolverParts {
  const knowledge = new Knowledge(board);
  const { grid } = knowledge;
  return { grid, knowledge, counter: new LayoutCounter(knowledge), pairRule: new PairRule(knowledge) };
}

export class LogicPlayer {
  readonly solver: SolverParts;
  /** The layout, by padded index: 1 for each mine, and the number of mines around each cell. */
  readonly mined: Uint8Array;
  readonly numbers: Int8Array;
  /** The hardest reasoning used so far. */
  grade: Grade = 'single';
  /** The number of safe cells that are still covered. */
  safeLeft = 0;

  readonly #board: Board;
  /** Every cell proven safe before this point of the trail has been opened. */
  #trailOpened = 0;

  constructor(board: Board, solver = createSolverParts(board)) {
    this.#board = board;
    this.solver = solver;
    this.mined = new Uint8Array(this.solver.grid.length);
    this.numbers = new Int8Array(this.solver.grid.length);
  }

  /** Starts a new layout, with the board's mines on the first of these cells. */
  layMines(cells: ArrayLike<number>): void {
    this.mined.fill(0);
    this.numbers.fill(0);
    for (let at = 0; at < this.#board.mines; at++) this.toggleMine(this.solver.grid.indexOf(cells[at]));
  }

  toggleMine(index: PaddedIndex): void {
    const { steps } = this.solver.grid;
    const change = this.mined[index] ? -1 : 1;
    this.mined[index] += change;
    for (let at = 0; at < 8; at++) this.numbers[index + steps[at]] += change;
  }

  layout(): Layout {
    const { width, height } = this.#board;
    return new Uint8Array(width * height).map((_, cell) => this.mined[this.solver.grid.indexOf(cell)]);
  }

  /** Covers the board again, knowing only that the first click is safe. */
  restart(start: number): void {
    const { knowledge, counter, pairRule, grid } = this.solver;
    const { width, height, mines } = this.#board;
    knowledge.cover(mines);
    counter.reset();
    pairRule.reset();
    knowledge.prove(grid.indexOf(start), SAFE);
    this.grade = 'single';
    this.safeLeft = width * height - mines;
    this.#trailOpened = 0;
  }

  /** Plays on as far as reasoning of this grade can go. Returns whether the board is clear. */
  playUpTo(hardest: Grade): boolean {
    for (;;) {
      this.#openSafeCells();
      if (this.safeLeft === 0) return true;
      if (hardest === 'single') return false;
      if (this.solver.pairRule.applyOnce()) this.grade = this.grade === 'deep' ? 'deep' : 'pair';
      else if (hardest === 'deep' && this.#proveByCounting()) this.grade = 'deep';
      else return false;
    }
  }

  #proveByCounting(): boolean {
    const { counter } = this.solver;
    return (
      counter.update(COUNTING_BUDGET) === 'counted' && counter.countWithRisks() && counter.proveCertainCells()
    );
  }

  #openSafeCells(): void {
    const { knowledge } = this.solver;
    for (knowledge.propagate(); this.#trailOpened < knowledge.trailLength; knowledge.propagate()) {
      for (; this.#trailOpened < knowledge.trailLength; this.#trailOpened++) {
        const entry = knowledge.trail[this.#trailOpened];
        if (entry < 0 || knowledge.state[entry] !== SAFE) continue;
        knowledge.open(entry, this.numbers[entry]);
        this.safeLeft--;
      }
    }
  }
}
