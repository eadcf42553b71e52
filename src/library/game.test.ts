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

test('arguments are taken when they are given', () => {
  const options = { mode: 'no-guess', rules: {}, seed: 0 };
  const games = [1, 2, 3].map((seed) => createGame('expert', Object.assign(options, { seed })));
  Object.assign(options, { logic: 'none' }).rules.noFlood = true;
  for (const [at, game] of games.entries()) {
    expect(game.open(0)).toEqual(createGame('expert', { mode: 'no-guess', seed: at + 1 }).open(0));
  }
});

test('whatever is given for any argument or field, only a DemineError is thrown', () => {
  const odd = [
    null,
    undefined,
    4,
    -1,
    '3',
    true,
    5n,
    Symbol('odd'),
    () => {},
    Object.create(null),
    { length: 6 },
  ];
  const values = [...odd, ...odd.map((value) => [value]), ...odd.map((value) => Array(6).fill(value))];
  const position = { width: 3, height: 2, mines: 1, cells: [1, -1, -1, -1, -1, -1] };
  const varied = (whole, fields) => [
    ...values,
    ...fields.flatMap((field) => values.map((value) => ({ ...whole, [field]: value }))),
  ];
  const rules = varied({}, ['spread', 'cascade']).map((one) => ({ rules: one }));
  const options = [
    ...varied({}, ['mode', 'logic', 'seed', 'layout', 'effort', 'firstClick', 'flags', 'near']),
    ...rules,
  ];
  const usedBot = (given) => {
    const bot = demine.createBot();
    bot(position);
    return bot(given);
  };
  const calls = [
    ...varied(position, ['width', 'height', 'mines', 'cells', 'knownMines']).flatMap((given) =>
      [demine.analyse, demine.bestMove, demine.explain, demine.createBot(), usedBot, createGame].map(
        (call) => () => call(given),
      ),
    ),
    ...options.flatMap((given) => [
      () => createGame('3x2/1', given).open(0),
      () => deal('3x2/1', 0, given),
      () => demine.createBot(given)(position),
      () => demine.bestMove(position, given),
      () => demine.explain(position, given),
    ]),
    ...values.flatMap((cell) =>
      ['open', 'mark', 'chord', 'at'].map((move) => () => createGame()[move](cell)),
    ),
  ];
  const thrown = calls.flatMap((call) => {
    try {
      call();
      return [];
    } catch (error) {
      return [error];
    }
  });
  expect(thrown.filter((error) => !(error instanceof DemineError))).toEqual([]);
  expect(thrown.length).toBeGreaterThan(calls.length / 2);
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
  ['invalid-option', () => createGame('expert', null)],
  ['invalid-option', () => demine.createBot(null)],
  [
    'invalid-position',
    () => demine.analyse({ width: 2, height: 1, mines: 1, cells: [-1, -1], knownMines: 4 }),
  ],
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
