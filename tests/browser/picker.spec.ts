import { expect } from '@playwright/test';
import { Grid } from '../../src/engine/grid.js';
import { solutionOf } from '../../src/engine/layout.js';
import { countThreeBV } from '../../src/engine/three-bv.js';
import { PHONE, test, winQuickly } from './fixtures.js';

async function typeRange(game, text) {
  await game.openPicker();
  await game.button(/^3BV range/).click();
  await game.page.getByRole('textbox').fill(text);
}

test('a 3BV range is kept once confirmed, is shown, is dealt, and belongs to its level', async ({
  game,
  page,
}) => {
  await game.visit();
  await typeRange(game, '2-5');
  await page.keyboard.press('Escape');
  await typeRange(game, '100-120');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('cannot be more than 71');
  expect(Object.fromEntries(await game.table('settings')).threeBVRanges).toBeUndefined();

  await page.getByRole('textbox').fill('４０～５４');
  await page.keyboard.press('Enter');
  await expect(game.button('3BV range 40-54')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.getByText('3BV 40-54, not ranked')).toBeVisible();
  await game.click(5, 5);
  const { board, layout } = await game.saved();
  expect(countThreeBV(new Grid(board), solutionOf(new Grid(board), layout))).toBeGreaterThanOrEqual(40);
  await expect(page.getByText('Not ranked: chosen 3BV')).toBeVisible();

  await game.openPicker();
  await game.button(/^Expert 30/).click();
  await game.click(5, 5);
  expect((await game.saved()).threeBVRange).toBeUndefined();
});

test('a range that is out of reach names the usual one, and deals nothing until asked', async ({
  game,
  page,
}) => {
  await game.visitWithData({ settings: [['threeBVRanges', { '9x9/10': { min: 70, max: 71 } }]] });
  await game.click(5, 5);
  await expect(page.getByRole('alert')).toContainText(/3BV of 70-71 was found.*usually has \d+-\d+/);
  await game.button('Play an ordinary board').click();
  expect((await game.saved()).mode).toBe('no-guess');
});

test('Spread comes on for a crowded board, with the limits that fit', async ({ game, page }) => {
  await game.visitWithData({ settings: [['board', { width: 9, height: 9, mines: 55 }]] });
  await game.openPicker();
  await game.button(/^House rules/).click();
  await page.getByRole('switch', { name: 'Spread' }).click();
  await expect(page.getByLabel('Most mines in a 3×3 block').locator('option')).toHaveText(['7', '8']);
});

for (const viewport of [
  { width: 360, height: 640 },
  { width: 844, height: 390 },
]) {
  test.describe(`at ${viewport.width}x${viewport.height}`, () => {
    test.use({ ...PHONE, viewport });

    test('the picker needs no scrolling, and a fitted board fills the screen even after a result', async ({
      game,
      page,
    }) => {
      const overflow = () =>
        page.locator('.popover > div').evaluate((box) => box.scrollHeight - box.clientHeight);
      await winQuickly(game);
      await game.openPicker();
      expect(await overflow()).toBe(0);
      await game.button(/^Custom/).click();
      expect(await overflow()).toBe(0);
      await game.button(/^Fit this screen/).click();
      const fit = async () => {
        const [area, grid, cell] = await Promise.all(
          [page.locator('.board-area'), page.getByRole('grid'), game.cell(1, 1)].map((one) =>
            one.boundingBox(),
          ),
        );
        const spare = [area.width - grid.width, area.height - grid.height];
        return cell.width >= 36 && spare.every((length) => length >= 0 && length < 2 * cell.width);
      };
      await expect.poll(fit).toBe(true);
    });
  });
}
