import { isClue, MINE } from './cell.js';
import type { Grid } from './grid.js';

export interface ThreeBV {
  /** The fewest left clicks that clear the board: openings plus lone cells. */
  readonly total: number;
  /** The lone cells that are open, plus the openings whose zeros all are. */
  readonly solved: number;
}

/** `looks` is what each cell shows; without it the board counts as cleared. */
export function countThreeBV(grid: Grid, solution: Uint8Array, looks: Uint8Array = solution): ThreeBV {
  const inOpening = new Uint8Array(solution.length);
  let total = 0;
  let solved = 0;

  for (let first = 0; first < solution.length; first++) {
    if (solution[first] !== 0 || inOpening[first]) continue;
    let allOpen = true;
    inOpening[first] = 1;
    const zeros = [first];
    for (let zero = zeros.pop(); zero !== undefined; zero = zeros.pop()) {
      allOpen &&= isClue(looks[zero]);
      for (const step of grid.steps(zero)) {
        if (!inOpening[zero + step] && solution[zero + step] === 0) zeros.push(zero + step);
        inOpening[zero + step] = 1;
      }
    }
    total++;
    if (allOpen) solved++;
  }

  for (let cell = 0; cell < solution.length; cell++) {
    if (inOpening[cell] || solution[cell] === MINE) continue;
    total++;
    if (isClue(looks[cell])) solved++;
  }
  return { total, solved };
}
