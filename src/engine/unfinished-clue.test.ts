import { expect, test } from 'vitest';
import { gameOf } from '../../tests/support/boards.js';
import { nextUnfinishedClue } from './unfinished-clue.js';

/** The top row stays covered, and the row under it, cells 5 to 9, shows 1 1 1 1 1. */
function wall() {
  const game = gameOf(['.*..*', '.....', '.....']);
  game.open(10);
  return game;
}

test('goes through the unfinished clues in reading order, either way, and wraps around', () => {
  const game = wall();
  expect([0, 5, 8, 9, 14].map((from) => nextUnfinishedClue(game, from, 1))).toEqual([5, 6, 9, 5, 5]);
  expect([0, 5, 6, 14].map((from) => nextUnfinishedClue(game, from, -1))).toEqual([9, 9, 5, 9]);
});

test('any flag finishes a clue, right or wrong, and a question mark does not', () => {
  const game = wall();
  game.questionMarks = true;
  for (const cell of [0, 1, 2, 3]) game.mark(cell);
  expect(nextUnfinishedClue(game, 0, 1)).toBe(8);
  game.mark(4);
  expect(nextUnfinishedClue(game, 0, 1)).toBeNull();
  game.mark(0);
  expect(nextUnfinishedClue(game, 0, 1)).toBe(5);
});

test('the only unfinished clue leads to itself', () => {
  const game = gameOf(['.*.', '...']);
  game.open(0);
  expect([nextUnfinishedClue(game, 0, 1), nextUnfinishedClue(game, 0, -1)]).toEqual([0, 0]);
});

test('there is none before the first open, or after a loss', () => {
  const lost = wall();
  lost.open(1);
  expect([gameOf(['.*']), lost].map((game) => nextUnfinishedClue(game, 0, 1))).toEqual([null, null]);
});
