import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { madeUpGame, tablesOf } from '../support/made-up-games.js';
import { PHONE, test } from './fixtures.js';

test.use({ timezoneId: 'Asia/Shanghai' });

const ARBITER = { program: 'Arbiter', dateIsLocal: true };
const evening = (year) => Date.UTC(year, 4, 10, 22, 30);

const GAMES = [
  { id: 'undated', date: 0, time: 25_000, flags: true, source: { program: 'Viennasweeper' } },
  { id: 'first', date: evening(2019), time: 30_000, flags: true, source: ARBITER, name: '=1+1' },
  { id: 'fastest', date: evening(2020), time: 9000, flags: true, source: ARBITER },
  { id: 'lunch', date: evening(2021), time: 3_600_000, flags: true },
  { id: 'restart', date: evening(2022), time: 1000, lost: true },
  { id: 'loss', date: evening(2022) + 1, time: 5000, lost: true, flags: true },
  { id: 'no-flags', date: evening(2023), time: 14_000 },
].map(madeUpGame);

async function openProgress(game, settings = {}) {
  await game.visitWithData({ ...tablesOf(GAMES), settings: Object.entries(settings) });
  await game.goTo('progress');
}

const rowsOf = (page) => page.getByRole('table', { name: 'History' }).locator('tbody tr');
const trendOf = (page) => page.getByRole('slider', { name: 'How your times have changed' });

function expectTimes(page, seconds) {
  return expect(rowsOf(page).locator('.link')).toHaveText(seconds.map((time) => `${time}.000 s`));
}

async function expectReplayThenGoBack(page, seconds) {
  await expect(page.locator('[data-screen=replay]')).toContainText(`${seconds}.000`);
  await page.goBack();
}

/** Where the chart draws the game that this key selects. The last game is then selected instead. */
async function placeAfter(chart, key) {
  await chart.press(key);
  await chart.scrollIntoViewIfNeeded();
  const [box, ring] = [await chart.boundingBox(), await chart.locator('.chart-cursor').boundingBox()];
  await chart.press('End');
  return { x: ring.x + ring.width / 2 - box.x, y: ring.y + ring.height / 2 - box.y };
}

test('imported games set bests, but leave the win rate alone', async ({ game, page }) => {
  await openProgress(game);
  await expect(page.locator('.statistics')).toContainText(/^Games4Win rate50%.*Streak1Best streak1/);
  await expect(page.locator('.statistics')).toContainText('Imported games3');
  const topTen = page.getByRole('table', { name: 'Your best times on this device' }).locator('tbody tr');
  await expect(topTen.nth(0)).toContainText('Arbiter9.000 sMay 10, 2020');
  await expect(topTen.nth(2)).toContainText('Viennasweeper25.000 sNo date');
  await game.button('Best time 9.000 s May 10, 2020 Arbiter').click();
  await expectReplayThenGoBack(page, 9);
  await game.button('Best with no flags 14.000 s May 11, 2023').click();
  await expectReplayThenGoBack(page, 14);
});

test('a point opens its replay by keyboard and by mouse', async ({ game, page }) => {
  await openProgress(game);
  const chart = trendOf(page);
  await expect(page.getByText('Left out: 1 win without a date.')).toBeVisible();
  await expect(chart).toHaveAttribute('aria-valuetext', /^9\.000 s, .*Arbiter$/);
  await chart.press('ArrowRight');
  await chart.press('Enter');
  await expectReplayThenGoBack(page, 3600);
  await expect(chart).toHaveAttribute('aria-valuetext', /^3600\.000 s/);
  await chart.press('PageDown');
  await expect(chart).toHaveAttribute('aria-valuetext', /^9\.000 s/);

  const position = await placeAfter(chart, 'Home');
  // The game of an hour has not pushed the one of 30 seconds to the foot of the chart.
  expect(position.y).toBeLessThan(40);
  await chart.click({ position });
  await expectReplayThenGoBack(page, 30);
  await expect(page.getByRole('slider', { name: 'Time against 3BV' })).toHaveAttribute('aria-valuemax', '5');
});

test('the history filters and sorts, and saves what it shows', async ({ game, page }) => {
  await openProgress(game);
  await expectTimes(page, [14, 5, 1, 3600, 9, 30, 25]);
  await game.button('Hide quick restarts').click();
  await game.button('Time').click();
  await expectTimes(page, [9, 14, 25, 30, 3600, 5]);
  await game.button('No flags').click();
  await expectTimes(page, [14]);
  await page.getByLabel('Program').selectOption('Arbiter');
  await expect(page.getByText('No game matches these filters.')).toBeVisible();
  await game.button('Clear filters').click();

  // The game of 2021 was played on the morning of 11 May in this zone.
  await page.getByLabel('From', { exact: true }).fill('2019-05-10');
  await page.getByLabel('To', { exact: true }).fill('2021-05-10');
  await game.button('Won').click();
  await expectTimes(page, [9, 30]);
  const [download] = await Promise.all([page.waitForEvent('download'), game.button('Save as CSV').click()]);
  expect(readFileSync(await download.path(), 'utf8').split('\r\n')).toEqual([
    expect.stringMatching(/^\uFEFFdate,board,/),
    expect.stringMatching(/^2020-05-10 22:30:00,9x9\/10,modern,won,9000,.*,fastest$/),
    expect.stringMatching(/,Arbiter,'=1\+1,first$/),
    '',
  ]);
});

test('Back and a reload return to the same filters and place', async ({ game, page }) => {
  await openProgress(game);
  await game.button('Won').click();
  await game.button('Time').click();
  const row = rowsOf(page).last();
  await row.scrollIntoViewIfNeeded();
  const place = await row.boundingBox();
  await row.locator('td').first().click();
  await expectReplayThenGoBack(page, 3600);
  await expect.poll(() => row.boundingBox()).toEqual(place);
  await page.reload();
  await expectTimes(page, [9, 14, 25, 30, 3600]);
  await expect.poll(() => row.boundingBox()).toEqual(place);
});

test('Back gives the focus to the row that was opened by key', async ({ game, page }) => {
  await openProgress(game);
  const time = rowsOf(page)
    .getByRole('button', { name: /30\.000 s/ })
    .first();
  await time.press('Enter');
  await expectReplayThenGoBack(page, 30);
  await expect(time).toBeFocused();
});

test('a level opens in a mode that it has games in, and one without games can be played', async ({
  game,
  page,
}) => {
  await openProgress(game);
  const level = page.getByLabel('Level', { exact: true });
  await level.selectOption({ label: 'Expert' });
  await game.button('Classic').click();
  await level.selectOption({ label: 'Beginner' });
  await expect(game.button('Modern')).toHaveAttribute('aria-pressed', 'true');
  await level.selectOption({ label: 'Expert' });
  await game.button('Play a game').press('Enter');
  await game.click(5, 5);
  expect(await game.saved()).toMatchObject({ board: { mines: 99 }, mode: 'modern' });
});

test('a game is deleted only after the question is answered', async ({ game, page }) => {
  await openProgress(game);
  const bin = game.button('Delete the game of 9.000 s');
  await bin.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('Won · 9.000 s · May 10, 2020');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await game.table('recordings')).toHaveLength(7);

  await bin.press('Enter');
  await game.button('Delete').click();
  await expectTimes(page, [14, 5, 1, 3600, 30, 25]);
  await expect(game.button(/^Best time 14\.000 s/)).toBeVisible();
  expect((await game.table('recordings')).map(([id]) => id)).not.toContain('fastest');
});

test.describe('on a small phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test('a first tap on a chart selects a game, and a second opens it', async ({ game, page }) => {
    await openProgress(game);
    const chart = trendOf(page);
    const position = await placeAfter(chart, 'Home');
    await chart.tap({ position });
    await expect(chart).toHaveAttribute('aria-valuetext', /^30\.000 s/);
    await chart.tap({ position });
    await expectReplayThenGoBack(page, 30);
  });

  for (const [theme, language] of [
    ['light', 'en'],
    ['dark', 'zh'],
    ['classic', 'en'],
    ['contrast', 'zh'],
  ]) {
    test(`the screen fits and passes axe in ${theme}, ${language}`, async ({ game, page }) => {
      await openProgress(game, { theme, language });
      await expect(page.locator('.chart-cursor')).toHaveCount(2);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    });
  }
});
