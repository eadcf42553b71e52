/** An endgame: a region with so few layouts that they can all be listed, and its moves compared by `search.ts`. */
import type { LayoutCounter } from '../counting/layout-counter.js';
import { type Knowledge, SAFE, UNKNOWN } from '../deduction/knowledge.js';
import type { PaddedIndex } from '../padded-grid.js';
import { NO_CELL } from './layout-stack.js';
import { type LayoutTable, listLayouts, type Region, SHOWS_MINE } from './list-layouts.js';
import { EndgameSearch, type ProgressListener } from './search.js';

export interface EndgameResult {
  /** The cell to open, or null if no choice is better than another. */
  readonly index: PaddedIndex | null;
  /** The share of the layouts that are won. */
  readonly winProbability: number;
}

/** A region with more cells than this is not searched. */
export const MAX_ENDGAME_CELLS = 200;

/** The table's cells from the safest down. Cells that are equally safe keep their order. */
function bySafety({ cellCount, layoutCount, shown }: LayoutTable): number[] {
  const mineCounts = new Int32Array(cellCount);
  for (let layout = 0; layout < layoutCount; layout++) {
    for (let cell = 0; cell < cellCount; cell++)
      if (shown[layout * cellCount + cell] === SHOWS_MINE) mineCounts[cell]++;
  }
  return [...mineCounts.keys()].sort((a, b) => mineCounts[a] - mineCounts[b]);
}

export class Endgame {
  readonly #cells: readonly PaddedIndex[];
  readonly #table: LayoutTable;
  readonly #search: EndgameSearch;
  readonly #safestFirst: readonly number[];

  /** Returns null if the region has too many cells, or if listing its layouts is over budget. */
  static of(knowledge: Knowledge, region: Region, budget: number): Endgame | null {
    if (region.cells.length > MAX_ENDGAME_CELLS) return null;
    // Of equally safe cells, the one with the fewest unknown neighbours is likeliest to be the best, so it goes first.
    const { unknownNeighbours } = knowledge;
    const cells = region.cells.toSorted((a, b) => unknownNeighbours[a] - unknownNeighbours[b]);
    const table = listLayouts(knowledge, { ...region, cells }, budget);
    return table && new Endgame(cells, table, budget);
  }

  private constructor(cells: readonly PaddedIndex[], table: LayoutTable, budget: number) {
    this.#cells = cells;
    this.#table = table;
    this.#search = new EndgameSearch(table, budget);
    this.#safestFirst = bySafety(table);
  }

  /** The region's cells, from the safest down. */
  get cells(): PaddedIndex[] {
    return this.#safestFirst.map((cell) => this.#cells[cell]);
  }

  /** The move that wins the most layouts, and of several such the safest. Returns null if the budget runs out. */
  bestMove(onProgress?: ProgressListener): EndgameResult | null {
    const search = this.#search;
    const { layoutCount } = this.#table;
    const moves = this.#moves();
    let index: PaddedIndex | null = null;
    let best = 0;
    for (const [at, { cell, bound }] of moves.entries()) {
      const report = (share: number): void => onProgress?.((at + share) / moves.length);
      const wins = bound > best ? search.winsAfter(0, layoutCount, cell, best, report) : 0;
      if (search.budget < 0) return null;
      if (wins > best) [index, best] = [this.#cells[cell], wins];
      report(1);
    }
    return { index, winProbability: Math.max(1, best) / layoutCount };
  }

  /** The chance to win by opening this cell, and playing perfectly after it. Returns null if the budget runs out. */
  winProbabilityAfter(index: PaddedIndex): number | null {
    const { layoutCount } = this.#table;
    const wins = this.#search.winsAfter(0, layoutCount, this.#cells.indexOf(index), 0);
    return this.#search.budget < 0 ? null : wins / layoutCount;
  }

  /** The moves that may be best, each with an upper bound on its wins: a safe live cell, or else every live cell. */
  #moves(): { cell: number; bound: number }[] {
    const { stack } = this.#search;
    const { layoutCount } = this.#table;
    stack.summarise(0, layoutCount);
    const safe = stack.findSafeCell(0, layoutCount);
    if (safe !== NO_CELL) return [{ cell: safe, bound: layoutCount }];
    stack.countSurvivors(0, layoutCount);
    return this.#safestFirst
      .filter((cell) => stack.live[cell >> 5] & (1 << (cell & 31)))
      .map((cell) => ({ cell, bound: stack.survivors[cell] }));
  }
}

/** Finds the move that wins the most layouts of a region. Returns null if it is too large or the budget runs out. */
export function solveEndgame(knowledge: Knowledge, region: Region, budget: number): EndgameResult | null {
  return Endgame.of(knowledge, region, budget)?.bestMove() ?? null;
}

/** The region of all that is left: every unknown cell, after the covered safe cells that touch one. */
export function wholeBoard({ knowledge, layouts }: LayoutCounter): Region {
  const safe = knowledge.cellsThatAre(SAFE).filter((index) => knowledge.unknownNeighbours[index] > 0);
  return { cells: [...safe, ...knowledge.cellsThatAre(UNKNOWN)], mines: knowledge.minesLeft, layouts };
}
