import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { BEGINNER, test } from './fixtures.js';

/** Opening the bottom row shows 1 1 2 1 1 under a wall, with the mines over the second and the fourth. */
const WALL = ['.....', '.*.*.', '.....', '.....'];

/** The last two cells are a coin toss. */
const TOSS = ['*.', '..', '..'];

const said = (game) => game.page.locator('.explanation > p');
const verdict = (game) => game.page.locator('.verdict');
const isClean = async ({ page }) => expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

async function openWall(game, settings) {
  await game.dealRows(WALL, settings);
  await game.click(4, 1);
}

async function enter(game, name) {
  await game.openMenu();
  await game.button(name).click();
}

test('each press of the hint gives more, and the game is then not ranked', async ({ game }) => {
  await openWall(game);
  await game.button('Hint').click();
  await expect(said(game)).toContainText('There is a safe move');
  await game.button('Hint').click();
  await expect(said(game)).toContainText('Look at the outlined numbers');
  await game.page.keyboard.press('h');
  await expect(said(game)).toContainText(/1-2-1 pattern.*satisfies the 1, so A is safe/);
  await expect(game.cell(2, 1)).toHaveAccessibleName('Row 2, column 1, covered, safe A');
  await expect(said(game)).toContainText('A: row 2, column 1.');
  await isClean(game);
  await game.button('More').click();
  await expect(said(game)).toContainText('Open A');
  await game.click(2, 1);
  await expect(said(game)).toBeHidden();
  await expect(game.page.locator('.status-line')).toContainText('played with help');
});

test('the hint points out a wrong flag, and speaks Chinese', async ({ game }) => {
  await openWall(game, { language: 'zh' });
  await game.click(2, 3, 'right');
  await game.button('提示').click();
  await expect(said(game)).toContainText('插错');
});

test('with nothing provable it gives the best guess, and the loss was forced', async ({ game }) => {
  await game.dealRows(TOSS);
  await game.click(3, 1);
  await game.button('Hint').click();
  await expect(said(game)).toContainText(/No cell is provably safe.*50%/);
  await game.click(1, 1);
  await expect(verdict(game)).toContainText(/had to guess.*50%/);
});

test('a loss gets its proof, and can be taken back, also after a reload', async ({ game }) => {
  await openWall(game);
  await game.click(2, 2);
  await expect(verdict(game)).toContainText('this was a mine');
  await isClean(game);
  await game.button('Why?').click();
  await expect(said(game)).toContainText('pattern');
  await expect(game.cell(2, 2)).toHaveAccessibleName(/covered/);
  await game.page.keyboard.press('Escape');
  await game.button('Retry from here').click();
  await expect(game.cell(2, 2)).toHaveAccessibleName(/covered, known mine/);
  await expect(game.cell(2, 4)).toHaveAccessibleName(/covered$/);

  await game.click(2, 3);
  await game.saved();
  await game.page.reload();
  await game.page.locator('.board-cover .primary').click();
  await expect(game.cell(2, 3)).toHaveAccessibleName(/2 mines nearby/);
  await game.button('Undo').click();
  await expect(game.cell(2, 3)).toHaveAccessibleName(/covered$/);
  expect((await game.table('summaries')).map(([, { result }]) => result)).toEqual(['lost']);
});

test('a setting keeps the other mines hidden after a loss', async ({ game }) => {
  await openWall(game, { hideMines: true });
  await game.click(2, 2);
  await expect(game.cell(2, 4)).toHaveAccessibleName(/covered$/);
  await game.button('Show board').click();
  await expect(game.cell(2, 4)).toHaveAccessibleName(/, mine$/);
});

test('the odds follow the game, and a pause hides them', async ({ game }) => {
  await openWall(game);
  await game.page.keyboard.press('o');
  await expect(game.cell(2, 2)).toHaveAccessibleName(/covered, 100%$/);
  await expect(game.cell(1, 1)).toHaveAccessibleName(/covered, 0%$/);
  await game.button('Pause').click();
  await expect(game.page.locator('.marks')).toBeHidden();
  await game.page.locator('.board-cover .primary').click();
  await expect(game.page.locator('.marks')).toBeVisible();
  await game.button('Hide').click();
  await expect(game.cell(2, 2)).toHaveAccessibleName(/covered$/);
});

test('a flag that is placed under the odds shows through them', async ({ game, page }) => {
  const overlayAlphaOn = async (cell) =>
    page.locator('.marks').evaluate(
      (canvas, { x, y, width, height }) => {
        const box = canvas.getBoundingClientRect();
        const scale = canvas.width / box.width;
        const middle = [(x + width / 2 - box.x) * scale, (y + height / 2 - box.y) * scale];
        return canvas.getContext('2d').getImageData(...middle, 1, 1).data[3];
      },
      await cell.boundingBox(),
    );
  await openWall(game);
  await page.keyboard.press('o');
  await expect(game.cell(2, 2)).toHaveAccessibleName(/covered, 100%$/);
  expect(await overlayAlphaOn(game.cell(2, 2))).toBeGreaterThan(0);
  await game.click(2, 2, 'right');
  await expect(game.cell(2, 2)).toHaveAccessibleName(/flagged$/);
  await expect.poll(() => overlayAlphaOn(game.cell(2, 2))).toBe(0);
});

test('the bot can be paused and stepped, and wins a no-guess board', async ({ game }) => {
  await game.visitWithData({ settings: Object.entries({ board: BEGINNER, logic: 'pair' }) });
  await enter(game, /Watch the bot/);
  await game.saved();
  const panel = game.page.locator('.explanation');
  await panel.getByRole('button', { name: 'Pause' }).click();
  const before = await game.picture();
  await game.button('Step').click();
  await expect.poll(() => game.picture()).not.toEqual(before);
  await panel.getByRole('button', { name: 'Resume' }).click();
  await expect(game.page.locator('.result')).toContainText(/You won.*played by the bot/, { timeout: 30_000 });
});
