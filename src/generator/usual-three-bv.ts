/** Estimates the 3BV that a board usually has, to tell a player which ranges make sense. */
import { type Board, sameBoard } from '../engine/board.js';
import { clamp } from '../engine/clamp.js';
import { deal } from '../engine/deal.js';
import { Grid } from '../engine/grid.js';
import { solutionOf } from '../engine/layout.js';
import { createRandom } from '../engine/random.js';
import { countThreeBV } from '../engine/three-bv.js';
import type { ThreeBVRange } from '../engine/three-bv-range.js';

const SAMPLED_CELLS = 300_000;
const SAMPLES = { least: 3, most: 1000 };
/** The share of the samples that is left out at each end. */
const TAIL = 0.05;

/** The last answer, as a message that holds it may be drawn in every frame. */
let last: { board: Board; usual: ThreeBVRange } | undefined;

/** The range of nine in ten ordinary layouts. It is rough on a huge board, of which only a few can be drawn. */
export function usualThreeBV(board: Board): ThreeBVRange {
  if (!last || !sameBoard(last.board, board)) last = { board, usual: sample(board) };
  return last.usual;
}

function sample(board: Board): ThreeBVRange {
  const grid = new Grid(board);
  const random = createRandom('usual');
  const length = clamp(Math.floor(SAMPLED_CELLS / grid.cellCount), SAMPLES.least, SAMPLES.most);
  const draw = (): number => {
    const layout = deal({ board, mode: 'modern', rules: {} }, random(grid.cellCount), random);
    return countThreeBV(grid, solutionOf(grid, layout));
  };
  const sorted = Int32Array.from({ length }, draw).sort();
  const tail = Math.floor(length * TAIL);
  return { min: sorted[tail], max: sorted[length - 1 - tail] };
}
