import { expect } from '@playwright/test';
import { BEGINNER, EASY_MINES, test, winQuickly } from './fixtures.js';

const counter = (page, label) =>
  page.locator('.game-counters dl > div', { has: page.getByText(label, { exact: true }) }).locator('dd');

test('chosen counters show the clicks at once and the 3BV at the end, and the game is ranked', async ({
  game,
  page,
}) => {
  await game.deal(BEGINNER, EASY_MINES);
  await game.goTo('settings');
  for (const name of ['Clicks', '3BV', 'Efficiency'])
    await page.getByRole('switch', { name, exact: true }).click();
  await game.goTo('play');
  await game.click(5, 5);
  await game.click(1, 2, 'right');
  await expect(counter(page, 'Clicks')).toHaveText('2');
  await expect(counter(page, '3BV')).toHaveText('–');
  const [board, counters] = [
    await page.getByRole('grid').boundingBox(),
    await page.locator('.game-counters').boundingBox(),
  ];
  expect(counters.x - board.x - board.width).toBeGreaterThanOrEqual(0);
  expect(counters.x - board.x - board.width).toBeLessThan(30);

  await game.click(1, 1);
  await expect(counter(page, '3BV')).toHaveText('2');
  await expect(counter(page, 'Efficiency')).toHaveText('67%');
  await expect.poll(() => game.table('summaries')).toMatchObject([[expect.anything(), { unranked: [] }]]);
});

test('a counter that tells the 3BV during the game makes it unranked', async ({ game, page }) => {
  await game.deal(BEGINNER, EASY_MINES, { counters: ['threeBV'], liveCounters: true });
  await game.click(5, 5);
  await expect(counter(page, '3BV')).toHaveText('1/2');
  await expect(page.getByText('Not ranked: played with help')).toBeVisible();
});

test('a line sums up the sitting from its second game on', async ({ game, page }) => {
  await winQuickly(game);
  await page.keyboard.press('F2');
  await expect(page.locator('.status-line').first()).toContainText('Click to open');
  await winQuickly(game);
  await page.keyboard.press('F2');
  await expect(page.getByText(/^This sitting: 2 games, 2 won/)).toBeVisible();
});

test('a key chooses each level, and says so if Spread rules one out', async ({ game, page }) => {
  await game.visit();
  for (const [key, level] of [
    ['3', 'Expert'],
    ['2', 'Intermediate'],
    ['4', 'Master'],
    ['8', 'Beginner 8×8'],
    ['1', 'Beginner'],
  ]) {
    await page.keyboard.press(key);
    await expect(game.button(`${level}, No-guess: change level`)).toBeVisible();
  }
  await game.visitWithData({
    settings: [
      ['board', { width: 9, height: 9, mines: 5 }],
      ['rules', { spread: 1 }],
    ],
  });
  await page.keyboard.press('3');
  await expect(page.getByRole('alert')).toContainText('not 99');
  await expect(page.getByRole('gridcell')).toHaveCount(81);
});
