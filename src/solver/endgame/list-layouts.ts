import { type Knowledge, MINED, SAFE, UNKNOWN } from '../deduction/knowledge.js';

/** What a mine shows. */
export const MINE = 9;

/** Every layout of some spots. A cell is a spot's place in their list. */
export interface Layouts {
  readonly count: number;
  readonly cells: number;
  /** What each cell shows in each layout, a cell at a time. */
  readonly shown: Uint8Array;
  /** Each layout's mines as bits, the first 32 cells of every layout first. */
  readonly mines: Int32Array;
}

/** The layouts of `spots` with this many mines, of which there are `count`. Null past the budget. */
export function listLayouts(
  knowledge: Knowledge,
  spots: readonly number[],
  mineCount: number,
  count: number,
  budget: number,
): Layouts | null {
  const { state, need } = knowledge;
  const cells = spots.length;
  const shown = new Uint8Array(cells * count);
  const mines = new Int32Array(Math.ceil(cells / 32) * count);
  const minesElsewhere = knowledge.minesLeft - mineCount;
  const unknownElsewhere = knowledge.unknown - spots.filter((spot) => state[spot] === UNKNOWN).length;
  // With the cells beside clues first, those that are left when the mines run out are all safe.
  const isByClue = (spot: number): boolean => knowledge.steps.some((step) => knowledge.isActive(spot + step));
  const order = spots.filter(isByClue);
  const frontier = order.length;
  order.push(...spots.filter((spot) => !isByClue(spot)));
  let listed = 0;
  let work = 0;

  const record = (): void => {
    for (let cell = 0; cell < cells; cell++) {
      const mined = Number(state[spots[cell]] === MINED);
      // Around a spot that is not open, `need` is minus the mines.
      shown[cell * count + listed] = mined * MINE + (mined - 1) * need[spots[cell]];
      mines[(cell >> 5) * count + listed] |= mined << cell;
    }
    listed++;
  };
  const branch = (from: number): void => {
    const left = knowledge.minesLeft - minesElsewhere;
    work += 20;
    if (left < 0 || left > knowledge.unknown - unknownElsewhere || work > budget) return;
    let at = from;
    while (at < cells && state[order[at]] !== UNKNOWN) at++;
    if (at >= frontier && left === 0) {
      record();
      return;
    }
    const length = knowledge.trailLength;
    for (let fact: number = SAFE; fact <= MINED; fact++) {
      knowledge.prove(order[at], fact);
      if (knowledge.propagate()) branch(at + 1);
      knowledge.undo(length);
    }
  };
  branch(0);
  return listed === count ? { count, cells, shown, mines } : null;
}
