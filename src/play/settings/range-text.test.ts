import { expect, test } from 'vitest';
import { finish, playerOn } from '../../../tests/support/player.js';
import { LEVELS } from '../../engine/board.js';
import { makeRange } from '../../engine/three-bv-range.js';
import { RANGE_MESSAGES } from '../../generator/range-errors.js';
import { listGames } from '../history/listing/listing.js';
import { readRange, readRangeFor, withRange } from './range-text.js';

test.each([
  ...['100-120', ' 100 – 120 ', '１００－１２０', '100——120', '100～120', '100〜120', '100−120'].map(
    (text) => [text, '100-120'],
  ),
  ...['100..120', '100…120', '100 to 120', '100到120', '100 120'].map((text) => [text, '100-120']),
  ...['200+', '>=200', '≥ 200', '>199', '200以上'].map((text) => [text, '200+']),
  ...['<=30', '≤30', '＜31', '30以下'].map((text) => [text, '1-30']),
  ['1,000-1,200', '1000-1200'],
  ['0-99999999999999999999', '0+'],
  ['42', '42'],
])('%j is read as %s', (text, expected) => {
  expect(makeRange(readRange(text, RANGE_MESSAGES).range)).toBe(expected);
});

test.each(['', ' Any ', '不限'])('%j stands for any 3BV', (text) => {
  expect(readRange(text, RANGE_MESSAGES)).toEqual({ range: null });
});

test.each([
  ...['low', '-5', '10-', '1-2-3', '1.5-3', '100,120'].map((text) => [text, /such as 100-120/]),
  ['30-20', /lower number first: 20-30/],
  ['100-120', /cannot be more than 71/],
])('%j is refused on Beginner', (text, problem) => {
  expect(readRangeFor(LEVELS.beginner, text, RANGE_MESSAGES).problem).toMatch(problem);
});

const choose = ({ settings }, board, range) =>
  settings.update('threeBVRanges', (ranges) => withRange(ranges, board, range));

test('a game in a range is unranked, is not dealt by a hall, and leaves the other levels alone', async () => {
  const setup = await playerOn();
  const { controller } = setup;
  const asked = [];
  controller.useHall({ name: 'Ada', deal: async (session) => void asked.push(session) });
  await choose(setup, LEVELS.beginner, { min: 30, max: 31 });
  const { summary } = await finish(setup);
  expect([summary.threeBV >> 1, summary.unranked, summary.version, asked]).toEqual([15, ['ranged'], 2, []]);
  expect((await listGames(setup.history)).games).toEqual([summary]);
  controller.chooseBoard(LEVELS.expert);
  expect([controller.session.recording.threeBVRange, controller.session.state.unranked]).toEqual([
    undefined,
    [],
  ]);
});

test('a range that fails deals another board only when asked to, in the same mode', async () => {
  const setup = await playerOn();
  const { controller, platform } = setup;
  const { searchLayout } = platform;
  await choose(setup, LEVELS.beginner, { min: 70, max: 71 });
  platform.searchLayout = (_, listener) => listener.onDone(null);
  controller.input({ kind: 'open', cell: 40 });
  expect([controller.dealing, controller.session.state.status]).toEqual(['failed', 'ready']);
  platform.searchLayout = searchLayout;
  controller.dealOrdinary();
  const { mode, start, threeBVRange } = controller.session.recording;
  expect([mode, start, threeBVRange]).toEqual(['no-guess', 40, undefined]);
});

test('the ranges of two tabs both hold, and a damaged one is dropped alone', async () => {
  const first = await playerOn();
  await first.store.writeSettings({ threeBVRanges: { '9x9/10': { min: 9, max: 2 } } });
  const second = await playerOn(first.store);
  await choose(first, LEVELS.expert, { min: 100, max: 120 });
  await choose(second, LEVELS.intermediate, { min: 25, max: 35 });
  expect((await playerOn(first.store)).settings.value.threeBVRanges).toEqual({
    '30x16/99': { min: 100, max: 120 },
    '16x16/40': { min: 25, max: 35 },
  });
});
