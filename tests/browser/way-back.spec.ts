import { expect } from '@playwright/test';
import { BEGINNER, EASY_MINES, test } from './fixtures.js';

const wayBack = ({ page }) => page.locator('.way-back');

test.beforeEach(async ({ game, page }) => {
  await game.deal(BEGINNER, EASY_MINES);
  await game.click(5, 5);
  await page.keyboard.press('n');
  await expect(wayBack(game)).toBeVisible();
});

test('a restarted game comes back paused once the player has been in another window', async ({
  game,
  page,
}) => {
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await wayBack(game).click();
  await expect(game.face).toHaveAttribute('data-mood', 'asleep');
});

test('there is no way back to a game whose replay has shown its mines', async ({ game, page }) => {
  await game.goTo('analyse');
  await game.button(/last game/i).click();
  await expect(page.locator('[data-screen=replay]')).toBeVisible();
  await game.goTo('play');
  await expect(page.locator('.daily-row')).toBeVisible();
  await expect(wayBack(game)).toHaveCount(0);
});
