import type { Board } from '../engine/board.js';
import type { Layout } from '../engine/layout.js';
import type { Grade } from '../engine/rules.js';
import { SAFE } from '../solver/deduction/knowledge.js';
import { Solver } from '../solver/solver.js';

/** The work that one count may take. A position that needs more counts as stuck. */
const COUNTING_BUDGET = 200_000;

/** Plays a known layout by logic alone, with the easiest reasoning that makes progress. */
export class LogicPlayer {
  readonly solver: Solver;
  /** By spot: 1 for a mine, and the mines around it. */
  readonly mined: Uint8Array;
  readonly around: Int8Array;
  /** The hardest reasoning so far. */
  grade: Grade = 'single';
  /** The safe cells still covered. */
  safeLeft = 0;

  readonly #board: Board;
  #opened = 0;

  constructor(board: Board) {
    this.#board = board;
    this.solver = new Solver(board);
    this.mined = new Uint8Array(this.solver.risks.length);
    this.around = new Int8Array(this.solver.risks.length);
  }

  /** Lays the board's mines on the first of these cells. */
  lay(cells: ArrayLike<number>): void {
    this.mined.fill(0);
    this.around.fill(0);
    for (let at = 0; at < this.#board.mines; at++) this.flip(this.solver.knowledge.spotOf(cells[at]));
  }

  /** Adds a mine, or takes one away. */
  flip(spot: number): void {
    const { steps } = this.solver.knowledge;
    const change = this.mined[spot] ? -1 : 1;
    this.mined[spot] += change;
    for (let at = 0; at < 8; at++) this.around[spot + steps[at]] += change;
  }

  layout(): Layout {
    const { width, height } = this.#board;
    return new Uint8Array(width * height).map((_, cell) => this.mined[this.solver.knowledge.spotOf(cell)]);
  }

  begin(start: number): void {
    const { knowledge, counter, pairRule: pairs } = this.solver;
    const { width, height, mines } = this.#board;
    knowledge.cover(mines);
    counter.reset();
    pairs.reset();
    knowledge.prove(knowledge.spotOf(start), SAFE);
    this.grade = 'single';
    this.safeLeft = width * height - mines;
    this.#opened = 0;
  }

  /** Goes as far as reasoning of this grade can, and says whether the board is clear. */
  advance(hardest: Grade): boolean {
    const { counter, pairRule: pairs } = this.solver;
    for (;;) {
      this.#openSafeCells();
      if (this.safeLeft === 0) return true;
      if (hardest === 'single') return false;
      if (pairs.step()) this.grade = this.grade === 'deep' ? 'deep' : 'pair';
      else if (
        hardest === 'deep' &&
        counter.update(COUNTING_BUDGET) === 'counted' &&
        counter.total() &&
        counter.prove()
      )
        this.grade = 'deep';
      else return false;
    }
  }

  #openSafeCells(): void {
    const { knowledge } = this.solver;
    for (knowledge.propagate(); this.#opened < knowledge.trailLength; knowledge.propagate()) {
      for (; this.#opened < knowledge.trailLength; this.#opened++) {
        const spot = knowledge.trail[this.#opened];
        if (spot < 0 || knowledge.state[spot] !== SAFE) continue;
        knowledge.open(spot, this.around[spot]);
        this.safeLeft--;
      }
    }
  }
}
