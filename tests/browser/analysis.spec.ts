import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { test, winQuickly } from './fixtures.js';
import { expectInView, rememberPlaces, WINDOWS } from './layout-checks.js';
import { drop, paste } from './send-file.js';

const PATTERN = '3x2x2\n121\nHHH\n';
/** The last two cells are a coin toss. */
const TOSS = ['*.', '..', '..'];

const said = ({ page }) => page.locator('.explanation > p');
const field = ({ page }, name) => page.getByRole('textbox', { name, exact: true });
const expectText = (game, text) => expect(field(game, 'As text')).toHaveValue(text);

async function enter(game, name, value) {
  await field(game, name).fill(value);
  await field(game, name).press('Enter');
}

/** Opens the analysis board on `PATTERN`, with its text shown. */
async function openPattern(game) {
  await game.visit();
  await drop(game, 'position.mine', PATTERN);
  await game.button('As text').click();
  await expectText(game, PATTERN);
}

test('a position can be painted, pasted and dropped, and a bad one changes nothing', async ({
  game,
  page,
}) => {
  await game.visit('./#/analyse');
  await game.click(1, 1);
  await expect(game.cell(1, 2)).toHaveAccessibleName(/covered, 33%/);
  await game.cell(1, 1).focus();
  await page.keyboard.press('4');
  await expect(said(game)).toContainText('impossible');

  await drop(game, 'position.mine', '\uFEFF3x2x2\r\n121\r\nHHH\r\n');
  await expect(said(game)).toContainText('Open A');
  await game.button('More').click();
  await expect(said(game)).toContainText('1-2-1 pattern');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await paste(game, '<b>1</b>');
  await expect(page.getByRole('alert')).toContainText('Cannot open the text. Line 1 has "<"');
  await expect(game.cell(1, 2)).toHaveAccessibleName(/2 mines nearby/);
  await paste(game, '2\n1 . . .\n. . . .');
  await expect(said(game)).toContainText('best guess');
  await expect(page.getByRole('alert')).toBeHidden();
});

test('an edited position outlives Escape, a reload, Back and another screen', async ({ game, page }) => {
  await openPattern(game);
  await game.button('flagged').click();
  await game.click(2, 1);
  await game.button('More').click();
  const leavings = [
    () => page.keyboard.press('Escape'),
    () => page.reload(),
    () => game.goTo('learn').then(() => page.goBack()),
    () => game.goTo('play').then(() => game.goTo('analyse')),
  ];
  for (const leave of leavings) {
    await leave();
    await expectText(game, '3x2x2\n121\nFHH\n');
    await expect(game.button('flagged')).toHaveAttribute('aria-pressed', 'true');
    await expect(page.locator('.page-buttons small')).toHaveText(/^2 of/);
  }
  await game.button('Undo').click();
  await expectText(game, PATTERN);
});

test('every change is one step of undo and of redo', async ({ game, page }) => {
  await openPattern(game);
  const drag = async () => {
    await game.hover(2, 1);
    await page.mouse.down();
    await game.hover(2, 2);
    await game.hover(2, 3);
    await page.mouse.up();
  };
  const changes = [
    [drag, '3x2x2\n121\n111\n'],
    [() => enter(game, 'Rows', '３'), '3x3x2\n121\n111\nHHH\n'],
    [() => enter(game, 'Mines', '1'), '3x3x1\n121\n111\nHHH\n'],
    [() => game.button('Clear').click(), '3x3x1\nHHH\nHHH\nHHH\n'],
    [() => paste(game, '1.\n..'), '1H\nHH\n'],
    [() => field(game, 'As text').fill('not one'), 'not one'],
  ];
  for (const [change, text] of changes) {
    await change();
    await expectText(game, text);
  }
  const texts = [PATTERN, ...changes.map(([, text]) => text)];
  for (const text of texts.toReversed().slice(1)) {
    await page.keyboard.press('Control+z');
    await expectText(game, text);
  }
  for (const [at, text] of texts.slice(1).entries()) {
    if (at < 3) await page.keyboard.press(['Control+y', 'Control+Shift+Z', 'Meta+Shift+Z'][at]);
    else await game.button('Redo').click();
    await expectText(game, text);
  }
  await expect(game.button('Redo')).toBeDisabled();
});

test('correcting Rows brings back the cells and the mines, and a refused size changes nothing', async ({
  game,
  page,
}) => {
  await openPattern(game);
  await enter(game, 'Rows', '0');
  await expect(page.getByRole('alert')).toContainText('from 1 to 1000');
  await expect(field(game, 'Rows')).toHaveValue('2');
  await enter(game, 'Columns', '1');
  await enter(game, 'Rows', '1');
  await expectText(game, '1x1x0\n1\n');
  await expect(page.getByRole('alert')).toBeHidden();
  await page.reload();
  await enter(game, 'Rows', '2');
  await field(game, 'Columns').fill('3');
  await field(game, 'Columns').blur();
  await expectText(game, PATTERN);
});

test('the largest position outlives a reload', async ({ game, page }) => {
  await game.visit();
  await drop(game, 'huge.mine', `1000x1000x99\n${`${'H'.repeat(1000)}\n`.repeat(1000)}`);
  await enter(game, 'Mines', '500');
  await page.reload();
  await expect(field(game, 'Mines')).toHaveValue('500');
  await game.button('Undo').click();
  await expect(field(game, 'Mines')).toHaveValue('99');
});

test('without storage, a position still outlives a visit to another screen', async ({ game, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    Object.defineProperty(window, 'sessionStorage', { get });
  });
  await openPattern(game);
  await game.goTo('learn');
  await game.goTo('analyse');
  await expectText(game, PATTERN);
});

test('the analysis board knows the mine that exploded before a retry', async ({ game }) => {
  await game.dealRows(TOSS);
  await game.click(3, 1);
  await game.click(1, 1);
  await game.button('Retry from here').click();
  await game.goTo('analyse');
  await game.button('This game').click();
  await expect(game.cell(1, 1)).toHaveAccessibleName(/known mine/);
  await expect(said(game)).toContainText('Open A');
});

test('a copy of the running game counts as help only once the coach has answered', async ({ game, page }) => {
  const hints = async () => (await game.saved()).events.filter(({ kind }) => kind === 'hint').length;
  await game.dealRows(TOSS);
  await game.click(3, 1);
  await game.goTo('analyse');
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {
      throw new Error('The worker is broken.');
    };
  });
  await game.button('This game').click();
  await expect(page.locator('.explanation')).toHaveAttribute('aria-busy', 'false');
  await expect(game.cell(1, 1)).toHaveAccessibleName(/covered$/);
  await page.reload();
  await expect(game.cell(1, 1)).toHaveAccessibleName(/50%|A$/);
  await expect.poll(hints).toBe(1);
});

test('the last game is one press away, and any file can be picked', async ({ game, page }) => {
  const pick = (name, text) =>
    page.locator('[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  await game.visit('./#/analyse');
  await game.button('Review the last game').click();
  await expect(page.getByRole('alert')).toContainText('Finish a game first');
  await winQuickly(game);
  await game.goTo('analyse');
  await game.button('Review the last game').click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Beginner · Won');

  await page.goBack();
  await pick('cut.avf', 'hello');
  await expect(page.getByRole('alert')).toContainText('The AVF file is damaged');
  await pick('position.mine', PATTERN);
  await expect(said(game)).toContainText('Open A');
  await pick('board.txt', '.*..\n....\n..*.\n');
  await expect(page.locator('.level-button')).toContainText('4×3/2');
});

for (const viewport of WINDOWS) {
  test(`at ${viewport.width}x${viewport.height} each answer is in view, and nothing moves`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await game.visit('./#/analyse');
    const buttons = [
      'This game',
      'As text',
      'Clear',
      'Share',
      'Cut edges',
      'Undo',
      'Review the last game',
      'Open a file',
    ].map((name) => game.button(name));
    for (const [width, height, mines] of [
      [9, 9, 10],
      [30, 16, 99],
    ]) {
      await paste(game, `${width}x${height}x${mines}\n0\n${'H\n'.repeat(height - 1)}`);
      await expect(field(game, 'Mines')).toHaveValue(String(mines));
      await expectInView(game.button('More'), said(game), ...buttons);
      const expectStill = await rememberPlaces(page.locator('.board-area'), ...buttons);
      await game.button('As text').press('Enter');
      await expectInView(field(game, 'As text'));
      await expectStill();
      await field(game, 'As text').fill('1.\n222');
      await expectInView(page.locator('.position-text .error'));
      await enter(game, 'Rows', 'x');
      await expectInView(page.getByRole('alert'), ...buttons);
      await expectStill();
      await game.button('As text').press('Enter');
    }
  });
}

test('on the smallest phone, each label fits in its field', async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.visit('./#/analyse');
  for (const name of ['Rows', 'Columns', 'Mines'])
    await expectInView(page.locator('label', { hasText: name }));
});

test.describe('in Chinese', () => {
  test.use({ locale: 'zh-CN', viewport: { width: 360, height: 640 } });

  test('an input error names its line, its cell or its limit', async ({ game, page }) => {
    await game.visit('./#/analyse');
    await drop(game, 'position.mine', PATTERN);
    await expect(game.cell(1, 2)).toBeVisible();
    await paste(game, '1 1 1\n. . z');
    await expect(page.getByRole('alert')).toContainText('第 2 行第 3 格是“z”');
    await paste(game, '2x2x9\nHH\nHH\n');
    await expect(page.getByRole('alert')).toContainText('雷数须为 0 到 3 的整数，不能是 9');
    await drop(game, 'game.demine', '{"recording":{"version":1}}');
    await expect(page.getByRole('alert')).toHaveText(['打不开“game.demine”。录像已损坏：缺少字段 id。']);
  });
});
