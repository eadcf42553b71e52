import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { Driver } from './driver.js';
import { BEGINNER, EASY_MINES, test, winQuickly } from './fixtures.js';
import { expectInView, rememberPlaces, WINDOWS } from './layout-checks.js';
import { drop } from './send-file.js';

/** An opening, a needless guess after four seconds, a wrong flag, and a provable mine. */
const RAWVF = `RawVF_Version: Rev6
Player: <img src=x onerror=alert(1)>
Width: 5
Height: 4
Mines: 3
Board:
*0000
0*0*0
00000
00000
Events:
0.000 lc (8 56)
0.000 lr (8 56)
3.900 mv (60 20)
3.950 lc (72 8)
4.000 lr (72 8)
5.000 rc (8 24)
5.050 rr (8 24)
6.000 lc (24 24)
6.000 lr (24 24)
`;

const inScreen = (game, selector) => game.page.locator(`.board-screen ${selector}`);
const cell = (game, row, column) => game.page.locator('.board-screen').locator(game.cell(row, column));

test('a dropped replay plays, scrubs and is reviewed, and a bad file leaves it as it was', async ({
  game,
}) => {
  const { page } = game;
  await game.visit();
  await drop(game, 'game.avf', RAWVF);
  await expect(inScreen(game, 'h1')).toHaveText('5×4/3 · Lost · 6.000 s');
  await expect(inScreen(game, '.explanation')).toContainText('<img src=x onerror=alert(1)>');
  await page.getByLabel('Speed').selectOption('8');
  await expect(cell(game, 2, 2)).toHaveAccessibleName(/exploded/);

  await inScreen(game, '.timeline input').fill('3920');
  await expect(cell(game, 1, 5)).toHaveAccessibleName(/covered$/);
  await expect(inScreen(game, '.pointer path')).toHaveAttribute('d', /^M/);
  await game.button('Odds').click();
  await expect(cell(game, 2, 2)).toHaveAccessibleName(/100%$/);

  await game.button(/^Needless guess/).click();
  await expect(inScreen(game, '.explanation')).toContainText(/Needless guess.*20% risk.*A was safe/);
  await game.button('More').click();
  await expect(inScreen(game, '.explanation')).toContainText('pattern');
  await page.keyboard.press('ArrowRight');
  await expect(inScreen(game, '.explanation')).toContainText('Wrong flag');
  await game.button(/^4\.0 s 3 cells provably safe/).click();
  await expect(inScreen(game, '.explanation')).toContainText('Hesitated for 4.0 s');
  await game.button('All figures').click();
  await game.button(/^ZiNi/).click();
  await expect(inScreen(game, '.statistics > small')).toContainText('fewest clicks');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await drop(game, 'cut.rawvf', RAWVF.slice(0, 100));
  await expect(inScreen(game, '.notice')).toContainText('Cannot open cut.rawvf. The RAWVF file is damaged');
  await expect(inScreen(game, '.explanation')).toContainText('Hesitated');

  await game.button('Play from here').click();
  await game.click(2, 3);
  await expect(game.cell(2, 3)).toHaveAccessibleName(/2 mines nearby/);
  await expect(page.locator('.status-line')).toContainText('retried');
});

test('on the smallest screens the viewer shows its whole time, and the top of its list', async ({ game }) => {
  await game.visit();
  await drop(game, 'long.rawvf', RAWVF.replaceAll('\n6.000', '\n888.000'));
  await inScreen(game, '.timeline input').press('End');
  await expect(inScreen(game, '.clock')).toContainText(/^888\.0/);
  for (const [width, height] of [
    [320, 568],
    [360, 640],
    [390, 844],
    [568, 320],
  ]) {
    await game.page.setViewportSize({ width, height });
    const cut = await inScreen(game, '.clock').evaluate((clock) => clock.scrollWidth - clock.clientWidth);
    expect(cut, `${width}x${height}`).toBe(0);
    await expect(game.button('Odds')).toBeInViewport({ ratio: 1 });
    await expect(inScreen(game, '.judgement-counts')).toBeInViewport();
  }
});

test('a game is shared as links that open on another device, and saved as a file', async ({
  game,
  browser,
}) => {
  const { page } = game;
  await winQuickly(game);
  await game.button('Review').click();
  await game.button('Share').click();
  const links = [];
  for (const name of ['Link to replay', 'Link to board']) {
    await game.button(name).click();
    links.push(await page.getByLabel('Link', { exact: true }).inputValue());
  }
  const download = page.waitForEvent('download');
  await game.button('MBF').click();
  expect(readFileSync(await (await download).path())).toHaveLength(4 + 2 * EASY_MINES.length);
  await expect(inScreen(game, '.sharing > [role=status]')).toContainText('Not kept');
  const title = await inScreen(game, 'h1').textContent();

  const other = new Driver(await browser.newPage());
  await other.visit(links[0]);
  await expect(inScreen(other, 'h1')).toHaveText(title);
  await other.page.goto(links[1]);
  await expect(other.page.locator('.board-screen')).toBeHidden();
  await expect(other.cell(5, 5)).toHaveAccessibleName(/safe start/);
  await other.click(5, 5);
  await other.click(1, 1);
  await expect(other.page.locator('.result')).toContainText(/You won.*Not ranked: shared/);
  await other.page.goto(links[1].slice(0, -3));
  await expect(other.page.locator('.notice')).toContainText('Cannot open the link');
  await other.page.close();
});

test('any game in the history can be watched', async ({ game }) => {
  await winQuickly(game, { mode: 'modern' });
  await game.goTo('progress');
  await game.page.locator('.history td .link').click();
  await expect(inScreen(game, 'h1')).toContainText('Beginner · Won');
});

test('a dropped board asks before it ends a running game, and a position opens for analysis', async ({
  game,
}) => {
  await game.deal(BEGINNER, EASY_MINES);
  await game.click(5, 5);
  await drop(game, 'board.txt', '9x9:4,4,u004000007c00010022080');
  await game.button('Cancel').click();
  expect(await game.table('summaries')).toEqual([]);
  await drop(game, 'position.mine', '3x2x2\n121\nHHH\n');
  await expect(inScreen(game, '.explanation')).toContainText('Open A');
  await drop(game, 'board.txt', '9x9:4,4,u004000007c00010022080');
  await game.button('Play this board').click();
  await expect(game.cell(5, 5)).toHaveAccessibleName(/safe start/);
});

test('a dropped replay takes the place of the analysis board', async ({ game }) => {
  await game.visit('./#/analyse');
  await drop(game, 'game', RAWVF);
  await expect(inScreen(game, 'h1')).toContainText('Lost');
});

test('a reload and Back come to the same finding, page, speed and odds', async ({ game, page }) => {
  await game.visit();
  await drop(game, 'game.rawvf', RAWVF);
  await page.getByLabel('Speed').selectOption('4');
  await game.button('Odds').click();
  await game.button(/^Needless guess/).click();
  await game.button('More').click();
  for (const leave of [() => page.reload(), () => game.goTo('settings').then(() => page.goBack())]) {
    await leave();
    await expect(inScreen(game, '.explanation')).toContainText(/Needless guess.*pattern.*2 of/);
    await expect(inScreen(game, '.clock')).toContainText(/^4\.0/);
    await expect(page.getByLabel('Speed')).toHaveValue('4');
    await expect(game.button('Odds')).toHaveAttribute('aria-pressed', 'true');
  }
  await inScreen(game, '.timeline input').fill('5500');
  await page.reload();
  await expect(inScreen(game, '.clock')).toContainText(/^5\.5/);
  await expect(cell(game, 2, 1)).toHaveAccessibleName(/flagged/);
});

test.describe('with the mines kept hidden', () => {
  const lose = async (game) => {
    await game.dealRows(['*....', '.*.*.', '.....', '.....'], { hideMines: true });
    await game.click(4, 1);
    await game.click(1, 5, 'right');
    await game.click(2, 2);
  };
  const expectTop = (game, rows) => expect.poll(async () => (await game.picture()).slice(0, 2)).toEqual(rows);
  const [HIDDEN, SHOWN] = [
    ['####F', '#!###'],
    ['*###X', '#!#*#'],
  ];

  test('the review tells nothing until it is asked, after a reload too', async ({ game, page }) => {
    await lose(game);
    await game.button('Review').click();
    await expect(inScreen(game, '.judgement-counts')).toContainText('Unproven flag');
    await expectTop(game, HIDDEN);
    await page.reload();
    await expect(inScreen(game, '.judgement-counts')).toContainText('Unproven flag');
    await expectTop(game, HIDDEN);
    await game.button('Show the mines').click();
    await page.reload();
    await expect(inScreen(game, '.judgement-counts')).toContainText('Wrong flag');
    await expectTop(game, SHOWN);
  });

  test('a game from the history is hidden as well', async ({ game }) => {
    await lose(game);
    await game.button('Retry from here').click();
    await game.goTo('analyse');
    await game.button('Review the last game').click();
    await inScreen(game, '.timeline input').press('End');
    await expectTop(game, HIDDEN);
  });

  test('a board that was already shown stays shown', async ({ game }) => {
    await lose(game);
    await game.button('Show board').click();
    await game.button('Review').click();
    await expect(inScreen(game, '.judgement-counts')).toContainText('Wrong flag');
    await expectTop(game, SHOWN);
  });
});

/** A game that is lost at the second click, with all the mines in the last cells but for the fatal one. */
function lossOn({ width, height, mines }) {
  const cells = `*${'0'.repeat(width * height - mines)}${'*'.repeat(mines - 1)}`;
  const rows = cells.match(new RegExp(`.{${width}}`, 'g')).join('\n');
  const events = '0.000 lc (24 8)\n0.000 lr (24 8)\n2.000 lc (8 8)\n2.000 lr (8 8)';
  return `RawVF_Version: Rev6\nPlayer: Ada\nWidth: ${width}\nHeight: ${height}\nMines: ${mines}\nBoard:\n${rows}\nEvents:\n${events}\n`;
}

const EXPERT = { width: 30, height: 16, mines: 99 };

test('on a small phone the odds of Expert offer a zoom, which outlives a reload', async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.visit();
  await drop(game, 'game.rawvf', lossOn(EXPERT));
  await game.button('Odds').click();
  await game.button('Zoom in for the odds').click();
  const cellSize = async () => (await page.getByRole('gridcell').first().boundingBox())?.width;
  await expect.poll(cellSize).toBeGreaterThan(28);
  await page.reload();
  await expect.poll(cellSize).toBeGreaterThan(28);
  await expect(game.button('Zoom in for the odds')).toBeHidden();
});

for (const viewport of WINDOWS) {
  test(`at ${viewport.width}x${viewport.height} each answer is in view, and nothing moves`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await game.visitWithData({ settings: [['hideMines', true]] });
    for (const [name, board] of Object.entries({ Beginner: BEGINNER, Expert: EXPERT })) {
      await drop(game, 'game.rawvf', lossOn(board));
      await expect(inScreen(game, 'h1')).toContainText(name);
      const buttons = ['Play from here', 'Show the mines', 'Share', 'Odds', 'Next move'].map((label) =>
        game.button(label),
      );
      await expectInView(inScreen(game, 'h1'), inScreen(game, '.grid'), ...buttons);
      const expectStill = await rememberPlaces(inScreen(game, '.grid'), ...buttons);
      await game.button(/^Forced guess/).click();
      await expect(inScreen(game, '.explanation')).toContainText('had to guess');
      await expectInView(inScreen(game, '.explanation > p'));

      await game.button('Share').press('Enter');
      const expectChoicesStill = await rememberPlaces(game.button('Link to replay'), game.button('MBF'));
      await game.button('Link to replay').click();
      await expectInView(page.getByLabel('Link', { exact: true }), inScreen(game, '.copyable small'));
      await game.button('MBF').click();
      await expectInView(page.getByText(/^Saved/));
      await expectChoicesStill();
      await page.keyboard.press('Escape');
      await expectStill();
    }
  });
}

test('a change of mode keeps a board from a file as the current game', async ({ game }) => {
  await game.visit();
  await drop(game, 'board.txt', '.*..\n....\n..*.\n');
  await expect(game.page.locator('.level-button')).toContainText('4×3/2');
  await game.openPicker();
  await game.button('Modern').click();
  await game.page.keyboard.press('Escape');
  await game.click(1, 1);
  expect([...(await game.saved()).layout]).toEqual([0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0]);
});

test.describe('in Shanghai', () => {
  test.use({ timezoneId: 'Asia/Shanghai' });

  test('a date with no zone is shown as written, and one with a zone in local time', async ({ game }) => {
    await game.visit();
    await drop(game, 'local.rawvf', `Timestamp: 31.12.2017.20:39:00:000\n${RAWVF}`);
    await expect(inScreen(game, '.explanation')).toContainText(/Dec 31, 2017|31 Dec 2017/);
    await drop(game, 'zoned.rawvf', `Timestamp: 2017-12-31T20:39:00Z\n${RAWVF}`);
    await expect(inScreen(game, '.explanation')).toContainText(/Jan 1, 2018|1 Jan 2018/);
  });
});
