import { randomUUID } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { checkCell, LEVELS, type Level } from '../../engine/board.js';
import { deal } from '../../engine/deal.js';
import { Grid } from '../../engine/grid.js';
import { minesOf, solutionOf } from '../../engine/layout.js';
import { createRandom } from '../../engine/random.js';
import { countThreeBV } from '../../engine/three-bv.js';
import { dealNoGuess } from '../../generator/generate.js';
import type { Deal, NewGameRequest } from '../../protocol/schemas.js';
import type { ContestBoard } from '../../storage/hall/contests/boards.js';

/** Deals a layout for the player's first click. It is unpredictable unless a seed is given. */
export function dealFor(
  { level, mode, start }: NewGameRequest,
  seed: string = randomUUID(),
): Omit<Deal, 'id'> {
  const board = LEVELS[level];
  checkCell(board, start);
  const random = createRandom(seed);
  if (mode !== 'no-guess') return { mines: minesOf(deal({ board, mode, rules: {} }, start, random)) };
  const { layout, grade } = dealNoGuess(board, start, 'any', random);
  return { mines: minesOf(layout), grade };
}

/** Deals a contest's no-guess boards, each from a random cell. Other requests are served between two boards. */
export async function dealContest(
  level: Level,
  count: number,
  seed: string = randomUUID(),
): Promise<ContestBoard[]> {
  const board = LEVELS[level];
  const grid = new Grid(board);
  const random = createRandom(seed);
  const boards = [];
  while (boards.length < count) {
    const start = random(grid.cellCount);
    const { layout, grade } = dealNoGuess(board, start, 'any', random);
    boards.push({
      mines: minesOf(layout),
      start,
      grade,
      threeBV: countThreeBV(grid, solutionOf(grid, layout)),
    });
    await nextTurn();
  }
  return boards;
}
