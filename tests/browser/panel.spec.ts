import { expect } from '@playwright/test';
import { LEVELS } from '../../src/engine/board.js';
import { Driver } from './driver.js';
import { BEGINNER, PHONE, test, winQuickly } from './fixtures.js';
import { expectInView } from './layout-checks.js';

/** Opening the bottom row shows 1 1 2 1 1 under a wall, with the mines over the second and the fourth. */
const WALL = ['.....', '.*.*.', '.....', '.....'];

const said = ({ page }) => page.locator('.explanation > p');
const suggested = ({ page }) => page.locator('.result .primary');
const results = async (game) => (await game.table('summaries')).map(([, { result }]) => result);
const resume = ({ page }) => page.locator('.board-cover .primary').press('Enter');

async function openWall(game, settings) {
  await game.dealRows(WALL, settings);
  await game.click(4, 1);
  await game.saved();
}

test('a loss comes back after a reload, at its page of the proof, but not in a new tab', async ({
  game,
  page,
}) => {
  await openWall(game);
  await game.click(2, 2);
  await expect(suggested(game)).toHaveText('Retry from here');
  const board = await game.picture();
  await game.button('Why?').click();
  const proof = await said(game).textContent();
  await page.reload();
  await expect(said(game)).toHaveText(proof);
  await page.keyboard.press('Escape');
  await expect(page.locator('.verdict')).toContainText('this was a mine');
  expect([await game.picture(), await results(game)]).toEqual([board, ['lost']]);

  const other = new Driver(await page.context().newPage());
  await other.visit();
  await expect(other.face).toHaveAttribute('data-mood', 'calm');
  await suggested(game).click();
  await expect(game.cell(2, 2)).toHaveAccessibleName(/known mine/);
});

test('a win leads with its time, keeps its figures open, and in the end suggests the next level', async ({
  game,
  page,
}) => {
  await winQuickly(game);
  await expect(suggested(game)).toHaveText('New game');
  await expect(page.locator('.result')).not.toContainText('3BV');
  await game.button('Statistics').click();
  const time = await page.locator('.result-time').textContent();
  await page.reload();
  await expect(page.locator('.result-time')).toHaveText(time);
  await winQuickly(game);
  await expect(page.locator('.result')).toContainText('Efficiency');
  await winQuickly(game);
  await game.button('Try Intermediate').click();
  await expect(page.getByRole('grid')).toHaveAttribute('aria-colcount', '16');
  expect(await results(game)).toEqual(['won', 'won', 'won']);
});

test('the buttons of a loss stay as they are when the verdict comes', async ({ game, page }) => {
  let release: () => void;
  const released = new Promise((resolve) => (release = resolve));
  await page.context().route(/coach\.worker/, (route) => released.then(() => route.continue()));
  await game.dealRows(['*.', '..', '..']);
  await game.click(3, 1);
  await game.click(1, 1);
  const places = () =>
    Promise.all(['Retry from here', 'New game'].map((name) => game.button(name).boundingBox()));
  await expect(page.locator('.verdict')).toContainText('Thinking');
  const before = await places();
  release();
  await expect(suggested(game)).toHaveText('New game');
  expect(await places()).toEqual(before);
});

test('a hint and the odds outlast another screen and a reload', async ({ game, page }) => {
  await openWall(game);
  await page.keyboard.press('o');
  await page.keyboard.press('h');
  await expect(said(game)).toContainText('safe move');
  await page.keyboard.press('h');
  await game.goTo('settings');
  await page.keyboard.press('Escape');
  await page.goBack();
  await page.reload();
  await resume(game);
  await expect(said(game)).toContainText('Look at the outlined');
  await page.keyboard.press('Escape');
  await expect(game.cell(2, 2)).toHaveAccessibleName(/100%$/);
});

for (const [part, address] of [
  ['code', /game-panel.*\.js/],
  ['worker', /coach\.worker/],
]) {
  test(`a hint whose ${part} fails to load says so, leaves the game ranked, and can be asked for again`, async ({
    page,
    context,
  }) => {
    // The `game` fixture would take the failed request for an error.
    const game = new Driver(page);
    await context.route(address, (route) => route.abort());
    await game.deal(BEGINNER, [1, 8, 9, 10, 75, 76, 77, 78, 79, 80]);
    await game.click(5, 5);
    await page.keyboard.press('h');
    await expect(page.locator('.info-panel')).toContainText('could not be');
    expect((await game.saved()).events.map(({ kind }) => kind)).not.toContain('hint');
    await context.unroute(address);
    await page.keyboard.press('h');
    await expect(said(game)).toContainText('safe move');
    await expect(page.locator('.info-panel')).not.toContainText('could not be');
  });
}

test('a restart can be taken back, also after a reload, until the next game begins', async ({
  game,
  page,
}) => {
  await openWall(game);
  const board = await game.picture();
  await page.keyboard.press('n');
  await expect.poll(() => results(game)).toEqual(['gave-up']);
  await page.reload();
  await game.button('Back to that game').click();
  await resume(game);
  await expect.poll(() => game.picture()).toEqual(board);
  await expect.poll(() => results(game)).toEqual([]);

  await page.keyboard.press('n');
  await expect(game.button('Back to that game')).toBeVisible();
  await game.click(1, 1);
  await expect(game.button('Back to that game')).toBeHidden();
  await expect.poll(() => results(game)).toContain('gave-up');
});

test('with the switch on Flag, the left button flags and chords', async ({ game, page }) => {
  await openWall(game, { mouseSwitch: true });
  await game.button('Flag').click();
  await game.click(2, 2);
  await game.click(3, 1);
  expect((await game.picture())[1]).toBe('1F###');
  await page.reload();
  await resume(game);
  await expect.poll(async () => (await game.picture())[1]).toBe('1F###');
});

test.describe('on a phone', () => {
  test.use(PHONE);
  const expectFlagMode = (game, on = true) =>
    expect(game.button('Flag')).toHaveAttribute('aria-pressed', String(on));

  test('the switch stays on Flag for as long as the game goes on', async ({ game, page, context }) => {
    await openWall(game);
    await game.button('Flag').tap();
    await page.reload();
    await expectFlagMode(game);
    await page.close();

    const next = new Driver(await context.newPage());
    await next.visit();
    await expectFlagMode(next);
    await resume(next);
    const { x, y } = await next.centreOf(2, 2);
    await next.page.mouse.move(x, y);
    await next.page.keyboard.press('Space');
    await next.button('Retry from here').press('Enter');
    await expectFlagMode(next);
    await next.page.keyboard.press('n');
    await expectFlagMode(next, false);
    await next.button('Back to that game').press('Enter');
    await expectFlagMode(next);
  });

  test('a tap just under the face leaves the game alone', async ({ game, page }) => {
    await openWall(game);
    const { x, y, width, height } = await game.face.boundingBox();
    const tap = async (down) => {
      await game.touch('touchStart', { x: x + width / 2, y: y + down, radiusX: 20, radiusY: 20 });
      await game.touch('touchEnd');
    };
    await game.face.evaluate((face) => face.addEventListener('click', () => (face.dataset.clicked = 'yes')));
    await tap(height + 2);
    await expect(game.face).toHaveAttribute('data-clicked');
    await expect(page.locator('.way-back')).toBeHidden();
    await tap(1);
    await expect(page.locator('.way-back')).toBeVisible();
  });

  test('a tall board has its height before the game, and stays put at the first tap', async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await game.visitWithData({ settings: [['board', LEVELS.expert]] });
    await expect(game.button('Daily board Expert')).toBeInViewport({ ratio: 1 });
    const grid = page.locator('[role=grid]');
    const before = await grid.boundingBox();
    expect(before.height).toBe(30 * 16);
    const { x, y } = await game.centreOf(15, 8);
    await page.touchscreen.tap(x, y);
    await expect(page.locator('.before-game')).toBeHidden();
    await game.saved();
    expect(await grid.boundingBox()).toEqual(before);
  });

  for (const [theme, width] of [
    ['light', 360],
    ['light', 390],
    ['classic', 360],
    ['classic', 390],
  ]) {
    test(`the ${theme} bar has room for the longest level's name at ${width} px`, async ({ game, page }) => {
      await page.setViewportSize({ width, height: 640 });
      await game.visitWithData({ settings: Object.entries({ board: LEVELS.intermediate, theme }) });
      await expectInView(page.locator('.level-button span'), game.button('Menu'));
    });
  }

  for (const viewport of [
    { width: 360, height: 640 },
    { width: 844, height: 390 },
  ]) {
    const size = `${viewport.width}x${viewport.height}`;

    test(`at ${size} neither the switch nor the board moves for a hint, the odds or the bot`, async ({
      game,
      page,
    }) => {
      await page.setViewportSize(viewport);
      await game.deal(BEGINNER, [2, 12, 20, 33, 45, 47, 58, 70, 74, 80]);
      await game.click(1, 9);
      const places = () => Promise.all([page.locator('.tap-switch').boundingBox(), game.centreOf(9, 9)]);
      const before = await places();
      await page.keyboard.press('o');
      await page.keyboard.press('h');
      await expect(said(game)).toContainText('safe move');
      while (await game.button('More').isVisible()) {
        await game.button('More').press('Enter');
        expect(await places()).toEqual(before);
      }
      await game.openMenu();
      await game.button(/Watch the bot/).press('Enter');
      await expect(game.button('Step')).toBeInViewport({ ratio: 1 });
      expect(await places()).toEqual(before);
    });

    test(`at ${size} a zoomed loss shows the mine, and all its buttons`, async ({ game, page }) => {
      await page.setViewportSize(viewport);
      // The mines fill the bottom of the board, all but one corner.
      const mines = Array.from({ length: 40 }, (_, at) => 215 + at);
      await game.deal(LEVELS.intermediate, mines, { showFigures: true });
      await game.click(1, 1);
      for (let step = 0; step < 4; step++) await page.keyboard.press('+');
      await page.mouse.move(150, 200);
      await page.mouse.wheel(0, 5000);
      await expect(game.cell(16, 9)).toBeInViewport();
      await game.click(16, 9);
      await expect(suggested(game)).toBeInViewport({ ratio: 1 });
      for (const name of ['Review', 'New game', 'Statistics'])
        await expect(game.button(name)).toBeInViewport({ ratio: 1 });
      const [mine, area] = [
        await game.cell(16, 9).boundingBox(),
        await page.locator('.board-area').boundingBox(),
      ];
      expect(mine.y + mine.height).toBeLessThanOrEqual(area.y + area.height);
    });
  }
});

test('after Retry the way back leaves the tip about the ring, and a screen reader hears that the game is back', async ({
  game,
  page,
}) => {
  await game.visit();
  await game.click(5, 5);
  await game.openMenu();
  await game.button('Retry this board').press('Enter');
  await expect(page.locator('.info-panel')).toContainText('The ring marks a safe start');
  await game.button('Back to that game').press('Enter');
  await expect(page.getByRole('status').first()).toHaveText('Resume: 9×9, 10 mines');
});

test('odds that are switched on before the first click are seen, and can be switched off', async ({
  game,
  page,
}) => {
  await game.dealRows(WALL);
  await page.keyboard.press('o');
  await game.button('Hide').press('Enter');
  await expect(game.button('Daily board 9×9')).toBeVisible();
});

test('the refusal of a level goes once another level is played', async ({ game, page }) => {
  await game.visitWithData({
    settings: [
      ['rules', { spread: 1 }],
      ['mode', 'modern'],
      ['board', { width: 9, height: 9, mines: 5 }],
    ],
  });
  await page.keyboard.press('3');
  await expect(page.getByRole('alert')).toBeVisible();
  await page.keyboard.press('n');
  await expect(page.getByRole('alert')).toBeHidden();
});
