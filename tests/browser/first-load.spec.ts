/** The parts of the first screen that only some players fetch, and the game when one of them fails to load. */
import { expect } from '@playwright/test';
import { Driver } from './driver.js';
import { test } from './fixtures.js';

const CHINESE_SCRIPT = '**/assets/play-screen-*.js';
const RANGE = [['threeBVRanges', { '9x9/10': { min: 20, max: 30 } }]];

/** A failed request would be logged as an error, so the script arrives and then fails to run. */
const breakScript = (route) => route.fulfill({ contentType: 'text/javascript', body: '(' });

test('Chinese is fetched when it is chosen, and the range worker when a board has a range', async ({
  game,
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await Promise.all([page.waitForEvent('worker'), game.visit()]);
  expect(fetched.filter((url) => /play-screen|range/.test(url))).toEqual([]);

  const rangeWorker = page.waitForEvent('worker', (worker) => worker.url().includes('range'));
  await game.visitWithData({ settings: RANGE });
  await rangeWorker;

  await game.goTo('settings');
  await page.getByRole('combobox', { name: 'Language' }).selectOption('简体中文');
  await expect(page).toHaveTitle(/^设置 · Demine · 扫雷/);
});

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });

  test('the first thing drawn is Chinese', async ({ game, page }) => {
    await page.addInitScript(() => {
      new MutationObserver(() => {
        window.firstHeading ??= document.querySelector('h1')?.textContent;
      }).observe(document, { childList: true, subtree: true });
    });
    await game.visit();
    expect(await page.evaluate('firstHeading')).toBe('Demine · 扫雷');
  });

  test('the game is played in English if the Chinese fails to load', async ({ game, page }) => {
    await page.route(CHINESE_SCRIPT, breakScript);
    await game.visit();
    await game.click(5, 5);
    await expect(game.cell(5, 5)).toHaveAccessibleName(/empty/);
  });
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
