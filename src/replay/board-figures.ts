/** The figures by which competitive players compare layouts. docs/replays.md defines each. */
import type { Board } from '../engine/board.js';
import { Grid } from '../engine/grid.js';
import { type Layout, solutionOf } from '../engine/layout.js';
import { type Targets, targetsOf } from '../engine/three-bv.js';
import { ziniOf } from './zini.js';

export interface BoardFigures {
  readonly threeBV: number;
  readonly openings: number;
  readonly islands: number;
  readonly zini: number;
  readonly humanZini: number;
}

/** An island is a connected group of lone cells, which are the clues that no opening uncovers. */
function countIslands(grid: Grid, { targetOf, openings }: Targets): number {
  const seen = new Uint8Array(targetOf.length);
  let islands = 0;
  for (let first = 0; first < targetOf.length; first++) {
    if (targetOf[first] < openings || seen[first]) continue;
    islands++;
    const waiting = [first];
    for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
      for (const step of grid.steps(cell)) {
        if (targetOf[cell + step] >= openings && !seen[cell + step]) waiting.push(cell + step);
        seen[cell + step] = 1;
      }
    }
  }
  return islands;
}

export function boardFigures({ width, height }: Board, layout: Layout): BoardFigures {
  // ZiNi breaks ties column by column, so the board is transposed. The other figures are the same either way.
  const grid = new Grid({ width: height, height: width });
  const transposed = layout.map((_, at) => layout[(at % height) * width + Math.floor(at / height)]);
  const solution = solutionOf(grid, transposed);
  const targets = targetsOf(grid, solution);
  const { sizes, openings } = targets;
  return {
    threeBV: sizes.length,
    openings,
    islands: countIslands(grid, targets),
    ...ziniOf({ grid, solution, targets }),
  };
}
