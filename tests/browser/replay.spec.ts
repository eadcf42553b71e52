import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { Driver } from './driver.js';
import { BEGINNER, EASY_MINES, test, winQuickly } from './fixtures.js';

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

async function drop({ page }, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const data = new DataTransfer();
      data.items.add(new File([text], name));
      return data;
    },
    [name, text],
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

test('a dropped replay plays, scrubs and is reviewed, and a bad file leaves it as it was', async ({
  game,
}) => {
  const { page } = game;
  await game.visit();
  await drop(game, 'game.avf', RAWVF);
  await expect(inScreen(game, 'h2')).toHaveText('5×4/3 · Lost · 6.000 s');
  await expect(inScreen(game, '.explanation')).toContainText('<img src=x onerror=alert(1)>');
  await page.getByLabel('Speed').selectOption('8');
  await expect(cell(game, 2, 2)).toHaveAccessibleName(/exploded/);

  await inScreen(game, '.timeline input').fill('3920');
  await expect(cell(game, 1, 5)).toHaveAccessibleName(/covered$/);
  await expect(inScreen(game, '.pointer path')).toHaveAttribute('d', /^M/);
  await game.button('Odds').click();
  await expect(cell(game, 2, 2)).toHaveAccessibleName(/100%$/);

  await page.getByTitle('Needless guess').click();
  await expect(inScreen(game, '.explanation')).toContainText(/Needless guess.*20% risk.*A was provably safe/);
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
  const links = [];
  for (const name of ['Link to replay', 'Link to board']) {
    await game.button(name).click();
    links.push(await page.getByLabel('Link', { exact: true }).inputValue());
  }
  const download = page.waitForEvent('download');
  await game.button('MBF').click();
  expect(readFileSync(await (await download).path())).toHaveLength(4 + 2 * EASY_MINES.length);
  await expect(inScreen(game, '.sharing > [role=status]')).toContainText('Not kept');
  const title = await inScreen(game, 'h2').textContent();

  const other = new Driver(await browser.newPage());
  await other.visit(links[0]);
  await expect(inScreen(other, 'h2')).toHaveText(title);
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
  await game.page.locator('.history .link').click();
  await expect(inScreen(game, 'h2')).toContainText('Beginner · Won');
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
  await game.page.keyboard.press('Escape');
  await expect(game.page.locator('.board-screen')).toBeHidden();
  await drop(game, 'board.txt', '9x9:4,4,u004000007c00010022080');
  await game.button('Play this board').click();
  await expect(game.cell(5, 5)).toHaveAccessibleName(/safe start/);
});

test('Back closes the menu or a screen, gives the focus back and leaves no entry behind', async ({
  game,
}) => {
  const { page } = game;
  await game.visit('./?before');
  await game.visit();
  await game.button('Menu').press('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(game.button('Menu')).toBeFocused();

  await game.openMenu();
  await game.button(/^Analysis board/).click();
  await expect(inScreen(game, 'h2')).toHaveText('Analysis board');
  await page.evaluate(() => location.assign('#b1!'));
  await expect(inScreen(game, '.notice')).toContainText('Cannot open');
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.waitForFunction(() => history.state === null);
  await game.openPicker();
  await page.keyboard.press('Escape');
  await page.waitForFunction(() => history.state === null);
  await page.goBack();
  await expect(page).toHaveURL(/before$/);
});

test('the analysis board drops a refusal with its value, and gives way to a replay', async ({ game }) => {
  await game.visit();
  await drop(game, 'position.mine', '3x2x2\n121\nHHH\n');
  const rows = game.page.getByLabel('Rows');
  await rows.fill('0');
  // This redraws the screen and leaves the focus alone, as the coach's answer does.
  await game.button('covered').dispatchEvent('click');
  await expect(game.button('covered')).toHaveAttribute('aria-pressed', 'true');
  await rows.blur();
  await expect(inScreen(game, '.error')).toContainText('from 1 to 1000');
  await game.button('Clear').click();
  await expect(rows).toHaveValue('2');
  await expect(inScreen(game, '.error')).toBeEmpty();

  await drop(game, 'cut.avf', 'hello');
  await expect(inScreen(game, '.notice')).toContainText('The AVF file is damaged');
  await drop(game, 'game', RAWVF);
  await expect(inScreen(game, 'h2')).toContainText('Lost');
});

test('a change of mode keeps a board from a file as the current game', async ({ game }) => {
  await game.visit();
  await drop(game, 'board.txt', '.*..\n....\n..*.\n');
  await expect(game.page.locator('.level-button')).toHaveText('4×3/2');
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
