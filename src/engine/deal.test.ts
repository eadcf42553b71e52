import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createGame, deal, LEVELS, parseBoard } from '../index.js';
import { READY_PICKS } from '../play/settings/custom-board.js';
import { makeBoard } from './board.js';
import { mostMines } from './deal.js';
import { Grid } from './grid.js';

const BOARDS = [
  ...Object.keys(LEVELS),
  ...READY_PICKS.map(makeBoard),
  '9x9/9',
  '11x11/5',
  '30x20/10%',
  '32x16/99',
];

describe.each(['classic', 'modern', 'no-guess'])('in %s mode', (mode) => {
  test.each(BOARDS)('%s plays to a win and to a loss', (name) => {
    const board = parseBoard(name);
    const cells = Array.from({ length: board.width * board.height }, (_, cell) => cell);
    const start = board.width + 3;
    const mines = deal(board, start, { mode, seed: 3 });
    expect(mines).toHaveLength(board.mines);

    const [won, lost] = [0, 1].map(() => createGame(name, { mode, seed: 3 }));
    for (const cell of [start, ...cells.filter((one) => !mines.includes(one))]) won.open(cell);
    expect(won.status).toBe('won');
    expect(cells.filter((cell) => won.at(cell) === 'flag')).toEqual(mines);

    lost.open(start);
    lost.open(mines[0]);
    expect(lost.status).toBe('lost');
    expect(mines.map(lost.at)).toEqual(['exploded', ...Array(board.mines - 1).fill('mine')]);
  });
});

const fullestBlock = (size, mines) => {
  const grid = new Grid(size);
  const laid = new Set(mines);
  const count = (cell) => [cell, ...grid.neighbours(cell)].filter((one) => laid.has(one)).length;
  return Array.from({ length: grid.cellCount }, (_, cell) => count(cell)).reduce((a, b) => Math.max(a, b));
};

test('any board within the limit is dealt exactly, safely and by its rules', () => {
  const side = fc.integer({ min: 1, max: 11 });
  const spread = fc.option(fc.integer({ min: 1, max: 8 }), { nil: undefined });
  const mode = fc.constantFrom('classic', 'modern');
  fc.assert(
    fc.property(
      side,
      side,
      spread,
      mode,
      fc.nat(),
      fc.nat(12),
      (width, height, spread, mode, seed, spare) => {
        const rules = { spread };
        const board = { width, height, mines: Math.max(0, mostMines({ width, height }, rules) - spare) };
        const start = seed % (width * height);
        const mines = deal(board, start, { mode, rules, seed });
        expect(mines).toHaveLength(board.mines);
        expect(mines).not.toContain(start);
        expect(fullestBlock(board, mines)).toBeLessThanOrEqual(spread ?? 9);
        if (mode !== 'modern' || spread) return;
        // The opening shrinks only by as much as the mines need.
        const around = new Grid(board).neighbours(start);
        const overflow = Math.max(0, board.mines - (width * height - 1 - around.length));
        expect(around.filter((cell) => mines.includes(cell))).toHaveLength(overflow);
      },
    ),
    { numRuns: 200 },
  );
});

/** How many standard deviations Pearson's statistic lies from what a uniform draw gives. */
function deviation(counts) {
  const mean = counts.reduce((sum, count) => sum + count) / counts.length;
  const statistic = counts.reduce((sum, count) => sum + (count - mean) ** 2 / mean, 0);
  return Math.abs(statistic - (counts.length - 1)) / Math.sqrt(2 * (counts.length - 1));
}

describe('uniformity, over consecutive seeds', () => {
  test.each([
    ['4x3/3', 'classic', {}, 165],
    ['4x4/3', 'modern', {}, 220],
    // Two mines share no block when they are three or more apart: 21 pairs among cells 1 to 9.
    ['10x1/2', 'classic', { spread: 1 }, 21],
  ])('every layout of %s, %s, %j is as likely as the others', (board, mode, rules, layouts) => {
    const counts = new Map();
    for (let seed = 0; seed < layouts * 100; seed++) {
      const layout = deal(board, 0, { mode, rules, seed }).join();
      counts.set(layout, (counts.get(layout) ?? 0) + 1);
    }
    expect(counts.size).toBe(layouts);
    expect(deviation([...counts.values()])).toBeLessThan(4);
  });

  test('on Expert no cell is favoured, those around a classic first click included', () => {
    const counts = Array(480).fill(0);
    for (let seed = 0; seed < 4000; seed++) {
      for (const cell of deal('expert', 0, { mode: 'classic', seed })) counts[cell]++;
    }
    const share = 99 / 479;
    const spread = Math.sqrt(4000 * share * (1 - share));
    expect(counts[0]).toBe(0);
    expect(Math.max(...counts.slice(1).map((count) => Math.abs(count - 4000 * share) / spread))).toBeLessThan(
      4.5,
    );
  });
});

test.each([8031, 95_209, 157_140])(
  'seed %i first draws a Beginner board that one click wins, so draws again',
  (seed) => {
    const game = createGame('beginner', { seed });
    game.open(40);
    expect(game.status).toBe('playing');
  },
);

test('a spread that cannot be dealt is refused with its limit', () => {
  const refusal = { code: 'too-dense', message: expect.stringContaining('the limit is 9 mines') };
  expect(() => createGame('beginner', { rules: { spread: 1 } })).toThrow(expect.objectContaining(refusal));
  expect(() => createGame('1000x1000/60%', { rules: { spread: 5 } })).toThrow(/the limit is \d+ mines/);
});

test('a large dense spread is dealt without a pattern', () => {
  const board = parseBoard('300x300/40%');
  const mines = deal(board, 0, { rules: { spread: 5 }, seed: 1 });
  expect(fullestBlock(board, mines)).toBe(5);
  const classes = Array(9).fill(0);
  for (const cell of mines) classes[(Math.floor(cell / 300) % 3) * 3 + (cell % 3)]++;
  expect(Math.max(...classes) / Math.min(...classes)).toBeLessThan(1.1);
});
