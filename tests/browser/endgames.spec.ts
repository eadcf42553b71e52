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
  await game.button('Solve exactly').click();
  await expect(said(game)).toContainText('The exact chances to win', { timeout: 60_000 });

  await drop(game, 'large.mine', ENDGAME_FILES.tooLarge);
  await expect(said(game)).toContainText('too large to solve exactly');
  await expect(game.button('Solve exactly')).toBeHidden();
});

test('a long search shows its progress, and ends with Cancel or with an edit', async ({ game, page }) => {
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
  await drop(game, 'endgame.mine', ENDGAME_FILES.solved);
  await expect(said(game)).toContainText('The exact chances to win');
  await expect(progress).toBeHidden();
});
