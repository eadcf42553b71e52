import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { analyse } from '../../src/index.js';
import { positionFromClues } from '../support/positions.js';
import { Driver } from './driver.js';
import { BEGINNER, test, winQuickly } from './fixtures.js';

test('a custom board names its limits, takes a percentage, resets, and has ready picks', async ({
  game,
  page,
}) => {
  const [rows, mines] = [page.getByLabel('Rows'), page.getByLabel('Mines', { exact: true })];
  await game.visit();
  await game.openPicker();
  await game.button(/^Custom/).click();
  await rows.fill('1001');
  await expect(rows).toHaveAccessibleDescription('Rows: A whole number from 1 to 1000');
  await game.button('Reset').click();
  await expect(rows).toHaveValue('9');
  await mines.fill('81');
  await game.button('Play').click();
  await expect(mines).toHaveAccessibleDescription('Mines: A whole number from 0 to 80');

  await rows.fill('２０');
  await page.getByLabel('Columns').fill('30');
  await game.button('Percent').click();
  await expect(mines).toHaveValue('13.5');
  await mines.fill('10');
  await mines.press('Enter');
  await game.button('30×20/60, Modern: change level').click();
  await game.button(/^Custom/).click();
  await game.button('20×10/25').click();
  await expect(page.getByRole('gridcell')).toHaveCount(200);
});

test('house rules exclude each other, offer only what can be dealt, and act', async ({ game, page }) => {
  const rule = (name) => page.getByRole('switch', { name, exact: true });
  await game.visit();
  await game.openPicker();
  await game.button(/^House rules/).click();
  for (const name of ['Cascade', 'No flood', 'Spread']) await rule(name).click();
  await expect(rule('Cascade')).not.toBeChecked();
  const limit = page.getByLabel('Most mines in a 3×3 block');
  await expect(limit.locator('option').first()).toHaveText('2');
  await expect(limit.locator(':checked')).toHaveText('5');

  await page.keyboard.press('Escape');
  await expect(page.getByText('House rules: Spread, No flood')).toBeVisible();
  await game.click(5, 5);
  expect((await game.picture()).join('').replaceAll('#', '')).toBe('0');
  await expect(page.getByText('Not ranked: house rules')).toBeVisible();
});

test('a best time gets a name that stays text, can be left out, and is renamed later', async ({
  game,
  page,
}) => {
  const field = page.locator('input[type=text]');
  await winQuickly(game, { declinedHall: true });
  await game.button('Add your name').click();
  await game.button('Leave it out of my best times').click();
  await expect.poll(() => game.table('summaries')).toMatchObject([[expect.anything(), { listed: false }]]);
  await winQuickly(game);
  await game.button('Add your name').click();
  await field.fill('x'.repeat(33));
  await game.button('Save').click();
  await expect(page.getByRole('alert')).toHaveText('A name can have at most 32 characters.');
  await field.fill('<img src=x> 李雷');
  await field.press('Enter');
  await expect(page.locator('.result')).toContainText('Saved as <img src=x> 李雷');

  await game.goTo('progress');
  const rowsOf = (name) => page.getByRole('table', { name }).locator('tbody tr');
  await expect(rowsOf('Your best times on this device')).toHaveText([/^1<img src=x> 李雷\d+\.\d{3} s/]);
  await expect(rowsOf('History')).toHaveCount(2);
  await expect(page.getByRole('slider', { name: /your times/ })).toHaveAttribute('aria-valuemax', '2');
  await game.button(/^Rename the record/).click();
  await field.fill('Bo');
  await field.press('Enter');
  await expect(rowsOf('Your best times on this device')).toHaveText([/^1Bo/]);
  await expect(page.getByText('Playing as <img src=x> 李雷')).toBeVisible();
  await game.button('Classic').click();
  await page.reload();
  await expect(page.getByText('No games on this board in this mode yet.')).toBeVisible();
  await game.button('Beginner · Modern 2 games').click();
  await expect(rowsOf('Your best times on this device')).toHaveText([/^1Bo/]);
});

test('after a win the keys stay the game’s, and a name changes only when it is confirmed', async ({
  game,
  page,
}) => {
  await winQuickly(game, { name: 'Ann' });
  await game.button('Rename').click();
  await page.getByRole('textbox').fill('Secret');
  await page.keyboard.press('Escape');
  await winQuickly(game);
  await expect(page.locator('.result')).toContainText('Saved as Ann');
  await page.keyboard.type(' n');
  await expect(game.face).toHaveAttribute('data-mood', 'calm');
  await expect
    .poll(async () => (await game.table('summaries')).map(([, { name }]) => name))
    .toEqual(['Ann', 'Ann']);
  expect(Object.fromEntries(await game.table('settings')).name).toBe('Ann');
});

test('an export moves the history to another browser, once', async ({ game, page, browser, baseURL }) => {
  await winQuickly(game);
  await game.goTo('progress');
  const [download] = await Promise.all([page.waitForEvent('download'), game.button('Export').click()]);
  const buffer = readFileSync(await download.path());

  const other = new Driver(await browser.newPage({ baseURL }));
  await other.visit();
  await other.goTo('progress');
  for (const [content, answer] of [
    [
      Buffer.from('a shopping list'),
      'This is not a history file exported from Demine, a replay or a zip file.',
    ],
    [buffer, 'Added 1 game.'],
    [buffer, 'Added 0 games. 1 was here already.'],
  ]) {
    await other.page
      .locator('[type=file]')
      .last()
      .setInputFiles({ name: 'any', mimeType: 'text/plain', buffer: content });
    await expect(other.page.getByRole('status')).toHaveText(answer);
  }
  expect(await other.table('summaries')).toMatchObject(await game.table('summaries'));
  await other.page.close();
});

test.describe('in a Chinese browser with a dark system', () => {
  test.use({ locale: 'zh-CN', colorScheme: 'dark' });

  test('the game follows both, until told otherwise', async ({ game, page }) => {
    const root = page.locator('html');
    await game.visit();
    await expect(game.cell(3, 5)).toHaveAccessibleName('第 3 行，第 5 列，未翻开');
    await expect(root).toHaveAttribute('lang', 'zh-CN');
    await expect(root).toHaveAttribute('data-theme', 'dark');
    await game.goTo('settings');
    await page.getByLabel('语言').selectOption({ label: 'English' });
    await page.getByLabel('Theme').selectOption({ label: 'Classic grey' });
    await game.goTo('play');
    await expect(game.cell(3, 5)).toHaveAccessibleName('Row 3, column 5, covered');
    await expect(root).toHaveAttribute('data-theme', 'classic');
  });
});

test('a graded no-guess game is cleared by logic alone, and its retry marks the start', async ({
  game,
  page,
}) => {
  await game.visit();
  await game.openPicker();
  await expect(game.button('No-guess')).toHaveAttribute('aria-pressed', 'true');
  await page.getByLabel('Hardest logic needed').selectOption({ label: 'Three, or the mine count' });
  await page.keyboard.press('Escape');
  await game.click(2, 3);
  expect((await game.saved()).grade).toBe('deep');
  const at = await game.locate(BEGINNER);
  for (let rows = await game.picture(); rows.join('').includes('#'); rows = await game.picture()) {
    const { safe } = analyse(
      positionFromClues(
        rows.map((row) => row.replaceAll('#', '.')),
        10,
      ),
    );
    expect(safe).not.toEqual([]);
    for (const cell of safe) await page.mouse.click(at(cell).x, at(cell).y);
  }
  await expect(page.getByRole('region', { name: 'You won!' })).toContainText('Not ranked: chosen logic');
  await game.openMenu();
  await game.button('Retry this board').click();
  await expect(game.cell(2, 3)).toHaveAccessibleName(/safe start/);
});

test('a slow deal can be cancelled, and one that fails offers an ordinary board', async ({ game, page }) => {
  await game.visitWithData({
    settings: [
      ['mode', 'no-guess'],
      ['board', { width: 1000, height: 1000, mines: 600_000 }],
    ],
  });
  await page.mouse.click(600, 400);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await game.button('Cancel').click();
  await expect(page.getByRole('progressbar')).toHaveCount(0);

  await game.visitWithData({ settings: [['board', { width: 3, height: 3, mines: 2 }]] });
  await game.click(2, 2);
  await expect(page.getByRole('alert')).toContainText('No no-guess board was found');
  await game.button('Play an ordinary board').click();
  expect([await game.picture(), (await game.saved()).mode]).toEqual([['###', '#2#', '###'], 'modern']);
});
