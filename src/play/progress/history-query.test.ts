import { expect, test } from 'vitest';
import { summaryWith } from '../../../tests/support/summaries.js';
import { dayOf } from '../history/daily.js';
import { filterGames, programsOf, sortGames } from './history-query.js';

const SHANGHAI = () => -480;
const MAY_10 = dayOf(Date.UTC(2021, 4, 10));
const EVENING = Date.UTC(2021, 4, 10, 22);

const games = Object.entries({
  undated: { date: 0, time: 30_000, source: { program: 'Viennasweeper' } },
  local: { date: EVENING, time: 2000, noFlags: true, source: { program: 'Arbiter', dateIsLocal: true } },
  nextDay: { date: EVENING, time: 20_000, threeBV: 50, solved: 50 },
  restart: { result: 'gave-up', time: 0, solved: 1, clicks: 1, noFlags: true },
  loss: { result: 'lost', time: 3000, solved: 9 },
}).map(([id, changes]) => summaryWith({ id, ...changes }));

const ids = (list) => list.map(({ id }) => id).join(' ');

test.each([
  [{}, 'undated local nextDay restart loss'],
  [{ won: true }, 'undated local nextDay'],
  [{ noFlags: true }, 'local restart'],
  [{ hideQuickRestarts: true }, 'undated local nextDay loss'],
  [{ program: 'Arbiter' }, 'local'],
  [{ program: 'Demine', won: true }, 'nextDay'],
  [{ from: MAY_10, to: MAY_10 }, 'local'],
  [{ to: MAY_10 + 1 }, 'local nextDay'],
  [{ from: MAY_10 + 1 }, 'nextDay restart loss'],
  [{ from: MAY_10 + 1, to: MAY_10 }, ''],
])('the filter %j', (filter, expected) => {
  expect(ids(filterGames(games, filter, SHANGHAI))).toBe(expected);
});

test.each([
  ['date', true, 'loss restart nextDay local undated'],
  ['date', false, 'local nextDay restart loss undated'],
  ['time', false, 'local nextDay undated restart loss'],
  ['time', true, 'undated nextDay local loss restart'],
  ['speed', true, 'local nextDay undated loss restart'],
  ['threeBV', true, 'nextDay undated local restart loss'],
  ['efficiency', true, 'nextDay undated local restart loss'],
])('the order by %s, descending: %s', (by, descending, expected) => {
  expect(ids(sortGames(games, { by, descending }))).toBe(expected);
});

test('the most used program comes first', () => {
  expect(programsOf(games)).toEqual(['Demine', 'Viennasweeper', 'Arbiter']);
});
