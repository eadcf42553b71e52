import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { PHONE, test } from './fixtures.js';
import { expectInView, rememberPlaces, WINDOWS } from './layout-checks.js';
import { pressTwice } from './press-twice.js';

const said = ({ page }) => page.locator('.explanation > p');
const streakOf = ({ page }) => page.locator('.figures dd').first();

async function expectQuestion(game, streak) {
  await expect(streakOf(game)).toHaveText(String(streak));
  await expect(said(game)).toContainText('Is the marked cell');
}

/** With this seed, the quiz asks about three safe cells and then about a mine. */
async function openQuiz(game) {
  await game.page.addInitScript(() => {
    crypto.getRandomValues = (words) => words.fill(1);
  });
  await game.visit('./#/learn/quiz');
  await expectQuestion(game, 0);
}

/** The mouse comes from elsewhere, so that two answers in a row are no double click. */
async function answer(game, name) {
  await game.page.mouse.move(0, 0);
  await game.button(name).click();
}

test('a wrong call ends a round with its proof, and the best streak is kept', async ({ game, page }) => {
  await openQuiz(game);
  for (const streak of [0, 1, 2, 3]) {
    await expectQuestion(game, streak);
    await answer(game, /^Safe/);
  }
  await expect(said(game)).toContainText(/it is a mine.*(is a mine|are mines)/);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await expect.poll(async () => new Map(await game.table('settings')).get('quiz6')).toBe(3);
});

test('the size, the question, the streak and the proof outlive a reload and another screen', async ({
  game,
  page,
}) => {
  await openQuiz(game);
  await answer(game, /^Safe/);
  await expectQuestion(game, 1);
  const [question, board] = [await said(game).textContent(), await game.picture()];
  await game.button('9×9').click();
  await page.reload();
  await expect(page.getByRole('gridcell')).toHaveCount(81);
  await game.button('6×6').click();
  await game.goTo('play');
  await page.goBack();
  await expectQuestion(game, 1);
  await expect(said(game)).toHaveText(question);
  await expect.poll(() => game.picture()).toEqual(board);

  await answer(game, /^Mine/);
  await page.reload();
  await expect(said(game)).toContainText('No: it is safe. Your best streak yet!');
});

for (const [input, screen] of [
  ['mouse', {}],
  ['touch', PHONE],
]) {
  test.describe(input, () => {
    test.use(screen);

    test('a double tap answers one question', async ({ game }) => {
      await openQuiz(game);
      await pressTwice(game, game.button(/^Safe/), { input, meanwhile: () => expectQuestion(game, 1) });
      await game.page.keyboard.press('1');
      await expect(said(game)).toContainText('No: it is safe');
      await expect(streakOf(game)).toHaveText('1');
    });

    test('a double tap on a wrong answer leaves its proof', async ({ game, page }) => {
      await openQuiz(game);
      const meanwhile = () => expect(said(game)).toContainText('No: it is safe');
      await pressTwice(game, game.button(/^Mine/), { input, meanwhile });
      await page.reload();
      await meanwhile();
    });
  });
}

test('a doubled or held key answers one question, and skips no proof', async ({ game, page }) => {
  await openQuiz(game);
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const press = (key, seconds, autoRepeat = false) =>
    devtools.send('Input.dispatchKeyEvent', {
      type: 'keyDown',
      key,
      text: key === 'Enter' ? '\r' : key,
      timestamp: start + seconds,
      autoRepeat,
    });
  await press('0', 0);
  await expectQuestion(game, 1);
  await press('0', 0.15);
  await press('0', 0.6, true);
  await expectQuestion(game, 1);
  await press('0', 1);
  await expectQuestion(game, 2);

  await game.button(/^Mine/).focus();
  await press('Enter', 2);
  await expect(game.button('Continue')).toBeFocused();
  await press('Enter', 2.15);
  await press('Enter', 2.6, true);
  await expect(said(game)).toContainText('No: it is safe');
  await press('Enter', 3);
  await expectQuestion(game, 0);
});

test('in every window the title, the sizes, the answers and the proof are in view', async ({
  game,
  page,
}) => {
  await openQuiz(game);
  for (const viewport of WINDOWS) {
    await page.setViewportSize(viewport);
    await expectQuestion(game, 0);
    await expectInView(
      page.getByRole('heading', { level: 1 }),
      game.button('9×9'),
      said(game),
      game.button(/^Mine/),
    );
    const expectStill = await rememberPlaces(page.locator('.board-area'), page.locator('.large-actions'));
    await answer(game, /^Mine/);
    await expect(said(game)).toContainText(/^(No|Right)/);
    await expectInView(said(game));
    await expectStill();
    await page.evaluate(() => sessionStorage.clear());
    await page.reload();
  }
});
