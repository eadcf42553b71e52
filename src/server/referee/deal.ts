import { randomUUID } from 'node:crypto';
import { checkCell, LEVELS } from '../../engine/board.js';
import { deal } from '../../engine/deal.js';
import { minesOf } from '../../engine/layout.js';
import { createRandom } from '../../engine/random.js';
import { dealNoGuess } from '../../generator/generate.js';
import type { Deal, NewGameRequest } from '../../protocol/schemas.js';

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
