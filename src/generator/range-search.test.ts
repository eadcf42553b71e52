import fc from 'fast-check';
import { expect, test } from 'vitest';
import { choices, clearsWith } from '../../tests/support/oracles/brute-force.js';
import { parseBoard } from '../engine/board.js';
import { Grid } from '../engine/grid.js';
import { layoutOf, minesOf, solutionOf } from '../engine/layout.js';
import { createRandom } from '../engine/random.js';
import { countThreeBV } from '../engine/three-bv.js';
import { analyse, createGame } from '../index.js';
import { findLayout, searchLayout } from './search.js';
import { ThreeBVCounter } from './three-bv-counter.js';

const threeBVOf = (board, layout) => countThreeBV(new Grid(board), solutionOf(new Grid(board), layout));

function orderOf(name, min, max, changes = {}) {
  const board = parseBoard(name);
  return { board, mode: 'modern', rules: {}, logic: 'any', start: 0, threeBVRange: { min, max }, ...changes };
}

function needsNoGuess(board, layout) {
  const game = createGame(board, { layout: minesOf(layout) });
  for (let safe = [0]; safe.length > 0 && game.status !== 'won'; { safe } = analyse(game.position())) {
    for (const cell of safe) game.open(cell);
  }
  return game.status === 'won';
}

test('the counter agrees with a full count after every move and every undo', () => {
  const side = fc.integer({ min: 2, max: 14 });
  fc.assert(
    fc.property(side, side, fc.integer({ min: 2, max: 12 }), fc.nat(), (width, height, odds, seed) => {
      const random = createRandom(seed);
      const layout = Uint8Array.from({ length: width * height }, () => random(odds) === 0);
      const counter = new ThreeBVCounter({ width, height }, layout);
      for (let step = 0; step < 150; step++) {
        const [from, to, before] = [random(layout.length), random(layout.length), counter.threeBV];
        if (!counter.layout[from] || counter.layout[to]) continue;
        counter.move(from, to);
        if (random(3) === 0) counter.undo(from, to, before);
        expect(counter.threeBV).toBe(threeBVOf({ width, height }, counter.layout));
      }
    }),
  );
});

test.each([
  ['beginner', 2, 5, 'classic'],
  ['beginner', 45, 54, 'modern'],
  ['beginner', 40, 54, 'no-guess'],
  ['intermediate', 25, 35, 'no-guess'],
  ['expert', 80, 90, 'no-guess'],
  ['expert', 290, 290, 'classic'],
  ['60x60/700', 700, 720, 'modern'],
])('%s is dealt with a 3BV of %i to %i in %s mode', (name, min, max, mode) => {
  const order = orderOf(name, min, max, { mode });
  const { board } = order;
  const { layout } = findLayout(order, createRandom(name));
  const threeBV = threeBVOf(board, layout);
  expect([threeBV >= min, threeBV <= max, minesOf(layout).length]).toEqual([true, true, board.mines]);
  const clear = mode === 'classic' ? [0] : [0, 1, board.width, board.width + 1];
  expect(clear.filter((cell) => layout[cell])).toEqual([]);
  if (mode === 'no-guess') expect(needsNoGuess(board, layout)).toBe(true);
});

test.each(['single', 'pair', 'deep'])('a rare layout needs %s logic, by an independent grader', (logic) => {
  const order = orderOf('beginner', 42, 54, { mode: 'no-guess', logic });
  const { layout, grade } = findLayout(order, createRandom(1));
  const clears = [1, 2].map((most) => clearsWith(order.board, new Set(minesOf(layout)), 0, most));
  expect([grade, ['single', 'pair'][clears.indexOf(true)] ?? 'deep']).toEqual([logic, logic]);
  expect([needsNoGuess(order.board, layout), threeBVOf(order.board, layout) >= 42]).toEqual([true, true]);
});

test('the mines that are moved keep to the Spread rule, and a seed gives the same layout', () => {
  const order = orderOf('intermediate', 20, 25, { rules: { spread: 3 } });
  const { layout } = findLayout(order, createRandom(1));
  const grid = new Grid(order.board);
  const inBlock = (cell) => [cell, ...grid.neighbours(cell)].filter((one) => layout[one]).length;
  expect(Math.max(...[...layout.keys()].map(inBlock))).toBeLessThanOrEqual(3);
  expect(threeBVOf(order.board, layout)).toBeLessThanOrEqual(25);
  expect(findLayout(order, createRandom(1)).layout).toEqual(layout);
});

test('a range that redrawing can reach gives each of its layouts as often as the others', () => {
  const order = orderOf('4x4/2', 5, 7, { mode: 'classic' });
  const inRange = (mines) => [5, 6, 7].includes(threeBVOf(order.board, layoutOf(order.board, mines)));
  const layouts = [...choices([...Array(16).keys()].slice(1), 2)].filter(inRange);
  const counts = new Map(layouts.map((mines) => [mines.join(), 0]));
  const random = createRandom(1);
  for (let draw = 0; draw < layouts.length * 50; draw++) {
    const key = minesOf(findLayout(order, random).layout).join();
    counts.set(key, counts.get(key) + 1);
  }
  const statistic = [...counts.values()].reduce((sum, count) => sum + (count - 50) ** 2 / 50, 0);
  expect(counts.size).toBe(layouts.length);
  expect(Math.abs(statistic - layouts.length) / Math.sqrt(2 * layouts.length)).toBeLessThan(4);
});

test.each([
  ['beginner', 72, 90, /more than 71\. It is usually \d+-\d+/],
  ['beginner', 1, 1, /under 2/],
  ['5x5/0', 2, 3, /more than 1\./],
])('%s with %i to %i is refused without a search', (name, min, max, message) => {
  expect(() => searchLayout(orderOf(name, min, max), createRandom(1)).next()).toThrow(message);
});

test('a range that is out of reach ends the search, whose progress only grows', () => {
  const shares = [];
  const search = () => {
    for (const share of searchLayout(orderOf('expert', 379, 381), createRandom(1))) shares.push(share);
  };
  expect(search).toThrow(/No layout with a 3BV of 379-381 was found\. This board usually has 14\d-20\d/);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
});
