import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { clicksToWin } from '../support/clicks-to-win.js';
import { CORNER, PHONE, test, winQuickly } from './fixtures.js';

const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};

test('a fresh game is won by keyboard, and heard all the way', async ({ game, page }) => {
  const [focus, said] = [page.locator(':focus'), page.locator('.visually-hidden[role=status]')];
  await game.visit();
  await game.button('Menu').focus();
  await press(page, 'Tab', 'Control+Home');
  await expect(focus).toHaveAccessibleName('Row 1, column 1, covered');
  await press(page, 'Space');
  await expect(said).toHaveText(/^Opened \d+ cells/);

  const { board, layout } = await game.saved();
  const walkTo = (cell) =>
    press(
      page,
      'Control+Home',
      ...Array(Math.floor(cell / 9)).fill('ArrowDown'),
      ...Array(cell % 9).fill('d'),
    );
  await walkTo(layout.indexOf(1));
  await press(page, 'f');
  await expect(said).toHaveText('Now flagged. Mines left: 9.');
  for (const cell of clicksToWin(board, layout, 0).slice(1)) {
    await walkTo(cell);
    await press(page, 'Enter');
  }
  await expect(said).toHaveText(/^You won! .* New best on this device/);

  await walkTo(layout.lastIndexOf(1));
  await expect(focus).toHaveAccessibleName(/, flagged$/);
  await game.button('Add your name').press('Enter');
  await expect(page.getByRole('textbox', { name: 'Your name' })).toBeFocused();
  await press(page, 'A', 'n', 'n', 'Tab', 'Tab', 'Enter');
  await expect(game.button('Rename')).toBeFocused();
  await game.button('New game').press('Enter');
  await expect(focus).toHaveAccessibleName(/^Row \d, column \d, covered$/);
});

test('pausing hides the board from eye and ear, and gives the focus back', async ({ game, page }) => {
  await game.dealRows(CORNER);
  await game.cell(1, 1).focus();
  await press(page, 'Space');
  const [open, covered] = [await game.colourOf(1, 1), await game.colourOf(3, 4)];
  await press(page, 'p');
  expect([await game.picture(), await game.colourOf(1, 1)]).toEqual([['####', '####', '####'], covered]);
  await press(page, 'Space');
  await expect(page.locator(':focus')).toHaveAccessibleName('Row 1, column 1, 1 mine nearby');
  expect(await game.colourOf(1, 1)).toBe(open);
});

test('a key can be rebound, and stays so', async ({ game, page }) => {
  await game.dealRows(CORNER);
  await game.goTo('settings');
  await game.button('Flag F').click();
  await press(page, 'm');
  await expect(game.button('Flag M')).toBeVisible();
  await expect.poll(async () => Object.fromEntries(await game.table('settings')).keys?.mark).toEqual(['m']);
  await game.visit();
  await game.cell(1, 1).focus();
  await press(page, 'f', 'ArrowRight', 'm');
  expect(await game.picture()).toEqual(['#F##', '####', '####']);
});

test('on a large board only the cells near the focus are in the page, and the view follows it', async ({
  game,
  page,
}) => {
  await game.visitWithData({ settings: [['board', { width: 1000, height: 800, mines: 100_000 }]] });
  await press(page, 'ArrowUp', 'Control+End', 'PageUp', ...Array(20).fill('ArrowLeft'));
  await expect(page.locator(':focus')).toHaveAccessibleName('Row 790, column 980, covered');
  await expect(page.locator(':focus')).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('grid')).toHaveAttribute('aria-rowcount', '800');
  await expect(page.getByRole('gridcell')).toHaveCount(225);
});

for (const [theme, language, screen] of [
  ['light', 'en', {}],
  ['dark', 'zh', PHONE],
  ['classic', 'en', PHONE],
  ['contrast', 'zh', {}],
]) {
  test.describe(theme, () => {
    test.use({ ...screen, reducedMotion: 'reduce' });

    test('axe finds nothing on any screen', async ({ game, page }) => {
      const check = async () => {
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        expect(violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary])).toEqual([]);
      };
      await game.dealRows(CORNER, { theme, language });
      await check();
      await game.click(1, 1);
      await press(page, 'p');
      await check();
      await press(page, 'p');
      await game.click(1, 2);
      await check();
      await winQuickly(game);
      await page.locator('.win-note button').first().click();
      await page.locator('.name-form').waitFor();
      await check();
      await page.keyboard.press('Escape');

      await game.openPicker();
      await check();
      await page
        .getByRole('dialog')
        .getByRole('button', { name: /^(Custom|自定义)/ })
        .click();
      await page.getByRole('textbox').first().fill('0');
      await check();
      await game.visit();
      await game.openMenu();
      await check();
      await page.keyboard.press('Escape');
      for (const screen of ['learn', 'progress', 'compete', 'settings']) {
        await game.goTo(screen);
        await page.locator('section').first().waitFor();
        await check();
      }
    });
  });
}
