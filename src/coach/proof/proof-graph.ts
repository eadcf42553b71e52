import type { Position } from '../../engine/cell.js';
import { Grid } from '../../engine/grid.js';
import { type Demand, type Facts, follows } from './local-enumeration.js';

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
  /** Whether it is of a pattern of three clues or more, and rests on all that it takes to show that. */
  longPattern?: boolean;
}

/** What is known of a position's covered cells. */
export class Known {
  readonly position: Position;
  readonly grid: Grid;
  /** True for a mine, and false for a safe cell. */
  readonly cells: Map<number, boolean>;

  constructor(position: Position, earlier?: Known) {
    this.position = position;
    this.grid = earlier?.grid ?? new Grid(position);
    this.cells = new Map(earlier?.cells ?? position.knownMines?.map((cell) => [cell, true]));
  }

  learn({ safe, mines }: Facts): void {
    for (const cell of safe) this.cells.set(cell, false);
    for (const cell of mines) this.cells.set(cell, true);
  }

  covered(clue: number): number[] {
    const cells = [];
    for (const step of this.grid.steps(clue)) {
      if (this.position.cells[clue + step] < 0) cells.push(clue + step);
    }
    return cells;
  }

  /** The known cells around these clues. */
  settledAround(clues: readonly number[]): number[] {
    return [...new Set(clues.flatMap((clue) => this.covered(clue)))].filter((cell) => this.cells.has(cell));
  }

  /** Whether a clue has no more covered neighbours than mines, which takes nothing else to see. */
  isPlain(clue: number): boolean {
    return this.covered(clue).length === this.position.cells[clue];
  }

  /** `forgotten` are known cells to treat as unknown. */
  demandOf(clue: number, forgotten?: ReadonlySet<number>): Demand {
    const cells = [];
    let mines = this.position.cells[clue];
    for (const cell of this.covered(clue)) {
      const mine = forgotten?.has(cell) ? undefined : this.cells.get(cell);
      if (mine === undefined) cells.push(cell);
      else if (mine) mines--;
    }
    return { cells, mines };
  }

  /** As few of a handful of clues as still prove the facts. */
  needed(clues: readonly number[], facts: Facts): number[] {
    let kept = [...clues];
    for (const clue of clues) {
      const others = kept.filter((other) => other !== clue);
      const demands = others.map((other) => this.demandOf(other));
      if (follows(facts, demands)) kept = others;
    }
    return kept;
  }

  /** The part of the facts that is news. */
  news({ safe, mines }: Facts): Facts {
    const unknown = (cell: number): boolean => !this.cells.has(cell);
    return { safe: safe.filter(unknown), mines: mines.filter(unknown) };
  }
}

/** The cells proven so far, each with the step that proved it. */
export class Notebook extends Known {
  readonly proofs = new Map<number, Finding>();
  #findings = 0;

  /** The steps that it takes to prove a known cell. */
  costOf(cell: number): number {
    return this.proofs.get(cell)?.basis.size ?? 0;
  }

  /** A finding for what a few clues prove, which rests on as few of the cells around them as it can. */
  findingOf(clues: number[], facts: Facts): Finding {
    const around = this.settledAround(clues).filter((cell) => this.costOf(cell) > 0);
    const forgotten = new Set<number>();
    for (const cell of around.sort((a, b) => this.costOf(b) - this.costOf(a))) {
      forgotten.add(cell);
      const demands = clues.map((clue) => this.demandOf(clue, forgotten));
      if (!follows(facts, demands)) forgotten.delete(cell);
    }
    return this.findingOn(
      { clues, usesMineCount: false, ...facts },
      around.filter((cell) => !forgotten.has(cell)),
    );
  }

  findingOn(step: Step, cells: readonly number[]): Finding {
    const basis = new Set<Finding>();
    for (const cell of cells) {
      const proof = this.proofs.get(cell);
      if (proof && !basis.has(proof)) for (const earlier of proof.basis) basis.add(earlier);
    }
    const finding = { step, basis, order: this.#findings++ };
    basis.add(finding);
    return finding;
  }

  /** Where several findings prove one cell, the one with the fewest steps stands for it. */
  note(findings: readonly Finding[]): void {
    for (const finding of findings.toSorted((a, b) => a.basis.size - b.basis.size)) {
      const news = this.news(finding.step);
      for (const cell of [...news.safe, ...news.mines]) this.proofs.set(cell, finding);
      this.learn(news);
    }
  }
}
