import type { Position } from '../engine/cell.js';
import { Grid } from '../engine/grid.js';
import { type Demand, type Facts, proveTogether } from './together.js';

/** It follows from its own clues and the earlier steps, and no longer does without any one of its clues. */
export interface Step {
  clues: number[];
  usesMineCount: boolean;
  safe: number[];
  mines: number[];
}

/** A step, and every step that it rests on, itself included. */
export interface Finding {
  readonly step: Step;
  readonly basis: ReadonlySet<Finding>;
  /** A finding rests only on findings of a lower order. */
  readonly order: number;
}

/** The mines proven so far, each with the step that proved it. */
export class Notebook {
  readonly position: Position;
  readonly grid: Grid;
  /** Null for a mine that the position gives as known. */
  readonly mines = new Map<number, Finding | null>();
  #findings = 0;

  constructor(position: Position) {
    this.position = position;
    this.grid = new Grid(position);
    for (const cell of position.knownMines ?? []) this.mines.set(cell, null);
  }

  covered(clue: number): number[] {
    return this.grid.neighbours(clue).filter((cell) => this.position.cells[cell] < 0);
  }

  /** `forgotten` are proven mines to treat as unknown. */
  demandOf(clue: number, forgotten?: ReadonlySet<number>): Demand {
    const covered = this.covered(clue);
    const cells = covered.filter((cell) => !this.mines.has(cell) || forgotten?.has(cell));
    return { cells, mines: this.position.cells[clue] - covered.length + cells.length };
  }

  /** A finding for what a few clues prove, which rests on as few of the mines around them as it can. */
  findingOf(clues: number[], { safe, mines }: Facts): Finding {
    const cost = (cell: number): number => this.mines.get(cell)?.basis.size ?? 0;
    const around = [...new Set(clues.flatMap((clue) => this.covered(clue)))].filter((cell) => cost(cell) > 0);
    const forgotten = new Set<number>();
    for (const cell of around.sort((a, b) => cost(b) - cost(a))) {
      forgotten.add(cell);
      const facts = proveTogether(clues.map((clue) => this.demandOf(clue, forgotten)));
      const follows =
        safe.every((one) => facts.safe.includes(one)) && mines.every((one) => facts.mines.includes(one));
      if (!follows) forgotten.delete(cell);
    }
    return this.findingOn(
      { clues, usesMineCount: false, safe, mines },
      around.filter((cell) => !forgotten.has(cell)),
    );
  }

  findingOn(step: Step, mines: Iterable<number>): Finding {
    const basis = new Set([...mines].flatMap((cell) => [...(this.mines.get(cell)?.basis ?? [])]));
    const finding = { step, basis, order: this.#findings++ };
    basis.add(finding);
    return finding;
  }

  /** Where several findings prove one mine, the one with the fewest steps stands for it. */
  note(findings: readonly Finding[]): void {
    for (const finding of findings.toSorted((a, b) => a.basis.size - b.basis.size)) {
      for (const cell of finding.step.mines) {
        if (!this.mines.has(cell)) this.mines.set(cell, finding);
      }
    }
  }
}
