/** The daily boards and the streak in the web game, on a date that the test sets. */
import { expect } from '@playwright/test';
import { dailyBoard } from '../../src/generator/daily.js';
import { dayOf } from '../../src/play/history/daily.js';
import { clicksToWin } from '../support/clicks-to-win.js';
import { test } from './fixtures.js';

const [BEFORE_MIDNIGHT, AFTER_MIDNIGHT] = ['2026-12-25T23:59:00Z', '2026-12-26T00:01:00Z'].map(Date.parse);
const EASY = dailyBoard(dayOf(BEFORE_MIDNIGHT), 'beginner');

const win = (game, { board, layout, start }) => game.clickCells(board, clicksToWin(board, layout, start));
const levelButton = (game) => game.page.locator('.level-button');
const row = (game) => game.page.locator('.daily-slot');

/** Uses the keyboard, since a click this soon after another would be ignored as the second half of a double click. */
async function press(game, name) {
  await game.button(name).focus();
  await game.page.keyboard.press('Enter');
}

test.beforeEach(({ page }) => page.clock.setFixedTime(BEFORE_MIDNIGHT));

test('a win after Retry keeps the streak, and can be shared from the first screen after a reload', async ({
  game,
  page,
}) => {
  await game.visit();
  await press(game, 'Daily board 9×9');
  await expect(levelButton(game)).toHaveText('Beginner Daily board');
  const before = await game.centreOf(1, 1);
  await game.clickCells(EASY.board, [EASY.start]);
  await expect(row(game)).toBeHidden();
  expect(await game.centreOf(1, 1)).toEqual(before);
  await game.clickCells(EASY.board, [EASY.layout.indexOf(1)]);
  await game.openMenu();
  await page.getByRole('dialog').getByRole('button', { name: 'Retry' }).press('Enter');
  await expect(page.locator('.status-line')).toContainText('A win still counts');
  await win(game, EASY);
  await expect(page.locator('.result')).toContainText('1-day streak');

  await press(game, 'New game');
  await page.reload();
  await expect(row(game)).toContainText('1-day streak');
  await press(game, 'Share');
  await expect(page.getByLabel('Share result')).toHaveValue(
    /^Demine Daily board 2026-12-25 · Beginner .* try 2 · 1-day streak \S+#daily-beginner$/,
  );
  await page.keyboard.press('Escape');
  await press(game, 'Daily board 9×9, Won today');
  await expect(page.locator('.status-line')).toContainText('this game is practice');

  await page.clock.setFixedTime(AFTER_MIDNIGHT);
  await expect(game.button('Daily board 9×9')).toBeVisible();
  await expect(row(game)).toContainText('1-day streak');
  await expect(game.button('Share')).toBeHidden();
});

test('#daily is the 16x16 of the UTC date, and left untouched it gives way to the next', async ({
  game,
  page,
}) => {
  await game.visit('./#daily');
  await expect(game.cell(8, 4)).toHaveAccessibleName(/safe start/);
  await page.clock.setFixedTime(AFTER_MIDNIGHT);
  const { start } = dailyBoard(dayOf(AFTER_MIDNIGHT));
  await expect(game.cell((start >> 4) + 1, (start % 16) + 1)).toHaveAccessibleName(/safe start/);
  await expect(levelButton(game)).toHaveText('Intermediate Daily board');
});

test('a game that runs over midnight goes by its date, and its win is that of its day', async ({
  game,
  page,
}) => {
  await game.visit('./#daily-beginner');
  await expect(levelButton(game)).toHaveText('Beginner Daily board');
  await game.clickCells(EASY.board, [EASY.start]);
  await page.clock.setFixedTime(AFTER_MIDNIGHT);
  await expect(levelButton(game)).toHaveText('Beginner Dec 25');
  await win(game, EASY);
  await press(game, 'Share result');
  await expect(page.getByLabel('Share result')).toHaveValue(/2026-12-25 .* first try · 1-day streak/);
});

test('over a running game the picker says what a daily board costs, and closing it costs nothing', async ({
  game,
  page,
}) => {
  await game.visit();
  await game.click(5, 5);
  await game.openPicker();
  await expect(page.getByRole('dialog')).toContainText('A daily board puts your game');
  await page.keyboard.press('Escape');
  await expect(page.locator('.info-panel')).not.toContainText('Not ranked');
  await levelButton(game).press('Enter');
  await press(game, 'Daily board Expert');
  await expect(levelButton(game)).toHaveText('Expert Daily board');
  await game.openMenu();
  await expect(page.getByRole('dialog')).toContainText('Beginner · No-guess');
});
