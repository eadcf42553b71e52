import { expect, test } from 'vitest';
import { positionFromClues } from '../../tests/support/positions.js';
import { analyse, bestMove, createBot, LEVELS, parseBoard } from '../index.js';
import { playGame } from './match.js';

test.each([
  ['expert', 'normal', 60],
  ['intermediate', 'fast', 100],
  ['beginner', 'max', 100],
  ['60x40/500', 'normal', 5],
  ['expert', 'max', 60],
  ['12x12/60', 'max', 60],
  ['40x1/9', 'max', 15],
  ['2x30/14', 'max', 60],
  ['60x40/500', 'max', 5],
])(
  'on %s at effort %s it opens only what a fresh analysis proves safe, and guesses only when nothing is',
  (name, effort, games) => {
    const bot = createBot({ effort });
    let guesses = 0;
    for (let number = 0; number < games; number++) {
      playGame({ board: parseBoard(name), firstClick: 'safe', seed: 'test' }, number, (position) => {
        const [cells, { safe, mines }] = [bot(position), analyse(position)];
        if (safe.length > 0) expect(safe).toEqual(expect.arrayContaining(cells));
        else expect([cells.length, mines.includes(cells[0])]).toEqual([1, false]);
        guesses += Number(safe.length === 0);
        return cells;
      });
    }
    expect(guesses).toBeGreaterThan(games);
  },
);

test('the first move is a corner, or a little way in where an opening is certain', () => {
  const blank = (board) => ({ ...board, cells: new Int8Array(board.width * board.height).fill(-1) });
  const opening = createBot({ firstClick: 'opening' });
  expect([
    createBot()(blank(LEVELS.expert)),
    opening(blank(LEVELS.expert)),
    opening(blank(LEVELS.beginner)),
  ]).toEqual([[0], [93], [20]]);
});

test('a bot can be shown unrelated positions, and impossible ones', () => {
  const bot = createBot();
  expect(bot(positionFromClues(['.1.0'], 1))).toEqual([2]);
  expect(() => bot(positionFromClues(['.140'], 1))).toThrow(/No layout fits/);
  expect(bot(positionFromClues(['0.1.'], 1))).toEqual([1]);
  expect(bot({ ...positionFromClues(['.1..'], 1), knownMines: [0] })).toEqual([2]);
});

test.each([
  [10, 8],
  [300, 200],
])('on %ix%i, a 50/50 that nothing can resolve is taken before a safer guess', (width, height) => {
  // The top left pair holds one mine, and only mines touch one of its cells and not the other.
  const rows = ['', '13', '133', ...Array(height - 3).fill('')].map((row) => row.padEnd(width, '.'));
  const position = { ...positionFromClues(rows, (width * height) / 5), knownMines: [2, width + 2] };
  const { safe, mineProbability } = analyse(position);
  expect([safe, mineProbability.at(-1) < 0.21]).toEqual([[], true]);
  expect(bestMove(position)).toMatchObject({ cell: expect.toBeOneOf([0, 1]), mineProbability: 0.5 });
});
