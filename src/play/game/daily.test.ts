import { describe, expect, test } from 'vitest';
import { importHistory } from '../../../tests/support/imports.js';
import { exportedText, finish, playerOn } from '../../../tests/support/player.js';
import { ALL_WEB_MESSAGES } from '../../i18n/catalogues/web-all.js';
import { dailyShareText } from '../../i18n/sentences/daily.js';
import { DAY_MS, dailyStanding } from '../history/daily.js';
import { dailyResults } from '../history/daily-results.js';
import { listGames } from '../history/listing/listing.js';
import { playDaily, playFromReplay } from './daily.js';

const DAY = 20_812;
const HOUR = 3_600_000;

/** A player whose date is set by `at`, in hours from the start of `DAY`. */
async function playerAt(hours, store) {
  const table = await playerOn(store);
  let date = 0;
  table.platform.date = () => date++;
  table.at = (later) => (date = DAY * DAY_MS + later * HOUR);
  table.at(hours);
  return table;
}

async function play(table, result, level = 'beginner') {
  await playDaily(table, level);
  return finish(table, result, 40_000);
}

async function begin(table, level = 'beginner') {
  await playDaily(table, level);
  table.controller.input({ kind: 'open', cell: table.controller.session.recording.start });
  await table.settled();
}

/** Opens a stored game as a review does, and plays on from after its first `events` events. */
async function playFromHistory(table, { summary }, events = Infinity, owner = table) {
  const { recording } = await owner.history.game(summary.id);
  await playFromReplay(table, { ...recording, events: recording.events.slice(0, events) });
}

const standing = async ({ history }, day = DAY) => dailyStanding((await listGames(history)).games, day);
const lines = async (table) =>
  (await dailyResults(table, DAY)).map((result) => dailyShareText(result, ALL_WEB_MESSAGES.en));

test('a win on any level keeps the one streak, which moves with an export', async () => {
  const table = await playerAt(-72);
  await play(table, 'won');
  table.at(-24);
  await play(table, 'won', 'expert');
  table.at(12);
  expect(await standing(table)).toEqual({ day: DAY, streak: 1, won: [] });
  await play(table, 'lost', 'intermediate');
  expect((await play(table, 'won', 'intermediate')).daily).toMatchObject({ streak: 2 });
  await play(table, 'won');
  expect((await standing(table)).won).toEqual(['beginner', 'intermediate']);
  expect(await lines(table)).toEqual([
    expect.stringMatching(
      /^Demine Daily board 2026-12-25 · Beginner · 40.000 s · .* · first try · 2-day streak$/,
    ),
    expect.stringMatching(/ · Intermediate · .* · try 2 · 2-day streak$/),
  ]);

  const other = await playerAt(12);
  await importHistory(other.history, [await exportedText(table)]);
  expect(await lines(other)).toEqual(await lines(table));
  expect([(await standing(other, DAY + 1)).streak, (await standing(other, DAY + 2)).streak]).toEqual([2, 0]);
});

const RETRIES = [
  ['Retry', (table) => table.controller.retry(), 'try 2 · 1-day'],
  ['Retry from here', (table) => table.controller.undo(), 'try 2 · with help · 1-day'],
  ['Play from here', (table, lost) => playFromHistory(table, lost, 1), 'try 2 · 1-day'],
  ['Play from the very start', (table, lost) => playFromHistory(table, lost, 0), 'try 2 · 1-day'],
];

describe.each(RETRIES)('%s', (_, retry, told) => {
  test('keeps the streak, also when the retry is saved and resumed', async () => {
    const table = await playerAt(12);
    await retry(table, await play(table, 'lost'));
    await table.settled();
    const later = await playerAt(13, table.store);
    expect(await playDaily(later, 'beginner')).toBe(true);
    later.controller.unpause();
    expect((await finish(later)).daily).toEqual({ day: DAY, streak: 1, won: ['beginner'] });
    expect(await lines(later)).toEqual([expect.stringContaining(told)]);
  });

  test.each([
    [24.9, 1],
    [25.1, 0],
    [100, 0],
  ])('%d hours after the day began gives a streak of %d', async (hours, streak) => {
    const table = await playerAt(23.9);
    const lost = await play(table, 'lost');
    table.at(hours);
    await retry(table, lost);
    expect((await finish(table)).summary.result).toBe('won');
    expect((await standing(table)).streak).toBe(streak);
  });
});

test.each([
  [24.1, 1],
  [47.9, 1],
  [48.1, 0],
])(
  'a game that is begun before midnight and won at hour %d gives that day a streak of %d',
  async (hours, streak) => {
    const table = await playerAt(23.9);
    await begin(table);
    table.at(hours);
    await finish(table);
    expect((await standing(table)).streak).toBe(streak);
    expect((await standing(table, DAY + 1)).won).toEqual([]);
  },
);

test("yesterday's untouched board is not resumed, and counts for no day if it is played", async () => {
  const table = await playerAt(23.9);
  await playDaily(table, 'beginner');
  await table.settled();
  expect(table.controller.session.isStaleDaily).toBe(false);
  table.at(24.1);
  expect(table.controller.session.isStaleDaily).toBe(true);
  expect((await finish(table)).daily).toBeUndefined();
  expect((await standing(table)).won).toEqual([]);

  await playDaily(table, 'beginner');
  await table.settled();
  const nextDay = await playerAt(48.1, table.store);
  expect([await nextDay.controller.resume(), await table.store.readJournals()]).toEqual([false, []]);
});

test("a game that the bot played a part of is the bot's after a retry from its middle, and is help for the next", async () => {
  const table = await playerAt(12);
  await begin(table);
  table.controller.input({ kind: 'bot' });
  const lost = await finish(table, 'lost');
  table.controller.undo();
  expect((await finish(table)).daily).toBeUndefined();
  await playFromHistory(table, lost, 2);
  await finish(table);
  expect([await lines(table), (await standing(table)).streak]).toEqual([[], 0]);
  table.controller.retry();
  await finish(table);
  expect(await lines(table)).toEqual([expect.stringContaining('try 4 · with help')]);
});

test('a hint in a game that is still unfinished is told too, but not one on another level', async () => {
  const table = await playerAt(12);
  await begin(table);
  table.controller.input({ kind: 'hint' });
  await table.settled();
  const other = await playerAt(12, table.store);
  await playDaily(other, 'beginner', () => false);
  await finish(other);
  await play(other, 'won', 'expert');
  expect(await lines(other)).toEqual([
    expect.stringContaining('try 2 · with help'),
    expect.stringContaining('first try · 1-day'),
  ]);
});

test('once a board is won, further games on it leave the result as it is', async () => {
  const table = await playerAt(12);
  const lost = await play(table, 'lost');
  await play(table, 'won');
  const shared = await lines(table);
  table.controller.retry();
  await finish(table, 'lost');
  await playFromHistory(table, lost, 1);
  await finish(table, 'lost');
  await play(table, 'lost');
  expect(table.controller.session.recording).toMatchObject({ origin: 'daily', day: undefined });
  expect([shared.length, await lines(table)]).toEqual([1, shared]);
});

test("finishing another player's replay wins nothing", async () => {
  const [friend, table] = [await playerAt(12), await playerAt(12)];
  await playFromHistory(table, await play(friend, 'won'), 2, friend);
  expect((await finish(table)).summary.result).toBe('won');
  expect((await standing(table)).won).toEqual([]);
});

test('each level has one running game, which the others keep for later', async () => {
  const table = await playerAt(12);
  await begin(table);
  const { session } = table.controller;
  await playDaily(table, 'beginner');
  expect([table.controller.session === session, session.state.paused]).toEqual([true, false]);
  await begin(table, 'expert');
  await playDaily(table, 'beginner');
  expect(table.controller.session.recording.id).toBe(session.recording.id);
  expect(await table.controller.otherGames()).toMatchObject([{ recording: { board: { mines: 99 } } }]);
});
