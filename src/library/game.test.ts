import { format } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { picture } from '../../tests/support/boards.js';
import { openInput } from '../formats/open.js';
import * as demine from '../index.js';
import { unrankedReasons } from '../play/history/unranked.js';
import { Playback } from '../replay/playback.js';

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
    'hint',
    'inspect',
    'parseBoard',
    'review',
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

const MOVES = fc.array(fc.tuple(fc.constantFrom('open', 'open', 'mark', 'chord'), fc.nat(63)), {
  maxLength: 25,
});
const OPTIONS = fc.record({
  seed: fc.nat(),
  mode: fc.constantFrom('modern', 'classic', 'no-guess'),
  rules: fc.constantFrom({}, { cascade: true }, { quickFlag: true }, { flagWin: true }),
  questionMarks: fc.boolean(),
});

function played(game, moves) {
  for (const [kind, cell] of moves) game[kind](cell);
  return game;
}

test('a clone goes on as its game would, and neither changes the other', () => {
  fc.assert(
    fc.property(OPTIONS, MOVES, MOVES, (options, before, after) => {
      const game = played(createGame('8x8/6', options), before);
      const stateOf = (one) => [String(one), one.status, one.minesLeft];
      const [copy, state] = [game.clone(), stateOf(game)];
      played(copy, after);
      expect(stateOf(game)).toEqual(state);
      expect(stateOf(copy)).toEqual(stateOf(played(game, after)));
    }),
  );
});

test('a clone of a game with no seed deals the same mines', () => {
  const game = createGame('expert');
  const copy = game.clone();
  for (const one of [game, copy]) played(one, [['open', 0], ['giveUp']]);
  expect([String(copy), String(game).match(/\*/g).length]).toEqual([String(game), 99]);
});

test("a replay ends as its game did, and is a bot's, which sets no record", () => {
  fc.assert(
    fc.property(OPTIONS, MOVES, (options, moves) => {
      const game = played(createGame('8x8/6', options), [['open', 0], ...moves]);
      const { recording } = openInput(game.toReplay());
      const playback = new Playback(recording);
      expect(picture(playback.game).join('\n')).toBe(String(game).replaceAll('.', '#').replaceAll('@', '!'));
      expect(unrankedReasons(recording, playback)).toContain('bot');
    }),
  );
});

test('a game without mines has no replay yet', () => {
  expect(() => createGame().toReplay()).toThrow(expect.objectContaining({ code: 'cannot-convert' }));
});

test('a game prints as its board, and shows no mine until it is lost', () => {
  const game = played(createGame('5x2/3', { layout: [2, 4, 9], questionMarks: true }), [
    ['open', 0],
    ['mark', 3],
    ['mark', 8],
    ['mark', 8],
  ]);
  expect([`${game}`, format(game)]).toEqual(['01.F.\n01.?.', '01.F.\n01.?.']);
  game.open(2);
  expect(String(game)).toBe('01@X*\n01.?*');
});
