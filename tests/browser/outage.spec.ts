/** The web game without its offline copy, as over plain HTTP, while its server stops and comes back. */
import { expect } from '@playwright/test';
import { Driver } from './driver.js';
import { test } from './fixtures.js';

test('a popover or a screen that failed to load opens at the next press, and the notice goes', async ({
  page,
}) => {
  // The `game` fixture would take the failed requests for errors.
  const game = new Driver(page);
  await game.visit();
  await game.button('Daily board 9×9').waitFor();
  const notice = page.getByText('could not be loaded');
  for (const [control, opened] of [
    [game.button('Menu'), page.getByRole('dialog')],
    [page.locator('.level-button'), page.getByRole('dialog')],
    [page.getByRole('link', { name: 'Progress' }), game.button('Export')],
  ]) {
    await page.route('**/*.js', (route) => route.abort());
    await control.press('Enter');
    await expect(notice).toBeVisible();
    await expect(page).not.toHaveURL(/#/);
    await page.unrouteAll();
    await control.press('Enter');
    await expect(opened).toBeVisible();
    await expect(notice).toBeHidden();
    await page.keyboard.press('Escape');
  }
});
