import { expect, test } from 'vitest';
import { parseBoard } from '../../engine/board.js';
import { spreadLimitsFor, toggleRuleFor } from './spread-limits.js';

test.each([
  ['beginner', 5, [2, 3, 4, 5, 6, 7, 8]],
  ['9x9/55', 7, [7, 8]],
  ['9x9/75', 8, []],
])('on %s, Spread comes on at %i, and the limits %j fit', (name, spread, limits) => {
  const board = parseBoard(name);
  expect([toggleRuleFor(board, {}, 'spread'), spreadLimitsFor(board)]).toEqual([{ spread }, limits]);
  expect(toggleRuleFor(board, { spread }, 'spread')).toEqual({});
});
