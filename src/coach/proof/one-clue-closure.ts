/**
 * The closure of one-clue deductions: every cell that follows from one clue at a time. It is kept up to date as
 * cells open, so following a whole game costs about as much as reading its board once.
 */
import type { Position } from '../../engine/cell.js';
import { Knowledge, MINED, SAFE, UNKNOWN } from '../../solver/deduction/knowledge.js';
import type { ProvenCells } from './step.js';

export class OneClueClosure {
  readonly #knowledge: Knowledge;

  constructor(position: Position) {
    this.#knowledge = new Knowledge(position);
    this.#knowledge.load(position);
  }

  /** Whether a covered cell is known to be safe or a mine. */
  has(cell: number): boolean {
    const knowledge = this.#knowledge;
    knowledge.propagate();
    return knowledge.state[knowledge.grid.indexOf(cell)] !== UNKNOWN;
  }

  /** Whether any covered cell is known to be safe. This reads the whole board. */
  hasSafeCell(): boolean {
    this.#knowledge.propagate();
    return this.#knowledge.state.includes(SAFE);
  }

  /** Adds the clue of a cell that was covered until now. */
  open(cell: number, clue: number): void {
    this.#knowledge.open(this.#knowledge.grid.indexOf(cell), clue);
  }

  /** Adds cells that were proven in some other way. */
  learn({ safe, mines }: ProvenCells): void {
    const knowledge = this.#knowledge;
    for (const cell of safe) if (!this.has(cell)) knowledge.prove(knowledge.grid.indexOf(cell), SAFE);
    for (const cell of mines) if (!this.has(cell)) knowledge.prove(knowledge.grid.indexOf(cell), MINED);
  }
}
