/** `<demine-board>` in a page of another origin, with its script from `demine serve` unless a test says otherwise. */
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { build } from 'vite';
import { makeLink, parseLink } from '../../src/formats/native/link.js';
import { Margin } from '../../src/solver/cut-edges.js';
import { Driver } from './driver.js';
import { CORNER, PHONE, winQuickly } from './fixtures.js';
import { tagIn, test } from './host-page.js';

const BOARD = `<demine-board id="board" rows="${CORNER.join('/')}"></demine-board>`;
const position = (attributes = '') =>
  `<demine-board id="position" mines="3" ${attributes}>
    01..
    12..
    ....
  </demine-board>`;
const PATTERN = '<demine-board id="pattern" rows="..... 11211 00000" mines="2" proof></demine-board>';
const EXPERT = `<demine-board id="expert" rows="${`*${'.'.repeat(29)}/`.repeat(16)}"></demine-board>`;
const TALL_GAP = '<div style="height: 3000px"></div>';

const frozenLink = (name) => readFileSync(`tests/frozen/${name}.link`, 'utf8').trim();

/** Returns a function that lists the events which have reached the document. */
async function recordEvents(page) {
  await page.evaluate(() => {
    window.events = [];
    for (const type of ['demine-move', 'demine-result'])
      document.addEventListener(type, ({ detail }) => events.push({ type, ...detail }));
  });
  return () => page.evaluate(() => events);
}

test('a board is played with the mouse, reports from a shadow root, and restarts', async ({ host, page }) => {
  await host.show(`<div><template shadowrootmode="open">${BOARD}</template></div>`);
  const [tag, events] = [tagIn(page), await recordEvents(page)];
  await tag.cell(1, 1).click();
  await tag.cell(1, 2).click({ button: 'right' });
  await expect(tag.card).toContainText('Mines left: 1');
  await tag.cell(1, 2).click();
  await tag.cell(1, 1).click({ button: 'middle' });
  await expect(tag.cell(2, 2)).toHaveAccessibleName(/2 mines nearby/);
  await tag.cell(3, 3).click();
  await expect(tag.status).toHaveText('You hit a mine');
  const move = { type: 'demine-move', cell: 0, row: 1, column: 1, minesLeft: 1, status: 'playing' };
  expect(await events()).toEqual([
    { ...move, kind: 'open', minesLeft: 2 },
    { ...move, kind: 'mark', cell: 1, column: 2 },
    { ...move, kind: 'chord' },
    { ...move, kind: 'open', cell: 10, row: 3, column: 3, status: 'lost' },
    { type: 'demine-result', status: 'lost', moves: 4, time: expect.any(Number) },
  ]);

  await tag.button('Restart').click();
  await expect(tag.card).toContainText('Mines left: 2');
  for (const [cell, sign] of [...CORNER.join('')].entries())
    if (sign === '.') await tag.cell(Math.floor(cell / 4) + 1, (cell % 4) + 1).click();
  await expect(tag.status).toContainText('You won!');
  expect((await events()).at(-1)).toMatchObject({ type: 'demine-result', status: 'won' });
});

test('keys go only to the board with the focus, and a screen reader can play', async ({ host, page }) => {
  await host.show(`${BOARD.replace('rows', 'start="1,1" rows')}${BOARD.replace('"board"', '"other"')}`);
  const [tag, other, events] = [tagIn(page, '#board'), tagIn(page, '#other'), await recordEvents(page)];
  await page.evaluate(() => {
    window.keys = [];
    document.addEventListener('keydown', ({ key, defaultPrevented }) => keys.push([key, defaultPrevented]));
  });
  await other.cell(1, 1).hover();
  await page.keyboard.press('f');
  await page.keyboard.press('Tab');
  await expect(tag.cell(1, 1)).toBeFocused();
  await expect(tag.cell(1, 1)).toHaveAccessibleName(/safe start/);
  for (const key of ['Space', 'ArrowRight', 'f']) await page.keyboard.press(key);
  await expect(tag.root.getByRole('status').last()).toHaveText('Now flagged. Mines left: 1.');
  expect((await events()).map(({ kind }) => kind)).toEqual(['open', 'mark']);
  expect(await page.evaluate(() => keys)).toEqual([
    ['f', false],
    ['Tab', false],
  ]);

  await expect(other.cell(1, 1)).toHaveAccessibleName(/covered/);
  await other.cell(1, 1).dispatchEvent('click');
  await expect(other.cell(1, 1)).toHaveAccessibleName(/1 mine nearby/);
});

test('the coach loads on first use, and nothing else is fetched or stored', async ({
  host,
  page,
  context,
  server,
}) => {
  const requests = [];
  context.on('request', (request) => request.url().startsWith('http') && requests.push(request.url()));
  await host.show(position() + BOARD);
  const tag = tagIn(page, '#position');
  await tagIn(page, '#board').cell(1, 1).click();
  expect(requests).toEqual([host.address, `${server.address}element.js`]);

  const [worker] = await Promise.all([page.waitForEvent('worker'), tag.button('Odds').click()]);
  await expect(tag.status).toHaveText('The chance of a mine, in percent');
  await expect(tag.cell(1, 3)).toHaveAccessibleName(/50%/);
  await expect(tag.cell(1, 4)).toHaveAccessibleName(/33%/);
  await expect.poll(() => page.workers()).not.toContain(worker);
  await tag.button('Odds').click();
  await expect(tag.cell(1, 3)).toHaveAccessibleName('Row 1, column 3, covered');

  expect(requests.slice(2)).toEqual([expect.stringContaining(`${server.address}element/`)]);
  expect(await context.storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });
  expect(await page.evaluate(async () => [sessionStorage.length, await caches.keys()])).toEqual([0, []]);
});

test('a proof is stepped through, and each position says what it cannot show', async ({ host, page }) => {
  const cut = makeLink({
    kind: 'position',
    position: { width: 2, height: 2, mines: null, cells: [1, 1, -1, -1], cut: ['left'] },
    flags: [],
  });
  await host.show(`${PATTERN}<demine-board id="bare" rows="1./.." odds></demine-board>
    <demine-board id="wrong" rows="4./.." mines="1" odds></demine-board>
    <demine-board id="cut" link="${cut}" odds></demine-board>`);
  const tag = tagIn(page, '#pattern');
  await expect(tag.status).toContainText(/Open (every )?A/);
  await expect(tag.root.getByRole('gridcell', { name: /safe A/ }).first()).toBeVisible();
  await tag.button('More').click();
  await expect(tag.card).toContainText(/2 of \d/);
  await expect(tag.root.getByRole('gridcell', { name: /outlined/ }).first()).toBeVisible();
  await tag.button('Odds').click();
  await expect(tag.status).toHaveText('The chance of a mine, in percent');
  await tag.button('Odds').click();
  await tag.button('Proof').click();
  await tag.button('Back').click();
  await expect(tag.button('Back')).toBeDisabled();
  await tag.root.evaluate((element) => element.removeAttribute('proof'));
  await expect(tag.status).toBeEmpty();

  await expect(tagIn(page, '#bare').status).toHaveText('No mine total, so no odds.');
  await expect(tagIn(page, '#wrong').status).toContainText('This position is impossible');
  await expect(tagIn(page, '#cut').status).toContainText('The board goes on');
  await expect(tagIn(page, '#cut').cell(1, 1)).toHaveAccessibleName(/beyond the edge/);
});

test('a coach that fails to load says so, and is tried again', async ({ host, page }) => {
  await page.route('**/element/*', (route) => route.abort());
  await host.show(position('odds'));
  const tag = tagIn(page);
  await expect(tag.status).toHaveText('The coach could not be loaded.');
  await Promise.all([page.waitForEvent('requestfailed'), tag.button('Try again').click()]);
  await expect(tag.status).toHaveText('The coach could not be loaded.');
  await page.unrouteAll();
  await tag.button('Try again').click();
  await expect(tag.cell(1, 3)).toHaveAccessibleName(/50%/);
  await expect(tag.button('Odds')).toBeFocused();
});

test('it works under a policy that forbids workers and inline styles', async ({ host, page, server }) => {
  const headers = { 'Content-Security-Policy': `default-src 'none'; script-src ${server.address}` };
  await host.show(position('odds'), { headers });
  await expect(tagIn(page).cell(1, 3)).toHaveAccessibleName(/50%/);
  expect(await tagIn(page).cell(1, 3).boundingBox()).toMatchObject({ width: 32, height: 32 });
});

test('links of every kind are shown, and attributes and text are live', async ({ host, page }) => {
  await host.show('<demine-board>1.<br>..<br>F.</demine-board>');
  const tag = tagIn(page);
  await expect(tag.cell(3, 1)).toHaveAccessibleName(/flagged/);
  await tag.root.evaluate((element) => (element.firstChild.data = '2.'));
  await expect(tag.cell(1, 1)).toHaveAccessibleName(/2 mines/);
  await tag.set('rows', '3. ..');
  await expect(tag.cell(1, 1)).toHaveAccessibleName(/3 mines/);

  for (const name of ['board-1', 'position-1', 'replay-1', 'board-2', 'replay-2-contest']) {
    const opened = parseLink(frozenLink(name));
    const { size } = new Margin(
      opened.position ?? opened.board ?? opened.recording.board,
      opened.position?.cut ?? [],
    );
    await tag.set('link', frozenLink(name));
    await expect(tag.root.getByRole('grid')).toHaveAttribute('aria-colcount', String(size.width));
    await expect(tag.button(opened.kind === 'position' ? 'Odds' : 'Restart')).toBeVisible();
  }
});

test('a bad tag says why, as text and in the page’s language, and can be mended', async ({ host, page }) => {
  await host.show(`<demine-board id="bad" rows="1." mines="<img src=x>"></demine-board>
    <demine-board id="cut" lang="zh" link="${frozenLink('board-1').slice(0, -5)}"></demine-board>${BOARD}`);
  const tag = tagIn(page, '#bad');
  await expect(tag.root.getByRole('alert')).toContainText(
    '"mines" must be a whole number, not "<img src=x>".',
  );
  await expect(tagIn(page, '#cut').card).toHaveText('无法显示这个扫雷棋盘。链接不完整，请完整复制。');
  await expect(tagIn(page, '#board').cell(1, 1)).toBeVisible();
  await tag.set('mines', '1');
  await expect(tag.cell(1, 1)).toBeVisible();
  await tag.root.evaluate((element) => element.setAttribute('rows', '.'.repeat(20_000_000)));
  await expect(tag.card).toContainText('over the limit of 250,000 characters');
  await expect(tag.root.getByRole('grid')).toHaveCount(0);
});

test('it follows the language and the colour scheme, and keeps its game', async ({ host, page }) => {
  await host.show(`<section>${BOARD}${PATTERN}</section>`);
  const tag = tagIn(page, '#board');
  await tag.cell(1, 1).click();
  await page.evaluate(() => (document.documentElement.lang = 'zh-Hans'));
  await expect(tag.cell(1, 1)).toHaveAccessibleName('第 1 行，第 1 列，周围有 1 颗雷');
  await expect(tagIn(page, '#pattern').status).toContainText('安全');
  await page.evaluate(() => (document.querySelector('section').lang = 'fr'));
  await expect(tag.button('Restart')).toBeVisible();

  const expectTheme = (theme) =>
    expect(tag.root.locator('.demine-board')).toHaveAttribute('data-palette', theme);
  await expectTheme('light');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectTheme('dark');
  await page.evaluate(() => (document.body.style.colorScheme = 'light'));
  await expectTheme('light');
  await page.emulateMedia({ colorScheme: 'light' });
  await page.addStyleTag({ content: 'main { color-scheme: dark }' });
  await expectTheme('dark');
  await tag.set('theme', 'light');
  await expectTheme('light');
  await expect(tag.cell(1, 1)).toHaveAccessibleName(/1 mine nearby/);
});

test('a tag that is moved keeps its state, and one that is removed leaves no listener', async ({
  host,
  page,
}) => {
  await host.show('');
  const devtools = await page.context().newCDPSession(page);
  const countListeners = async () => {
    const { result } = await devtools.send('Runtime.evaluate', { expression: 'window' });
    const { listeners } = await devtools.send('DOMDebugger.getEventListeners', { objectId: result.objectId });
    return listeners.length;
  };
  // Playwright adds listeners of its own when it first looks into the page.
  await page.getByRole('heading').evaluate((heading) => heading.remove());
  const before = await countListeners();
  await page.evaluate((html) => (document.querySelector('main').innerHTML = html), BOARD + position('odds'));
  const [board, odds] = [tagIn(page, '#board'), tagIn(page, '#position')];
  await expect(odds.cell(1, 3)).toHaveAccessibleName(/50%/);
  const { x, y } = await board.centreOf(1, 1);
  await page.mouse.click(x, y);
  const shown = await countListeners();
  await page.evaluate(() => document.body.prepend(...document.querySelectorAll('demine-board')));
  await expect(board.cell(1, 1)).toHaveAccessibleName(/1 mine nearby/);
  await expect(odds.cell(1, 3)).toHaveAccessibleName(/50%/);
  expect(await countListeners()).toBe(shown);
  await page.evaluate(() => document.body.replaceChildren());
  expect(await countListeners()).toBe(before);
});

test('the page’s styles do not reach it, and it can be scaled or shown late', async ({ host, page }) => {
  await host.show(BOARD);
  const tag = tagIn(page);
  const { width, height } = await tag.card.boundingBox();
  await page.addStyleTag({
    content: `* { font: italic 40px/3 serif !important; letter-spacing: 9px; color: red !important; direction: rtl;
      text-transform: uppercase; white-space: pre; box-sizing: border-box; --text: red; --cell: 1px }
      div, p, button, canvas { display: none !important }`,
  });
  expect(await tag.card.boundingBox()).toMatchObject({ width, height });
  await expect(tag.button('Restart')).toHaveCSS('color', 'rgb(28, 37, 56)');

  await host.show(
    `<details style="scale: 1.5; transform-origin: 0 0"><summary>Try</summary>${BOARD}</details>`,
  );
  await page.getByText('Try').click();
  await expect.poll(async () => (await tag.cell(2, 4).boundingBox()).width).toBe(48);
  await tag.cell(2, 4).click();
  await expect(tag.cell(2, 4)).toHaveAccessibleName(/1 mine nearby/);
});

test('the wheel scrolls the page, even over a board that is cut off', async ({ host, page }) => {
  await host.show(`<div style="width: 320px">${EXPERT}</div>${TALL_GAP}`);
  const tag = tagIn(page);
  await tag.cell(8, 15).hover();
  const { x } = await tag.centreOf(8, 15);
  await page.mouse.wheel(40, 0);
  await expect.poll(async () => (await tag.centreOf(8, 15)).x).toBe(x - 40);
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(200);
});

test.describe('on a small phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test('a tap opens, a hold flags, and the switch swaps them', async ({ host, page }) => {
    await host.show(BOARD);
    const [tag, fingers] = [tagIn(page), new Driver(page)];
    const hold = async (row, column) => {
      await fingers.touch('touchStart', await tag.centreOf(row, column));
      await tag.root.locator('.hold[style*="duration: 0ms"]').waitFor({ state: 'attached' });
      await fingers.touch('touchEnd');
    };
    await tag.cell(1, 1).tap();
    await hold(1, 2);
    await expect(tag.cell(1, 2)).toHaveAccessibleName(/flagged/);
    await tag.cell(1, 1).tap();
    await expect(tag.cell(2, 2)).toHaveAccessibleName(/2 mines nearby/);
    await tag.button('Flag').tap();
    await tag.cell(3, 3).tap();
    await expect(tag.cell(3, 3)).toHaveAccessibleName(/flagged/);
    await hold(3, 4);
    await expect(tag.cell(3, 4)).toHaveAccessibleName(/1 mine nearby/);
  });

  test('a wide board fits the page: a finger pans it sideways, and scrolls the page', async ({
    host,
    page,
  }) => {
    await host.show(EXPERT + TALL_GAP);
    const [tag, fingers, events] = [tagIn(page), new Driver(page), await recordEvents(page)];
    const drag = async ({ x, y }, across, down) => {
      await fingers.touch('touchStart', { x, y });
      for (let step = 1; step <= 5; step++)
        await fingers.touch('touchMove', { x: x + across * step, y: y + down * step });
      await fingers.touch('touchEnd');
    };
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect((await tag.cell(12, 15).boundingBox()).width).toBe(24);
    const before = await tag.centreOf(12, 15);
    await drag(before, -20, 0);
    await expect.poll(async () => (await tag.centreOf(12, 15)).x).toBe(before.x - 100);
    await drag(before, 0, -30);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
    expect(await events()).toEqual([]);
  });
});

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ host, page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await host.show(`${BOARD}${position('odds lang="zh"')}${PATTERN}<demine-board></demine-board>`);
    await tagIn(page, '#board').cell(1, 2).click();
    await tagIn(page, '#pattern').button('More').click();
    await expect(tagIn(page, '#position').cell(1, 3)).toHaveAccessibleName(/50%/);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
}

test('a static copy serves it under a sub-path, and a second copy does no harm', async ({ host, page }) => {
  cpSync('dist/web', `${host.root}/games/demine`, { recursive: true });
  const head = `<script type="module" src="games/demine/element.js"></script>${host.script}`;
  await host.show(position('odds'), { head });
  await expect(tagIn(page).cell(1, 3)).toHaveAccessibleName(/50%/);
});

test('Vite bundles the package’s export, with its coach', async ({ host, page }) => {
  const root = `${host.root}/project`;
  mkdirSync(`${root}/node_modules`, { recursive: true });
  symlinkSync(process.cwd(), `${root}/node_modules/demine`);
  writeFileSync(`${root}/package.json`, '{}');
  const script = `<script type="module">import 'demine/element';</script>`;
  writeFileSync(`${root}/index.html`, `<html lang="en">${script}${position('odds')}`);
  await build({ root, base: './', configFile: false, logLevel: 'error' });
  await page.goto(`${host.address}project/dist/`);
  await expect(tagIn(page).cell(1, 3)).toHaveAccessibleName(/50%/);
});

test('the tags that the game offers work when they are pasted', async ({ host, game, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const copyTag = async () => {
    await game.button('Share').click();
    await game.button('Embed in a page').click();
    await expect(page.getByRole('dialog')).toContainText('Copied');
    await expect(page.getByRole('dialog').locator('textarea')).toBeInViewport({ ratio: 1 });
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await winQuickly(game);
  await game.button('Review').click();
  const board = await copyTag();
  await page.goto('about:blank');
  const cells = [1, -1, -1, -1];
  await game.visit(
    `./#${makeLink({ kind: 'position', position: { width: 2, height: 2, mines: 1, cells }, flags: [] })}`,
  );
  await expect(page.locator('main[data-screen=analysis]')).toBeVisible();
  await host.show(board + (await copyTag()), { head: '' });

  const [first, second] = [tagIn(page, 'demine-board >> nth=0'), tagIn(page, 'demine-board >> nth=1')];
  await first.cell(5, 5).click();
  await first.cell(1, 1).click();
  await expect(first.status).toContainText('You won!');
  await second.button('Odds').click();
  await expect(second.cell(2, 2)).toHaveAccessibleName(/33%/);
});
