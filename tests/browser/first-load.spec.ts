/** The workers that deal: which is fetched when, and the game when one fails to load. */
import { expect } from '@playwright/test';
import { Driver } from './driver.js';
import { test } from './fixtures.js';

const RANGE = [['threeBVRanges', { '9x9/10': { min: 20, max: 30 } }]];

/** A failed request would be logged as an error, so the script arrives and then fails to run. */
const breakScript = (route) => route.fulfill({ contentType: 'text/javascript', body: '(' });

test('the range worker is fetched only when a board has a range', async ({ game, page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await Promise.all([page.waitForEvent('worker'), game.visit()]);
  expect(fetched.filter((url) => url.includes('range'))).toEqual([]);

  const rangeWorker = page.waitForEvent('worker', (worker) => worker.url().includes('range'));
  await game.visitWithData({ settings: RANGE });
  await rangeWorker;
});

test('a worker that fails to load leaves an ordinary board to play, and is tried again', async ({ page }) => {
  // The `game` fixture would fail the test for the broken worker's error.
  const game = new Driver(page);
  await page.route('**/assets/no-guess*.js', breakScript);
  await game.visit();
  await game.click(5, 5);
  await game.button('Play an ordinary board').click();
  expect((await game.saved()).mode).toBe('modern');

  await page.unrouteAll();
  await page.keyboard.press('n');
  await expect(game.cell(5, 5)).toHaveAccessibleName(/covered/);
  await game.click(5, 5);
  expect((await game.saved()).mode).toBe('no-guess');
});
