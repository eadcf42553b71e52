import { expect } from '@playwright/test';
import { BEGINNER, EASY_MINES, PHONE, test } from './fixtures.js';
import { pressTwice, secondAgo } from './press-twice.js';

/** Mines in every cell of a Beginner board but the first and the last. */
const ALL_BUT_CORNERS = Array.from({ length: 79 }, (_, at) => at + 1);

const WALL = ['.....', '.*.*.', '.....', '.....'];

for (const [input, screen] of [
  ['mouse', {}],
  ['touch', PHONE],
]) {
  test.describe(input, () => {
    test.use(screen);

    for (const [pause, mood, name] of [
      [0.15, 'calm', 'the second half of a double tap on Resume plays no cell'],
      [0.6, 'lost', 'a later tap at the place of Resume plays its cell'],
    ]) {
      test(name, async ({ game, page }) => {
        await game.deal({ ...BEGINNER, mines: 79 }, ALL_BUT_CORNERS);
        await game.click(1, 1);
        await game.button('Pause').click();
        const cover = page.locator('.board-cover');
        const meanwhile = () => expect(cover).toBeHidden();
        await pressTwice(game, cover.getByRole('button', { name: 'Resume' }), { input, pause, meanwhile });
        await expect(game.face).toHaveAttribute('data-mood', mood);
      });
    }

    test('a double tap on a level opens no cell', async ({ game, page }) => {
      await page.setViewportSize({ width: input === 'mouse' ? 600 : 390, height: 700 });
      await game.visit();
      await game.openPicker();
      const meanwhile = () => expect(page.getByRole('gridcell')).toHaveCount(256);
      await pressTwice(
        game,
        page
          .getByRole('dialog')
          .getByRole('button', { name: /^Intermediate/ })
          .first(),
        { input, meanwhile },
      );
      await expect(page.locator('.grid[aria-busy]')).toHaveCount(0);
      expect((await game.picture()).join('')).toBe('#'.repeat(256));
    });

    test('a double tap on the menu leaves it open', async ({ game, page }) => {
      await game.visit();
      const meanwhile = () => expect(page.getByRole('dialog')).toBeVisible();
      await pressTwice(game, game.button('Menu'), { input, meanwhile });
      await meanwhile();
    });

    test('a double tap on a switch changes it once', async ({ game, page }) => {
      await game.visit();
      await game.goTo('settings');
      const questionMarks = page.getByRole('switch', { name: /question marks/i });
      await questionMarks.scrollIntoViewIfNeeded();
      const meanwhile = () => expect(questionMarks).toBeChecked();
      await pressTwice(game, questionMarks, { input, meanwhile });
      await meanwhile();
    });

    test('both halves count on Undo', async ({ game }) => {
      await game.dealRows(WALL);
      await game.click(4, 1);
      await game.click(2, 2);
      await game.button('Retry from here').press('Enter');
      for (const column of [1, 3, 5]) await game.click(1, column, 'right');
      await pressTwice(game, game.button('Undo'), { input, meanwhile: () => {} });
      await expect.poll(async () => (await game.picture())[0]).toBe('F####');
    });

    test('both halves count on one board', async ({ game }) => {
      await game.deal(BEGINNER, EASY_MINES);
      await game.click(5, 5);
      const chords = async () =>
        (await game.saved()).events.filter(({ kind }) => ['chord', 'lr'].includes(kind)).length;
      await game.click(1, 9, 'right');
      const before = await chords();
      await pressTwice(game, game.cell(1, 8), { input, meanwhile: () => {} });
      await game.click(2, 1, 'right');
      await expect.poll(chords).toBe(before + 2);
    });
  });
}

test('a selection that is dragged out of a field leaves the picker open, and a click outside closes it', async ({
  game,
  page,
}) => {
  await game.visit();
  await game.openPicker();
  await game.button(/^Custom/).click();
  await page.getByLabel('Rows').hover();
  await page.mouse.down();
  await page.mouse.move(200, 400, { steps: 3 });
  await page.mouse.up();
  await expect(page.getByLabel('Rows')).toBeFocused();
  await page.mouse.click(640, 400);
  await expect(page.getByRole('dialog')).toBeHidden();
  expect((await game.picture()).join('')).toBe('#'.repeat(81));
});

for (const [pause, mood] of [
  [0.15, 'calm'],
  [0.6, 'lost'],
]) {
  test(`Enter again, ${pause} s after Enter on Resume, leaves the face ${mood}`, async ({ game, page }) => {
    await game.dealRows(WALL);
    await game.click(4, 1);
    await game.hover(2, 2);
    await page.keyboard.press('f');
    await page.keyboard.press('f');
    await page.keyboard.press('p');
    await expect(page.locator('.board-cover .primary')).toBeFocused();
    const devtools = await page.context().newCDPSession(page);
    const pressEnter = async (timestamp) => {
      for (const type of ['keyDown', 'keyUp'])
        await devtools.send('Input.dispatchKeyEvent', { type, key: 'Enter', text: '\r', timestamp });
    };
    const start = await secondAgo(page);
    await pressEnter(start);
    await expect(page.locator('.board-cover')).toBeHidden();
    await pressEnter(start + pause);
    await page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
    );
    await expect(game.face).toHaveAttribute('data-mood', mood);
  });
}
