/** Lists every layout of a few cells by backtracking, and tabulates what each cell would show in each layout. */
import { type Knowledge, MINED, type ProvenState, SAFE, UNKNOWN } from '../deduction/knowledge.js';
import type { PaddedIndex } from '../padded-grid.js';

/** A part of the board that can be played by itself, as its cells touch no other unknown cell. */
export interface Region {
  /** These are unknown, or safe and still covered. */
  readonly cells: readonly PaddedIndex[];
  readonly mines: number;
  /** How many layouts it has. */
  readonly layouts: number;
}

/** What a cell shows if it is a mine. */
export const SHOWS_MINE = 9;

const WORK_PER_BRANCH = 20;

/** Here a cell is numbered by its position in the region's list. */
export interface LayoutTable {
  readonly layoutCount: number;
  readonly cellCount: number;
  /** Entry `layout * cellCount + cell` is what that cell shows in that layout. */
  readonly shown: Uint8Array;
}

/** Returns null if the budget runs out. */
export function listLayouts(knowledge: Knowledge, region: Region, budget: number): LayoutTable | null {
  const { state, grid } = knowledge;
  const { cells, layouts: layoutCount } = region;
  const shown = new Uint8Array(cells.length * layoutCount);
  const minesElsewhere = knowledge.minesLeft - region.mines;
  const unknownElsewhere = knowledge.unknownCount - cells.filter((index) => state[index] === UNKNOWN).length;
  // The frontier is decided first. After it, whichever cells are left when the mines run out are all safe.
  const isOnFrontier = (index: PaddedIndex): boolean =>
    grid.steps.some((step) => knowledge.isActive(index + step));
  const frontier = cells.filter(isOnFrontier);
  const order = [...frontier, ...cells.filter((index) => !isOnFrontier(index))];
  let listed = 0;
  let work = 0;

  const record = (): void => {
    for (let cell = 0; cell < cells.length; cell++) {
      const isMine = state[cells[cell]] === MINED;
      shown[listed * cells.length + cell] = isMine ? SHOWS_MINE : knowledge.minesAround(cells[cell]);
    }
    listed++;
  };
  const assume = (at: number, proven: ProvenState): void => {
    const { trailLength } = knowledge;
    knowledge.prove(order[at], proven);
    if (knowledge.propagate()) branch(at + 1);
    knowledge.undo(trailLength);
  };
  const branch = (from: number): void => {
    const minesLeft = knowledge.minesLeft - minesElsewhere;
    work += WORK_PER_BRANCH;
    if (minesLeft < 0 || minesLeft > knowledge.unknownCount - unknownElsewhere || work > budget) return;
    let at = from;
    while (at < order.length && state[order[at]] !== UNKNOWN) at++;
    if (at >= frontier.length && minesLeft === 0) record();
    else {
      assume(at, SAFE);
      assume(at, MINED);
    }
  };
  branch(0);
  return listed === layoutCount ? { layoutCount, cellCount: cells.length, shown } : null;
}
