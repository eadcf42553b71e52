import { expect } from '@playwright/test';
import { LEVELS } from '../../src/engine/board.js';
import { clicksToWin } from '../support/clicks-to-win.js';
import { CORNER, PHONE, test } from './fixtures.js';

test.use(PHONE);

async function tap(game, row, column) {
  const { x, y } = await game.centreOf(row, column);
  await game.page.touchscreen.tap(x, y);
}

const cellSize = async (game) => (await game.cell(1, 1).boundingBox()).width;

test('a fresh Expert game is shown turned, and won by touch', async ({ game, page }) => {
  await game.visitWithData({ settings: [['board', LEVELS.expert]] });
  await expect(page.getByRole('grid')).toHaveAttribute('aria-colcount', '16');
  const at = await game.locate(LEVELS.expert);
  await page.touchscreen.tap(at(0).x, at(0).y);
  const { board, layout } = await game.saved();
  for (const cell of clicksToWin(board, layout, 0).slice(1))
    await page.touchscreen.tap(at(cell).x, at(cell).y);
  await expect(game.button('Add your name')).toBeVisible();
  const [grid, result] = [
    await page.getByRole('grid').boundingBox(),
    await page.locator('.result').boundingBox(),
  ];
  expect(grid.y + grid.height).toBeLessThanOrEqual(result.y);
});

test('a hold flags once, with a ring and a vibration, and a tap on a clue chords only with its flags', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    window.vibrations = 0;
    navigator.vibrate = () => ++window.vibrations;
  });
  await game.dealRows(CORNER, { holdTime: 800 });
  await tap(game, 1, 1);
  await tap(game, 1, 1);
  expect(await game.picture()).toEqual(['1###', '####', '####']);

  await game.touch('touchStart', await game.centreOf(1, 2));
  await expect(page.locator('.hold')).toBeAttached();
  await expect(game.cell(1, 2)).toHaveAccessibleName(/flagged/);
  await game.cell(1, 2).dispatchEvent('contextmenu');
  await game.touch('touchEnd');
  await tap(game, 1, 2);
  await tap(game, 1, 1);
  expect([await game.picture(), await page.evaluate('vibrations')]).toEqual([['1F##', '12##', '####'], 1]);
});

test('the switch swaps tap and hold, and a hold that opens acts on release', async ({ game }) => {
  await game.dealRows(CORNER, { holdTime: 800 });
  await game.button('Flag').tap();
  await tap(game, 1, 2);
  await game.touch('touchStart', await game.centreOf(1, 1));
  await expect(game.page.locator('.hold')).toHaveCSS('animation-duration', '0s');
  expect(await game.picture()).toEqual(['#F##', '####', '####']);
  await game.touch('touchEnd');
  await expect.poll(() => game.picture()).toEqual(['1F##', '####', '####']);
});

test('pinching and panning mark nothing, and the zoom survives rotation and a reload', async ({
  game,
  page,
}) => {
  await page.clock.install();
  await game.visitWithData({
    settings: [
      ['board', LEVELS.expert],
      ['holdTime', 800],
    ],
  });
  const fitted = await cellSize(game);
  await game.touch('touchStart', { x: 170, y: 400 }, { x: 220, y: 400 });
  await game.touch('touchMove', { x: 145, y: 400 }, { x: 245, y: 400 });
  await page.clock.runFor(900);
  await game.touch('touchEnd');
  const zoomed = await cellSize(game);
  expect(zoomed / fitted).toBeCloseTo(2, 1);

  const before = await game.centreOf(1, 1);
  await game.touch('touchStart', { x: 200, y: 400 });
  await game.touch('touchMove', { x: 200, y: 480 });
  await page.clock.runFor(900);
  await game.touch('touchEnd');
  expect((await game.centreOf(1, 1)).y - before.y).toBeCloseTo(80, 0);
  expect((await game.picture()).join('')).toBe('#'.repeat(480));

  await page.touchscreen.tap(200, 400);
  await game.saved();
  const covered = async () => (await game.picture()).join('').match(/#/g).length;
  const left = await covered();
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(page.getByRole('grid')).toHaveAttribute('aria-colcount', '30');
  expect([await cellSize(game), await covered()]).toEqual([zoomed, left]);
  await game.visit();
  await game.button('Resume').last().tap();
  expect([await cellSize(game), await covered()]).toEqual([zoomed, left]);
});

test('the bar stays on the smallest screens, with the longest numbers', async ({ game, page }) => {
  for (const theme of ['light', 'classic']) {
    await game.visitWithData({
      settings: [
        ['board', { width: 1000, height: 1000, mines: 100_000 }],
        ['theme', theme],
      ],
    });
    await game.button('Flag').waitFor();
    for (const [width, height] of [
      [320, 568],
      [360, 640],
      [390, 844],
      [568, 320],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(game.button('Menu')).toBeInViewport({ ratio: 1 });
      expect((await page.locator('.board-area').boundingBox()).height).toBeGreaterThan(300);
    }
  }
});
