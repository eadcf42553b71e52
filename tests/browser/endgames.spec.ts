import { expect } from '@playwright/test';
import { ENDGAME_FILES } from '../support/endgame-files.js';
import { test } from './fixtures.js';
import { expectInView } from './layout-checks.js';
import { drop } from './send-file.js';

test.use({ viewport: { width: 360, height: 640 } });

const said = ({ page }) => page.locator('.explanation > p');

async function open(game, name) {
  await game.visit('./#/analyse');
  await drop(game, 'endgame.mine', ENDGAME_FILES[name]);
}

test('the analysis board gives the exact chance to win after each guess of an endgame', async ({ game }) => {
  await open(game, 'solved');
  await expect(said(game)).toContainText(/The exact chances to win: A\s68\.7\d*%, B\s[\d.]+%, C\s[\d.]+%\./);
  await expect(game.cell(1, 2)).toHaveAccessibleName(/33%$/);
  await expectInView(said(game), game.button('More'));
  await game.button('More').click();
  await expect(said(game)).toContainText('All 3,990 layouts were searched');
  await expect(game.cell(1, 2)).toHaveAccessibleName(/[\d.]+% to win$/);
  await expect(game.button('Solve exactly')).toBeHidden();
});

test('a larger endgame is an estimate until it is solved on request', async ({ game }) => {
  await open(game, 'onRequest');
  await expect(said(game)).toContainText(
    'That choice is an estimate, as 17,955 layouts take a while to search.',
  );
  await expectInView(said(game), game.button('Solve exactly'));
  await game.button('Solve exactly').press('Enter');
  await expect(said(game)).toContainText('The exact chances to win', { timeout: 60_000 });
  await expect(said(game)).toBeFocused();

  // A flag is only an opinion, so the result still holds.
  await game.click(5, 5, 'right');
  await expect(game.cell(5, 5)).toHaveAccessibleName(/flag/i);
  await expect(game.page.locator('.explanation')).toHaveAttribute('aria-busy', 'false');
  await expect(said(game)).toContainText('The exact chances to win');

  await drop(game, 'large.mine', ENDGAME_FILES.tooLarge);
  await expect(said(game)).toContainText('too large to solve exactly');
  await expect(game.button('Solve exactly')).toBeHidden();
});

test('a long search shows its progress, and ends with Cancel, Escape or an edit', async ({ game, page }) => {
  const progress = page.getByRole('progressbar', { name: 'Searching every layout' });
  await open(game, 'slow');
  await game.button('Solve exactly').click();
  await expect(progress).not.toHaveAttribute('value', '0', { timeout: 60_000 });
  await expectInView(progress, game.button('Cancel'));
  await game.button('Cancel').click();
  await expect(progress).toBeHidden();
  await expect(said(game)).toContainText('That choice is an estimate');

  await game.button('Solve exactly').click();
  await expect(progress).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(progress).toBeHidden();

  await game.button('Solve exactly').click();
  await expect(progress).toBeVisible();
  await drop(game, 'endgame.mine', ENDGAME_FILES.solved);
  await expect(said(game)).toContainText('The exact chances to win');
  await expect(progress).toBeHidden();
});

test('a search goes on when a flag is placed', async ({ game, page }) => {
  await open(game, 'onRequest');
  await expect(game.button('Solve exactly')).toBeVisible();
  // The search cannot end before its worker's script arrives.
  const held = new Promise((resolve) => page.route('**/assets/coach.worker*.js', resolve, { times: 1 }));
  await game.button('Solve exactly').click();
  const script = await held;
  await game.click(5, 5, 'right');
  await expect(game.cell(5, 5)).toHaveAccessibleName(/flag/i);
  await expect(page.locator('.explanation')).toHaveAttribute('aria-busy', 'false');
  await expect(game.button('Cancel')).toBeVisible();
  await script.continue();
  await expect(said(game)).toContainText('The exact chances to win', { timeout: 60_000 });
});

test('the old odds leave the board while the next answer is slow to come', async ({ game, page }) => {
  await open(game, 'slow');
  await expect(game.cell(1, 2)).toHaveAccessibleName(/33%$/);
  // The coach's worker stops answering, until a second edit replaces it.
  const worker = page.workers().findLast((one) => one.url().includes('coach.worker'));
  await worker.evaluate(() => {
    self.postMessage = () => {};
  });
  await game.click(5, 5);
  await expect(game.cell(1, 2)).not.toHaveAccessibleName(/%/);
  await game.button('Undo').click();
  await expect(game.cell(1, 2)).toHaveAccessibleName(/%$/);
});

test.describe('on the smallest phone', () => {
  test.use({ viewport: { width: 320, height: 568 } });

  test('a search fits beside the buttons that turn the pages', async ({ game }) => {
    await open(game, 'partlyRated');
    const panel = game.page.locator('.panel-body');
    await expectInView(game.button('More'), game.button('Solve exactly'), panel);
    await game.button('Solve exactly').click();
    await expectInView(game.page.getByRole('progressbar'), game.button('Cancel'), panel);
  });
});
