import { expect, test } from 'vitest';
import { exportedText, finish, playerOn } from '../../../tests/support/player.js';
import { dailyBoard } from '../../generator/daily.js';
import { ALL_WEB_MESSAGES } from '../../i18n/catalogues/web-all.js';
import { dailyShareText } from '../../i18n/sentences/daily.js';
import { gameOnBoard } from '../game/spec.js';
import { dailyStanding } from './daily.js';
import { importHistory } from './import.js';

const DAY = 20_812;

async function play(table, day, result) {
  table.controller.start(gameOnBoard(dailyBoard(day), 'daily'));
  return finish(table, result, 40_000);
}

test('the streak counts the days in a row that were won, and moves with an export', async () => {
  const table = await playerOn();
  for (const day of [DAY - 3, DAY - 1]) await play(table, day, 'won');
  await play(table, DAY, 'lost');
  const outcome = await play(table, DAY, 'won');
  expect(outcome.summary.unranked).toEqual(['daily']);
  expect(dailyShareText(outcome, ALL_WEB_MESSAGES.en)).toMatch(
    /^Demine Daily board 2026-12-25 · 40.000 s · .* · try 2 · 2-day streak$/,
  );

  const { player } = await playerOn();
  await importHistory(player.history, [await exportedText(table.player)]);
  const { games } = await player.history.list();
  expect([DAY, DAY + 1, DAY + 2].map((day) => dailyStanding(games, day).streak)).toEqual([2, 2, 0]);
});

test('taking back a fatal move does not win the day', async () => {
  const table = await playerOn();
  await play(table, DAY, 'lost');
  table.controller.undo();
  expect((await finish(table)).daily).toBeUndefined();
  expect(dailyStanding((await table.history.list()).games, DAY).won).toBe(false);
});
