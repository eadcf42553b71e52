import { expect, test } from 'vitest';
import * as demine from '../index.js';

const { createGame, deal, DemineError } = demine;

test('the exports are these and no others', () => {
  expect(Object.keys(demine).sort()).toEqual([
    'DemineError',
    'LEVELS',
    'analyse',
    'bestMove',
    'convert',
    'createBot',
    'createGame',
    'deal',
    'explain',
    'inspect',
    'parseBoard',
  ]);
});

test('a seed repeats a layout, and no seed does not', () => {
  expect(deal('expert', 0, { seed: 'a' })).toEqual(deal('expert', 0, { seed: 'a' }));
  expect(deal('expert', 0, { seed: 2 ** 32 })).not.toEqual(deal('expert', 0, { seed: 0 }));
  expect(deal('expert', 0)).not.toEqual(deal('expert', 0));
});

test('a position holds the clues and not the flags', () => {
  const game = createGame('3x2/1', { layout: [1] });
  game.open(0);
  game.mark(1);
  expect(game.position()).toEqual({
    width: 3,
    height: 2,
    mines: 1,
    cells: Int8Array.of(1, -1, -1, -1, -1, -1),
  });
});

test.each([
  ['invalid-board', () => createGame({ width: 2.5, height: 3, mines: 1 })],
  ['invalid-board', () => createGame(null)],
  ['invalid-cell', () => createGame().open(81)],
  ['invalid-cell', () => createGame().mark('3')],
  ['invalid-cell', () => createGame().at(-1)],
  ['invalid-cell', () => deal('beginner', Number.NaN)],
  ['invalid-layout', () => createGame('3x3/2', { layout: [1] })],
  ['invalid-layout', () => createGame('3x3/2', { layout: [1, 1] })],
  ['invalid-layout', () => createGame('3x3/1', { layout: [9] })],
  ['invalid-option', () => createGame('expert', { mode: 'easy' })],
  ['invalid-option', () => createGame('expert', { logic: 'deep' })],
  ['cannot-deal', () => deal('3x3/2', 4, { mode: 'no-guess' })],
  ['invalid-rules', () => createGame('expert', { mode: 'no-guess', rules: { spread: 5 } })],
  ['invalid-rules', () => createGame('expert', { rules: { cascade: true, noFlood: true } })],
  ['invalid-rules', () => createGame('expert', { rules: { lastFlag: true, flagWin: true } })],
  ['invalid-rules', () => createGame('expert', { rules: { spread: 0 } })],
  ['invalid-rules', () => createGame('expert', { rules: { cascades: true } })],
])('a mistake is a DemineError: %s (%#)', (code, mistake) => {
  expect(mistake).toThrow(DemineError);
  expect(mistake).toThrow(expect.objectContaining({ code }));
});
