import { expect, test } from 'vitest';
import { makeBoard } from '../../engine/board.js';
import { boardToFit } from './fitted-board.js';

test.each([
  [346, 470, '9x12/17'],
  [376, 684, '9x18/26'],
  [598, 376, '15x9/22'],
  [0, 100, '5x5/4'],
])('an area of %i by %i pixels takes %s', (width, height, board) => {
  expect(makeBoard(boardToFit({ width, height }, {}))).toBe(board);
});

test('it has fewer mines where the Spread rule needs that', () => {
  expect(makeBoard(boardToFit({ width: 346, height: 470 }, { spread: 1 }))).toBe('9x12/12');
});
