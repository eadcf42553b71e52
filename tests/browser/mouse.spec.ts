import { expect } from '@playwright/test';
import { PALETTES } from '../../src/board/drawing/palette.js';
import { clicksToWin } from '../support/clicks-to-win.js';
import { CORNER, test } from './fixtures.js';

const CHORDED = ['1F##', '12##', '####'];
const FLAGGED = ['1F##', '####', '####'];

test('a fresh Expert game is won by mouse', async ({ game, page }) => {
  await game.visit();
  await game.button(/change level/).click();
  await game.button(/^Expert/).click();
  await game.click(1, 1);
  const { board, layout } = await game.saved();
  const at = await game.locate(board);
  for (const cell of clicksToWin(board, layout, 0).slice(1)) await page.mouse.click(at(cell).x, at(cell).y);
  await expect(page.getByRole('heading', { name: 'You won!' })).toBeVisible();
  await expect(page.getByRole('img', { name: 'Mines left: 0' })).toBeVisible();
  expect((await game.picture()).join('').match(/F/g)).toHaveLength(99);
});

test('a loss shows the mines and wrong flags, then the whole board, then the same board again', async ({
  game,
  page,
}) => {
  await game.dealRows(CORNER);
  await game.click(1, 1);
  await game.click(1, 3, 'right');
  await game.click(1, 2);
  expect(await game.picture()).toEqual(['1!X#', '####', '##*#']);
  await expect(game.face).toHaveAttribute('data-mood', 'lost');
  expect(await game.colourOf(3, 3)).toBe(PALETTES.light.shown);
  await game.button('Show board').click();
  expect(await game.picture()).toEqual(['1!X0', '1221', '01*1']);

  await game.openMenu();
  await game.button('Retry this board').click();
  await game.click(2, 2);
  expect(await game.picture()).toEqual(['####', '#2##', '####']);
  await game.openMenu();
  await game.button('Give up').click();
  expect(await game.picture()).toEqual(['#*##', '#2##', '##*#']);
  await expect(page.getByRole('region', { name: 'You gave up' })).toContainText(
    'Not ranked: custom board, retried board',
  );
});

for (const [chording, gesture, board] of [
  ['buttons', '+left +right -left -right', CHORDED],
  ['buttons', '+left +right -right -left', CHORDED],
  ['buttons', '+right +left -left -right', CHORDED],
  ['buttons', '+middle -middle', CHORDED],
  ['buttons', '+left -left', FLAGGED],
  ['left', '+left -left', CHORDED],
  ['double', '+left -left', FLAGGED],
  ['double', '+left -left +left -left', CHORDED],
  ['right', '+right -right', CHORDED],
]) {
  test(`with chording by ${chording}, ${gesture} ${board === CHORDED ? 'chords' : 'does not'}`, async ({
    game,
    page,
  }) => {
    await game.dealRows(CORNER, { chording });
    await game.click(1, 1);
    await game.click(1, 2, 'right');
    await game.hover(1, 1);
    for (const step of gesture.split(' '))
      await page.mouse[step[0] === '+' ? 'down' : 'up']({ button: step.slice(1) });
    expect(await game.picture()).toEqual(board);
  });
}

test('the 1.5-click flags and chords', async ({ game, page }) => {
  await game.dealRows(CORNER, { chording: 'buttons' });
  await game.click(1, 1);
  await game.hover(1, 2);
  await page.mouse.down({ button: 'right' });
  await game.hover(1, 1);
  await page.mouse.down();
  await page.mouse.up({ button: 'right' });
  await page.mouse.up();
  expect(await game.picture()).toEqual(CHORDED);
});

test('a held cell looks pressed until the pointer or the focus leaves, and then is not opened', async ({
  game,
  page,
}) => {
  await game.dealRows(CORNER);
  for (const leave of [
    () => page.mouse.move(2, 2),
    () => page.evaluate(() => dispatchEvent(new Event('blur'))),
  ]) {
    await game.hover(1, 2);
    await page.mouse.down();
    await expect(game.face).toHaveAttribute('data-mood', 'tense');
    expect(await game.colourOf(1, 2)).toBe(PALETTES.light.pressed);
    await leave();
    expect(await game.colourOf(1, 2)).toBe(PALETTES.light.covered);
    await page.mouse.up();
    await expect(game.face).toHaveAttribute('data-mood', 'calm');
  }
});

test('clicks beside the board are not counted', async ({ game, page }) => {
  await game.dealRows(['.*.']);
  await page.mouse.click(30, 400);
  await game.click(1, 1);
  await page.mouse.click(30, 400);
  await game.click(1, 3);
  await game.button('Statistics').click();
  await expect(page.locator('.result')).toContainText('Efficiency100%');
});

test('a flag protects its cell from the mouse, the keyboard and a screen reader’s click', async ({
  game,
  page,
}) => {
  await game.dealRows(CORNER, { questionMarks: true });
  await game.cell(1, 2).focus();
  await page.keyboard.press('f');
  await page.keyboard.press('Enter');
  await game.cell(1, 2).dispatchEvent('click');
  await game.cell(1, 1).dispatchEvent('click');
  await game.click(1, 2);
  expect(await game.picture()).toEqual(FLAGGED);
  await game.click(1, 2, 'right');
  expect(await game.picture()).toEqual(['1?##', '####', '####']);
});

test('a huge board pans by wheel and scrollbar, and zooms no further out than its smallest cell', async ({
  game,
  page,
}) => {
  await game.visitWithData({ settings: [['board', { width: 1000, height: 1000, mines: 300_000 }]] });
  await page.mouse.move(640, 400);
  await page.mouse.wheel(0, -100_000);
  const thumb = page.locator('.thumb.across');
  await thumb.hover();
  await page.mouse.down();
  await page.mouse.move(0, 600);
  await page.mouse.up();
  await expect.poll(async () => (await thumb.boundingBox()).x).toBe(0);
  const stage = await page.locator('.board-area').boundingBox();
  await page.mouse.click(stage.x + 20, stage.y + 20);
  expect((await game.saved()).start).toBe(0);

  for (let press = 0; press < 10; press++) await page.keyboard.press('-');
  await expect.poll(async () => (await page.locator('[role=gridcell]').first().boundingBox()).width).toBe(12);
});

test('the cells that changed or slid into view add up to the picture that a full redraw gives', async ({
  game,
  page,
}) => {
  await page.clock.install();
  await game.visitWithData({
    settings: [
      ['board', { width: 90, height: 70, mines: 700 }],
      ['dimFinished', true],
    ],
  });
  const picture = async () => {
    // Lets every ripple end.
    await page.clock.runFor(400);
    return page.locator('.surface canvas').evaluate((canvas) => canvas.toDataURL());
  };
  await page.mouse.click(600, 400);
  for (const [across, down] of [
    [47, 13],
    [-5000, -5000],
    [333, 211],
  ]) {
    await page.mouse.wheel(across, down);
    for (let x = 300; x < 900; x += 30) await page.mouse.click(x, 300, { button: 'right' });
  }
  const pieced = await picture();
  for (const _ of [1, 2]) await page.keyboard.press('p');
  expect((await picture()) === pieced).toBe(true);
});

test('each event has its sound, unless sound is off', async ({ game, page }) => {
  await page.addInitScript(() => {
    const { start } = AudioScheduledSourceNode.prototype;
    window.heard = [];
    AudioScheduledSourceNode.prototype.start = function (...values) {
      heard.push(this.type);
      start.apply(this, values);
    };
  });
  const heardAfter = async (...click) => {
    await game.click(...click);
    return page.evaluate(async () => {
      // A sound starts in a task after the frame that shows its move, and this task is queued behind that one.
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return heard.splice(0);
    });
  };
  await game.dealRows(['.*.']);
  expect([await heardAfter(1, 1), await heardAfter(1, 2, 'right')]).toEqual([['sine'], ['triangle']]);
  expect(await heardAfter(1, 3)).toHaveLength(6);
  await game.openMenu();
  await game.button('Retry this board').click();
  expect(await heardAfter(1, 2)).toEqual(['sine']);
  await game.dealRows(['.*.'], { sound: false });
  expect(await heardAfter(1, 1)).toEqual([]);
});
