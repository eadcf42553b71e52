import { expect } from '@playwright/test';
import { LEVELS } from '../../src/engine/board.js';
import { CORNER, PHONE, test } from './fixtures.js';
import { advanceClock, installClock } from './page-clock.js';

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
const UNTOUCHED = ['####', '####', '####'];

/** An Expert layout with a wall of mines in column 27, and every other cell of the last column. */
const WALL = [...Array(480).keys()].filter((cell) => cell % 30 === 26 || cell % 60 === 29);

const gridBox = (page) => page.getByRole('grid').boundingBox();
const areaBox = (page) => page.locator('.board-area').boundingBox();
const cellSize = async (game) => (await game.cell(1, 1).boundingBox()).width;
const nextFrame = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
const shifted = ({ x, y }, across, down) => ({ x: x + across, y: y + down });

async function tap(game, row, column) {
  const { x, y } = await game.centreOf(row, column);
  await game.page.touchscreen.tap(x, y);
}

async function pinch(game, centre, factor) {
  await game.touch('touchStart', shifted(centre, -20, 0), shifted(centre, 20, 0));
  await game.touch('touchMove', shifted(centre, -20 * factor, 0), shifted(centre, 20 * factor, 0));
  await game.touch('touchEnd');
  await nextFrame(game.page);
}

async function drag(game, from, across, down) {
  await game.touch('touchStart', from);
  await game.touch('touchMove', shifted(from, across, down));
  await game.touch('touchEnd');
  await nextFrame(game.page);
}

/** Makes the panel this much taller than it would be, as a notice or a hint does. */
async function growPanel(page, pixels) {
  await page.locator('.info-panel').evaluate((panel, by) => (panel.style.marginTop = `${by}px`), pixels);
  await nextFrame(page);
}

/** Opens the turned Expert board up to the wall, which is then its row 27. */
async function openToWall(game) {
  await game.deal({ ...LEVELS.expert, mines: WALL.length }, WALL);
  await tap(game, 2, 2);
  await expect(game.cell(26, 8)).toHaveAccessibleName(/3 mines/);
}

async function loseAndReview(game) {
  await openToWall(game);
  await tap(game, 27, 8);
  await game.button(/Review/).press('Enter');
  await game.page.locator('.playback-controls').waitFor();
}

test.describe('on a small phone', () => {
  test.use(SMALL_PHONE);

  test('the board stays put under a panel, can be panned, and refits for a new game', async ({
    game,
    page,
  }) => {
    await game.deal({ ...LEVELS.expert, mines: WALL.length }, WALL);
    const fitted = await gridBox(page);
    await tap(game, 2, 2);
    for (const pixels of [150, 0, 100]) {
      await growPanel(page, pixels);
      expect(await gridBox(page)).toEqual(fitted);
    }
    await expect(game.cell(30, 1)).not.toBeInViewport();
    await drag(game, { x: 180, y: 300 }, 0, -200);
    await expect(game.cell(30, 1)).toBeInViewport({ ratio: 1 });
    expect((await gridBox(page)).width).toBe(fitted.width);

    await growPanel(page, 0);
    await expect(game.cell(1, 1)).not.toBeInViewport();
    await page.keyboard.press('F2');
    await expect(page.getByRole('grid')).toBeInViewport({ ratio: 1 });
  });

  test('a finished board is whole above its result', async ({ game, page }) => {
    await openToWall(game);
    await tap(game, 27, 8);
    await page.locator('.verdict').waitFor();
    await expect(page.getByRole('grid')).toBeInViewport({ ratio: 1 });
  });

  test('after a zoomed loss the exploded mine stays in view, however late the panel grows', async ({
    game,
    page,
  }) => {
    await openToWall(game);
    await pinch(game, await game.centreOf(28, 8), 2.5);
    const zoomed = await cellSize(game);
    await tap(game, 27, 8);
    await page.locator('.verdict').waitFor();
    await growPanel(page, 60);
    await expect(game.cell(27, 8)).toBeInViewport({ ratio: 1 });
    expect(await cellSize(game)).toBe(zoomed);
  });

  test('a review zooms by pinch and by button, and keeps its zoom', async ({ game, page }) => {
    await loseAndReview(game);
    const fitted = await cellSize(game);
    const { x, y, width } = await areaBox(page);
    await pinch(game, { x: x + width / 2, y: y + 40 }, 3);
    const zoomed = await cellSize(game);
    expect(zoomed).toBeGreaterThan(26);
    await expect(game.cell(27, 8)).not.toBeInViewport();

    await page.locator('.judgement-counts button').last().press('Enter');
    await expect(game.cell(27, 8)).toBeInViewport({ ratio: 1 });
    await game.button('Play').last().press('Enter');
    await expect(game.cell(27, 8)).toHaveAccessibleName(/exploded/);
    expect(await cellSize(game)).toBe(zoomed);

    await game.button('Zoom out').press('Enter');
    await expect.poll(() => cellSize(game)).toBe(fitted);
    await game.button('Zoom in').press('Enter');
    await expect.poll(() => cellSize(game)).toBeGreaterThan(30);
  });

  test('a proof names its cells as the board does, turned or not', async ({ game, page }) => {
    await loseAndReview(game);
    await page.locator('.judgement-counts button').last().press('Enter');
    await game.button('More').press('Enter');
    const spoken = page.locator('.explanation .visually-hidden');
    await expect(spoken).toContainText('row 27, column 8');
    await expect(game.cell(27, 8)).toHaveAccessibleName(/^Row 27, column 8, covered, \w/);
    await page.setViewportSize({ width: 844, height: 390 });
    await expect(spoken).toContainText('row 9, column 27');
    await expect(game.cell(9, 27)).toHaveAccessibleName(/^Row 9, column 27, covered, \w/);
  });
});

test.describe('two fingers', () => {
  test.use(PHONE);
  test.beforeEach(({ context }) => installClock(context));

  /** Puts down, moves or lifts numbered fingers, and leaves the others as they are. */
  async function fingersOn(page) {
    const devtools = await page.context().newCDPSession(page);
    const send = (type) => (id, point) =>
      devtools.send('Input.dispatchTouchEvent', { type, touchPoints: [{ id, ...point }] });
    return { down: send('touchStart'), move: send('touchMove'), up: send('touchEnd') };
  }

  for (const order of [
    [0, 1],
    [1, 0],
  ]) {
    test(`overlapping taps count in the order of landing, when lifted as ${order}`, async ({
      game,
      page,
    }) => {
      await game.dealRows(CORNER);
      const finger = await fingersOn(page);
      // The second is a mine, so the first would be lost if it came later.
      const points = [await game.centreOf(1, 1), await game.centreOf(3, 3)];
      for (const id of [0, 1]) await finger.down(id, points[id]);
      await finger.move(1, shifted(points[1], 2, 2));
      for (const id of order) await finger.up(id, points[id]);
      await expect.poll(() => game.picture()).toEqual(['1*##', '####', '##!#']);
    });
  }

  for (const mode of ['Open', 'Flag']) {
    test(`in ${mode} mode no pinch plays, however slow or slight`, async ({ game, page }) => {
      await game.dealRows(CORNER, { questionMarks: true });
      await game.button(mode).press('Enter');
      const finger = await fingersOn(page);
      const [first, second] = [await game.centreOf(1, 1), await game.centreOf(3, 4)];
      for (const [before, between, distance] of [
        [400, 0, 40],
        [400, 400, 0],
        [0, 400, 0],
        [0, 0, 6],
      ]) {
        await finger.down(0, first);
        await advanceClock(page, before);
        await finger.down(1, second);
        await advanceClock(page, between);
        await finger.move(1, shifted(second, -distance, 0));
        await finger.up(0, first);
        await finger.up(1, shifted(second, -distance, 0));
        await nextFrame(page);
        expect(await game.picture()).toEqual(UNTOUCHED);
      }
    });
  }

  test('a tap may overlap the end of a hold, and a hold the end of a tap', async ({ game, page }) => {
    await game.dealRows(CORNER);
    const finger = await fingersOn(page);
    const points = [await game.centreOf(1, 2), await game.centreOf(1, 1), await game.centreOf(3, 3)];
    await finger.down(0, points[0]);
    await advanceClock(page, 400);
    await finger.down(1, points[1]);
    await finger.up(0, points[0]);
    await finger.down(2, points[2]);
    await finger.up(1, points[1]);
    await advanceClock(page, 400);
    await finger.up(2, points[2]);
    await expect.poll(() => game.picture()).toEqual(['1F##', '####', '##F#']);
  });
});

test.describe('keys at the pointer', () => {
  test('they act where the mouse or the cursor moved last, and the cursor shows only then', async ({
    game,
    page,
  }) => {
    const cursor = page.locator('[role=gridcell]:focus');
    await game.dealRows(CORNER);
    await game.hover(1, 1);
    await page.keyboard.press('Space');
    await game.hover(1, 2);
    await page.keyboard.press('f');
    await game.hover(1, 1);
    await page.keyboard.press('c');
    expect(await game.picture()).toEqual(['1F##', '12##', '####']);

    for (const key of ['ArrowRight', 'End', 'f']) await page.keyboard.press(key);
    await expect(cursor).toHaveAccessibleName('Row 1, column 4, flagged');
    await expect(cursor).toHaveCSS('outline-style', 'solid');
    await game.hover(3, 3);
    await expect(cursor).toHaveCSS('outline-style', 'none');
    await page.mouse.move(5, 400);
    await expect(cursor).toHaveCSS('outline-style', 'solid');
    await page.keyboard.press('f');
    expect(await game.picture()).toEqual(['1F##', '12##', '####']);

    const moves = async () =>
      (await game.saved()).events.flatMap(({ kind, cell }) => (cell >= 0 ? `${kind} ${cell}` : []));
    await expect.poll(moves).toEqual(['open 0', 'mark 1', 'chord 0', 'mark 3', 'mark 3']);
  });

  test('they follow a board that scrolls, zooms or restarts under a still mouse', async ({ game, page }) => {
    await game.visitWithData({ settings: [['board', { width: 12, height: 80, mines: 100 }]] });
    // The face keeps the focus, and must not keep Space.
    await game.face.click();
    await page.mouse.move(790, 130);
    const underMouse = () => page.evaluate(() => document.elementFromPoint(790, 130).ariaLabel);
    const changes = [
      () => page.mouse.wheel(0, 200),
      () => page.keyboard.press('+'),
      () => page.keyboard.press('n'),
    ];
    await page.keyboard.press('f');
    for (const change of changes) {
      await expect.poll(underMouse).toMatch(/flagged$/);
      await change();
      await expect.poll(underMouse).toMatch(/covered$/);
      await page.keyboard.press('f');
    }
    await expect.poll(underMouse).toMatch(/flagged$/);
    await page.keyboard.press('f');
    await page.keyboard.press('Space');
    await expect.poll(underMouse).toMatch(/empty$/);
  });

  test('digits are typed at the pointer on the analysis board', async ({ game, page }) => {
    await game.visit('./#/analyse');
    await game.hover(2, 3);
    await page.keyboard.press('4');
    await expect(game.cell(2, 3)).toHaveAccessibleName(/4 mines/);
    for (const key of ['ArrowDown', 'ArrowDown', '1']) await page.keyboard.press(key);
    await expect(game.cell(3, 3)).toHaveAccessibleName(/1 mine/);
  });
});
