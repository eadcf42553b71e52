import type { Position } from '../../engine/cell.js';
import { nearestFirst } from '../distance.js';
import { type Demand, type Facts, proveTogether } from './local-enumeration.js';
import { patternOf } from './pattern.js';
import { type Finding, Notebook } from './proof-graph.js';

/** Up to this many clues in a step, no proof has fewer. */
export const MOST_TOGETHER = 4;
/** The sets of clues that may be tried. */
const MAX_SETS = 150_000;
/** Where more clues than this touch unknown cells, only the nearest are searched. */
const MAX_CLUES = 4000;
/** A cell that would only complete a pattern is worth proving if it takes no more steps than this. */
const MAX_DETOUR = 2;

export interface Aim {
  /** The cells of which one is to be proven. */
  readonly wanted: ReadonlySet<number>;
  /** The cells that can be proven at all: a set of clues that touches none is not worth trying. */
  readonly provable: (cell: number) => boolean;
  /** The wanted cell to look around first. */
  readonly centre: number;
  /** Whether to spend a few more steps on showing a pattern whole. */
  readonly showsPatterns: boolean;
}

/** Finds proofs by ever more clues together. It uses more only when fewer have nothing left to prove. */
export class Search {
  readonly notebook: Notebook;
  /** The clues that were not settled at a glance. */
  readonly frontier: number[];

  readonly #aim: Aim;
  /** Of the clues that are searched, those that still touch an unknown cell. */
  readonly #demands = new Map<number, Demand>();
  #setsLeft = MAX_SETS;
  /** For each size of set, the clues that have changed since it was last tried. */
  readonly #changed: Set<number>[];

  constructor(position: Position, aim: Aim) {
    this.notebook = new Notebook(position);
    this.#aim = aim;
    this.#changed = Array.from({ length: MOST_TOGETHER + 1 }, () => new Set());
    this.frontier = this.#notePlainMines();
    const searched = nearestFirst(position, this.frontier, aim.centre).slice(0, MAX_CLUES);
    for (const clue of searched.sort((a, b) => a - b)) this.#refresh(clue);
  }

  /** The sets of fewest clues that prove something wanted, each with all that it proves of that. */
  run(): ({ clues: number[] } & Facts)[] {
    const isWanted = (cell: number): boolean => this.#aim.wanted.has(cell);
    const isFruitful = ({ safe, mines }: Facts): boolean => safe.length + mines.length > 0;
    for (let size = 1; size <= MOST_TOGETHER && this.#setsLeft > 0; size++) {
      const proven = this.#setsOf(size)
        .map((clues) => ({ clues, ...proveTogether(clues.map((clue) => this.#demands.get(clue) as Demand)) }))
        .filter(isFruitful);
      const wanted = proven
        .map(({ clues, safe, mines }) => ({
          clues,
          safe: safe.filter(isWanted),
          mines: mines.filter(isWanted),
        }))
        .filter(isFruitful);
      if (wanted.length > 0) return wanted;
      this.notebook.note(proven.map(({ clues, ...facts }) => this.findingOf(clues, facts)));
      for (const cell of new Set(proven.flatMap(({ safe, mines }) => [...safe, ...mines]))) {
        for (const clue of this.#cluesAround(cell)) this.#refresh(clue);
      }
      if (proven.length > 0) size = 0;
    }
    return [];
  }

  findingOf(clues: number[], facts: Facts): Finding {
    const { notebook } = this;
    const pattern = this.#aim.showsPatterns ? patternOf(notebook, clues) : null;
    const around = notebook.settledAround(pattern?.clues ?? []);
    if (!pattern || around.some((cell) => notebook.costOf(cell) > MAX_DETOUR))
      return notebook.findingOf(clues, facts);
    const finding = notebook.findingOn({ clues, usesMineCount: false, ...facts }, around);
    finding.longPattern = pattern.clues.length > clues.length;
    return finding;
  }

  /** Most clues of a large board lie behind the frontier, and are dealt with in this one cheap pass. Gives the rest. */
  #notePlainMines(): number[] {
    const { notebook } = this;
    const { cells } = notebook.position;
    const others = [];
    for (let clue = 0; clue < cells.length; clue++) {
      if (cells[clue] < 0) continue;
      const covered = notebook.covered(clue);
      const mines = covered.filter((cell) => !notebook.cells.has(cell));
      if (mines.length === 0) continue;
      if (covered.length > cells[clue] || mines.some((cell) => this.#aim.wanted.has(cell))) others.push(clue);
      else notebook.note([notebook.findingOn({ clues: [clue], usesMineCount: false, safe: [], mines }, [])]);
    }
    return others;
  }

  #cluesAround(cell: number): number[] {
    return this.notebook.grid.neighbours(cell).filter((near) => this.#demands.has(near));
  }

  #refresh(clue: number): void {
    const demand = this.notebook.demandOf(clue);
    if (demand.cells.length === 0) this.#demands.delete(clue);
    else {
      this.#demands.set(clue, demand);
      for (const changed of this.#changed) changed.add(clue);
    }
  }

  /** Every connected set of this size with a changed clue and a provable cell in it, once. */
  #setsOf(size: number): number[][] {
    const demands = this.#demands;
    const roots = [...this.#changed[size]].filter((clue) => demands.has(clue));
    this.#changed[size].clear();
    const linked = new Map<number, number[]>();
    const linksOf = (clue: number): number[] => {
      if (!linked.has(clue))
        linked.set(clue, [...new Set(demands.get(clue)?.cells.flatMap((cell) => this.#cluesAround(cell)))]);
      return linked.get(clue) ?? [];
    };
    const isUseful = (clue: number): boolean => Boolean(demands.get(clue)?.cells.some(this.#aim.provable));
    const sets: number[][] = [];
    // A clue is barred from the sets that follow those in which it was tried, which is what makes each unique.
    const barred = new Set<number>();
    const grow = (set: number[]): void => {
      if (set.length === size) {
        if (size > 1) this.#setsLeft--;
        if (set.some(isUseful)) sets.push(set.toSorted((a, b) => a - b));
        return;
      }
      const next = [...new Set(set.flatMap(linksOf))].filter((clue) => !barred.has(clue));
      for (const clue of this.#setsLeft > 0 ? next : []) {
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
