import { describe, expect, test } from 'vitest';
import { choices, clearsWith } from '../../tests/support/oracles/brute-force.js';
import { minesOf } from '../engine/layout.js';
import { createRandom } from '../engine/random.js';
import { analyse, createGame, parseBoard } from '../index.js';
import { dealNoGuess } from './generate.js';

/** Plays from the start, opening only what the solver proves from the position. */
function needsNoGuess(board, layout, start) {
  const game = createGame(board, { layout });
  for (let safe = [start]; safe.length > 0 && game.status !== 'won'; { safe } = analyse(game.position())) {
    for (const cell of safe) game.open(cell);
  }
  return game.status === 'won';
}

test.each([
  ['expert', 20],
  ['master', 10],
  ['30x16/170', 20],
  ['20x20/50%', 5],
  ['100x100/2000', 1],
  ['60x2/20', 5],
  ['5x5/16', 5],
  ['1x1/0', 1],
])('%s is cleared by logic from any first click', (name, count) => {
  const board = parseBoard(name);
  const random = createRandom(name);
  for (let number = 0; number < count; number++) {
    const start = random(board.width * board.height);
    const mines = minesOf(dealNoGuess(board, start, 'any', random).layout);
    expect([mines.length, needsNoGuess(board, mines, start)]).toEqual([board.mines, true]);
  }
});

describe.each(['beginner', '12x12/50'])('on %s, by an independent grader,', (name) => {
  test.each(['single', 'pair', 'deep', 'any'])('a %s board needs that logic and no less', (logic) => {
    const board = parseBoard(name);
    for (let seed = 0; seed < 8; seed++) {
      const { layout, grade } = dealNoGuess(board, 40, logic, createRandom(seed));
      const mines = minesOf(layout);
      const clears = [1, 2].map((most) => clearsWith(board, new Set(mines), 40, most));
      expect([['single', 'pair'][clears.indexOf(true)] ?? 'deep', needsNoGuess(board, mines, 40)]).toEqual([
        grade,
        true,
      ]);
      expect([grade, 'any']).toContain(logic);
    }
  });
});

test('redrawing gives every solvable layout, each as often as the others', () => {
  const board = parseBoard('4x4/3');
  const free = [...Array(16).keys()].filter((cell) => ![0, 1, 4, 5].includes(cell));
  const solvable = [...choices(free, 3)].filter((mines) => needsNoGuess(board, mines, 0));
  const counts = new Map(solvable.map((mines) => [mines.join(), 0]));
  const random = createRandom(1);
  for (let draw = 0; draw < solvable.length * 50; draw++) {
    const key = minesOf(dealNoGuess(board, 0, 'any', random).layout).join();
    counts.set(key, counts.get(key) + 1);
  }
  const statistic = [...counts.values()].reduce((sum, count) => sum + (count - 50) ** 2 / 50, 0);
  expect([solvable.length < 220, counts.size]).toEqual([true, solvable.length]);
  expect(Math.abs(statistic - solvable.length) / Math.sqrt(2 * solvable.length)).toBeLessThan(4);
});

test('a repaired board has no empty or crowded region, near the start or far from it', () => {
  const board = parseBoard('300x300/22%');
  const blocks = Array(100).fill(0);
  for (const cell of minesOf(dealNoGuess(board, 0, 'any', createRandom(1)).layout)) {
    blocks[Math.floor(cell / 9000) * 10 + Math.floor((cell % 300) / 30)]++;
  }
  // A uniform deal has 198 mines a block, give or take 12.
  expect([Math.min(...blocks) > 150, Math.max(...blocks) < 246]).toEqual([true, true]);
});
