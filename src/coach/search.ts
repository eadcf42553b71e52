import type { Position } from '../engine/cell.js';
import { Notebook } from './notebook.js';
import { type Demand, type Facts, proveTogether } from './together.js';

/** Up to this many clues in a step, no proof has fewer. */
export const MOST_TOGETHER = 4;
/** The sets of clues that may be tried. */
const MAX_SETS = 150_000;

/** Finds proofs by ever more clues together. It uses more only when fewer have nothing left to prove. */
export class Search {
  readonly notebook: Notebook;
  /** The clues that still touch an unknown cell. */
  readonly demands = new Map<number, Demand>();
  setsLeft = MAX_SETS;

  /** The cells that can be proven at all: a set of clues that touches none is not worth trying. */
  readonly #provable: ReadonlySet<number>;
  /** For each size of set, the clues that have changed since it was last tried. */
  readonly #changed: Set<number>[];

  constructor(position: Position, provable: readonly number[]) {
    this.notebook = new Notebook(position);
    this.#provable = new Set(provable);
    this.#changed = Array.from({ length: MOST_TOGETHER + 1 }, () => new Set());
    for (let cell = 0; cell < position.cells.length; cell++) {
      if (position.cells[cell] >= 0) this.#refresh(cell);
    }
  }

  /** The sets of fewest clues that prove something wanted, each with all that it proves of that. */
  run(isWanted: (cell: number) => boolean): ({ clues: number[] } & Facts)[] {
    const { notebook } = this;
    const isFruitful = ({ safe, mines }: Facts): boolean => safe.length + mines.length > 0;
    for (let size = 1; size <= MOST_TOGETHER && this.setsLeft > 0; size++) {
      const proven = this.#setsOf(size)
        .map((clues) => ({ clues, ...proveTogether(clues.map((clue) => this.demands.get(clue) as Demand)) }))
        .filter(isFruitful);
      const wanted = proven
        .map(({ clues, safe, mines }) => ({
          clues,
          safe: safe.filter(isWanted),
          mines: mines.filter(isWanted),
        }))
        .filter(isFruitful);
      if (wanted.length > 0) return wanted;
      notebook.note(proven.map(({ clues, ...facts }) => notebook.findingOf(clues, facts)));
      for (const cell of new Set(proven.flatMap(({ safe, mines }) => [...safe, ...mines]))) {
        for (const clue of this.#cluesAround(cell)) this.#refresh(clue);
      }
      if (proven.length > 0) size = 0;
    }
    return [];
  }

  #cluesAround(cell: number): number[] {
    return this.notebook.grid.neighbours(cell).filter((near) => this.demands.has(near));
  }

  #refresh(clue: number): void {
    const demand = this.notebook.demandOf(clue);
    if (demand.cells.length === 0) this.demands.delete(clue);
    else {
      this.demands.set(clue, demand);
      for (const changed of this.#changed) changed.add(clue);
    }
  }

  /** Every connected set of this size with a changed clue and a provable cell in it, once. */
  #setsOf(size: number): number[][] {
    const { demands } = this;
    const roots = [...this.#changed[size]].filter((clue) => demands.has(clue));
    this.#changed[size].clear();
    const linked = new Map<number, number[]>();
    const linksOf = (clue: number): number[] => {
      if (!linked.has(clue))
        linked.set(clue, [...new Set(demands.get(clue)?.cells.flatMap((cell) => this.#cluesAround(cell)))]);
      return linked.get(clue) ?? [];
    };
    const isUseful = (clue: number): boolean =>
      Boolean(demands.get(clue)?.cells.some((cell) => this.#provable.has(cell)));
    const sets: number[][] = [];
    // A clue is barred from the sets that follow those in which it was tried, which is what makes each unique.
    const barred = new Set<number>();
    const grow = (set: number[]): void => {
      if (set.length === size) {
        if (size > 1) this.setsLeft--;
        if (set.some(isUseful)) sets.push(set.toSorted((a, b) => a - b));
        return;
      }
      const next = [...new Set(set.flatMap(linksOf))].filter((clue) => !barred.has(clue));
      for (const clue of this.setsLeft > 0 ? next : []) {
        barred.add(clue);
        grow([...set, clue]);
      }
      for (const clue of next) barred.delete(clue);
    };
    for (const root of roots) {
      barred.add(root);
      grow([root]);
    }
    return sets;
  }
}
