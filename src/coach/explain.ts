import { checkCell } from '../engine/board.js';
import type { Position } from '../engine/cell.js';
import { analyse } from '../solver/solver.js';
import { type Finding, Notebook, type Step } from './notebook.js';
import { type Demand, proveTogether } from './together.js';
import { wideStep } from './wide-step.js';

export type Explanation =
  /** The last step names a safe cell. */
  | { kind: 'proof'; steps: Step[] }
  /** It is proven that no cell is certainly safe. */
  | { kind: 'none' }
  /** The budget ran out. */
  | { kind: 'undecided' };

/** They only choose among proofs, and are never trusted. */
export interface ExplainOptions {
  flags?: readonly number[];
  /** The cell of the player's last move. */
  near?: number;
}

/** Up to this many clues in a step, no proof has fewer. */
const MOST_TOGETHER = 4;
/** The sets of clues that may be tried. */
const MAX_SETS = 150_000;
/** Of the sets that prove a cell safe, so many of the nearest are worked out in full. */
const MAX_COMPARED = 200;

/** Finds proofs by ever more clues together. It uses more only when fewer have nothing left to prove. */
class Search {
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

  /** The sets of fewest clues that prove a cell safe, with all that they prove safe. */
  run(): { clues: number[]; safe: number[] }[] {
    for (let size = 1; size <= MOST_TOGETHER && this.setsLeft > 0; size++) {
      const proven = this.#setsOf(size).map((clues) => ({
        clues,
        ...proveTogether(clues.map((clue) => this.demands.get(clue) as Demand)),
      }));
      const safe = proven.filter((set) => set.safe.length > 0);
      if (safe.length > 0) return safe;
      const mined = proven.filter((set) => set.mines.length > 0);
      this.notebook.note(
        mined.map(({ clues, mines }) => this.notebook.findingOf(clues, { safe: [], mines })),
      );
      for (const cell of new Set(mined.flatMap(({ mines }) => mines))) {
        for (const clue of this.#cluesAround(cell)) this.#refresh(clue);
      }
      if (mined.length > 0) size = 0;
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

/** A simple proof that some cell is safe: few clues together, then few steps to tell, then near the last move. */
export function explain(position: Position, options?: ExplainOptions): Explanation {
  const { safe, mines, exact } = analyse(position);
  const flags = new Set(options?.flags);
  const near = options?.near;
  for (const cell of near === undefined ? flags : [...flags, near]) checkCell(position, cell);
  if (safe.length === 0) return { kind: exact ? 'none' : 'undecided' };

  const { width } = position;
  const apart = (a: number, b: number): number =>
    Math.hypot((a % width) - (b % width), Math.floor(a / width) - Math.floor(b / width));
  const distance = (cells: readonly number[]): number =>
    near === undefined ? 0 : Math.min(...cells.map((cell) => apart(cell, near)));
  /** A step that only proves what the player has flagged need not be told. */
  const toTell = ({ basis }: Finding): number =>
    [...basis].filter(({ step }) => step.safe.length > 0 || !step.mines.every((cell) => flags.has(cell)))
      .length;

  const search = new Search(position, [...safe, ...mines]);
  const findings = search
    .run()
    .sort((a, b) => distance(a.safe) - distance(b.safe))
    .slice(0, MAX_COMPARED)
    .map((set) => search.notebook.findingOf(set.clues, { safe: set.safe, mines: [] }));
  const [fewest] = findings.sort((a, b) => toTell(a) - toTell(b));
  const nearestFirst = (): number[] => safe.toSorted((a, b) => distance([a]) - distance([b]));
  const best = fewest ?? wideStep(search.notebook, nearestFirst(), [...search.demands.keys()], apart);
  if (!best) return { kind: 'undecided' };
  return { kind: 'proof', steps: [...best.basis].sort((a, b) => a.order - b.order).map(({ step }) => step) };
}
