/** What a few clues prove when they are looked at together, and nothing else is. */

/** A clue, less the mines that are known around it. */
export interface Demand {
  readonly cells: readonly number[];
  readonly mines: number;
}

export interface Facts {
  readonly safe: number[];
  readonly mines: number[];
}

/** Tries every number of mines in each region, the cells that touch the same clues. For a handful of clues. */
export function proveTogether(demands: readonly Demand[]): Facts {
  const cluesOf = new Map<number, number>();
  demands.forEach(({ cells }, at) => {
    for (const cell of cells) cluesOf.set(cell, (cluesOf.get(cell) ?? 0) | (1 << at));
  });
  const byClues = new Map<number, number[]>();
  for (const [cell, clues] of cluesOf) byClues.set(clues, [...(byClues.get(clues) ?? []), cell]);
  const regions = [...byClues].map(([clues, cells]) => ({
    clues,
    cells,
    canBeMined: false,
    canBeSafe: false,
  }));

  const need = demands.map(({ mines }) => mines);
  const room = demands.map(({ cells }) => cells.length);
  const canFinish = (from: number): boolean => {
    if (from === regions.length) return true;
    const region = regions[from];
    const size = region.cells.length;
    let [fewest, most, finished] = [0, size, false];
    const take = (cells: number, mines: number): void => {
      for (let at = 0; at < need.length; at++) {
        if (!((region.clues >> at) & 1)) continue;
        room[at] -= cells;
        need[at] -= mines;
      }
    };
    for (let at = 0; at < need.length; at++) {
      if (!((region.clues >> at) & 1)) continue;
      fewest = Math.max(fewest, need[at] - room[at] + size);
      most = Math.min(most, need[at]);
    }
    for (let mines = fewest; mines <= most; mines++) {
      take(size, mines);
      if (canFinish(from + 1)) {
        finished = true;
        region.canBeMined ||= mines > 0;
        region.canBeSafe ||= mines < size;
      }
      take(-size, -mines);
    }
    return finished;
  };
  canFinish(0);
  return {
    safe: regions.flatMap((region) => (region.canBeSafe && !region.canBeMined ? region.cells : [])),
    mines: regions.flatMap((region) => (region.canBeMined && !region.canBeSafe ? region.cells : [])),
  };
}

export function follows({ safe, mines }: Facts, demands: readonly Demand[]): boolean {
  const proven = proveTogether(demands);
  return (
    safe.every((cell) => proven.safe.includes(cell)) && mines.every((cell) => proven.mines.includes(cell))
  );
}
