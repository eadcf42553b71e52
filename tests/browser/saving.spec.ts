import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { clicksToWin } from '../support/clicks-to-win.js';
import { Driver } from './driver.js';
import { CORNER, test, winQuickly } from './fixtures.js';

async function secondTab({ page }) {
  const tab = new Driver(await page.context().newPage());
  await tab.visit();
  return tab;
}

async function resume(game) {
  await game.page.locator('.board-cover').getByRole('button', { name: 'Resume' }).click();
}

test('a reload resumes the game, at its time', async ({ game, page }) => {
  await page.clock.install();
  await game.dealRows(CORNER);
  await game.click(1, 1);
  await game.click(1, 2, 'right');
  await expect.poll(async () => (await game.saved()).events.some(({ kind }) => kind === 'rc')).toBe(true);
  await page.clock.fastForward(1_200_000);
  await page.reload();
  await resume(game);
  expect(await game.picture()).toEqual(['1F##', '####', '####']);
  await expect(page.getByRole('timer')).toHaveText(/^12\d\d$/);
});

test('a reload after a win shows the win', async ({ game, page }) => {
  await winQuickly(game);
  await expect.poll(() => game.table('summaries')).toHaveLength(1);
  await page.reload();
  await expect(game.face).toHaveAttribute('data-mood', 'won');
});

test('a killed tab’s game resumes in a new one', async ({ game, page }) => {
  await game.visit();
  await game.click(5, 5);
  await game.saved();
  const picture = await game.picture();
  const devtools = await page.context().newCDPSession(page);
  devtools.send('Page.crash').catch(() => {});
  await page.waitForEvent('crash');
  const tab = await secondTab(game);
  await resume(tab);
  expect(await tab.picture()).toEqual(picture);
});

test('leaving the tab pauses the game and hides the board', async ({ game, page }) => {
  await page.clock.install();
  await game.dealRows(CORNER);
  await game.click(1, 1);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await page.clock.fastForward(600_000);
  expect(await game.picture()).toEqual(['####', '####', '####']);
  await resume(game);
  await expect(page.getByRole('timer')).toHaveText(/^\d\d?$/);
  await expect(page.getByText('Not ranked: custom board, paused')).toBeVisible();
});

test('a second tab leaves an open tab’s game alone', async ({ game }) => {
  await game.visit();
  await game.click(5, 5);
  const { id } = await game.saved();
  const tab = await secondTab(game);
  await tab.click(5, 5);
  expect([(await game.saved()).id === id, (await tab.saved()).id === id]).toEqual([true, false]);
});

test('without locks a second tab takes the game over, and the first can take it back', async ({
  game,
  context,
}) => {
  await context.addInitScript(() => delete Navigator.prototype.locks);
  await game.dealRows(CORNER);
  await game.click(1, 1);
  await expect.poll(async () => (await game.saved()).events.some(({ kind }) => kind === 'lr')).toBe(true);
  const tab = await secondTab(game);
  await resume(tab);
  await tab.click(1, 2, 'right');
  await expect.poll(async () => (await tab.saved()).events.some(({ kind }) => kind === 'rc')).toBe(true);
  await game.click(2, 1);
  await game.button('Continue here').click();
  await expect.poll(() => game.picture()).toEqual(['1F##', '####', '####']);
});

test('two tabs keep each other’s records', async ({ game }) => {
  await game.visit();
  const tabs = [game, await secondTab(game)];
  for (const tab of tabs) await tab.click(1, 1);
  for (const tab of tabs) {
    const { board, layout } = await tab.saved();
    const at = await tab.locate(board);
    for (const cell of clicksToWin(board, layout, 0).slice(1))
      await tab.page.mouse.click(at(cell).x, at(cell).y);
    // The second tab learns the name from the first, and so has a record to rename.
    await tab.button(tab === game ? 'Add your name' : 'Rename').click();
    await tab.page.getByRole('textbox').fill(tab === game ? 'Ann' : 'Bo');
    await tab.button(tab === game ? 'Only on this device' : 'Save').click();
  }
  await expect
    .poll(async () => (await game.table('summaries')).map(([, { name }]) => name).sort())
    .toEqual(['Ann', 'Bo']);
});

for (const [error, cause] of Object.entries({
  denied: ({ page }) =>
    page.addInitScript(() => {
      const deny = () => {
        throw new DOMException('Denied', 'SecurityError');
      };
      for (const name of ['indexedDB', 'sessionStorage']) Object.defineProperty(window, name, { get: deny });
    }),
  async full({ page }, baseURL) {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Storage.overrideQuotaForOrigin', { origin: new URL(baseURL).origin, quotaSize: 1 });
  },
})) {
  test(`with storage ${error} the game goes on, and says that it is not saving`, async ({
    game,
    page,
    baseURL,
  }) => {
    await cause(game, baseURL);
    await game.visit();
    await game.click(5, 5);
    await expect(page.getByRole('alert')).toContainText('Not saving');
    await game.openMenu();
    await game.button('Give up').click();
    await game.goTo('progress');
    await expect(page.getByRole('table', { name: 'History' })).toContainText('Gave up');
  });
}

test('a database from a newer version is left untouched', async ({ game, page }) => {
  await page.addInitScript(() => indexedDB.open('demine', 99));
  await game.visit();
  await game.click(5, 5);
  await expect(page.getByRole('alert').first()).toContainText('newer version');
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([{ name: 'demine', version: 99 }]);
});

/** Runs in a page of the game's origin that is not the game. The tables of version 1 have no index. */
function createVersion1(tables) {
  const opening = indexedDB.open('demine', 1);
  opening.onupgradeneeded = () => {
    for (const name of ['settings', 'journals', 'summaries', 'recordings', 'damaged']) {
      const table = opening.result.createObjectStore(name);
      for (const [key, value] of tables[name] ?? []) table.put(value, key);
    }
  };
  return new Promise((resolve) => (opening.onsuccess = () => resolve(opening.result.close())));
}

const frozen = (name) => JSON.parse(readFileSync(`tests/frozen/${name}.json`, 'utf8'));

async function writeVersion1({ page }) {
  const body = '<link rel="icon" href="data:,">';
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('./blank');
  await page.evaluate(createVersion1, frozen('browser-1'));
}

test('a database of version 1 with no room to migrate can still be exported', async ({ game, page }) => {
  await writeVersion1(game);
  // Chromium looks at a new quota only after a while, so the migration is aborted as a full disk would abort it.
  await page.addInitScript(() => {
    IDBObjectStore.prototype.createIndex = function () {
      const { transaction } = this;
      if (transaction.error) return;
      Object.defineProperty(transaction, 'error', { value: new DOMException('', 'QuotaExceededError') });
      queueMicrotask(() => transaction.abort());
    };
  });
  // A worker would be spared that, and would migrate the database.
  await page.route('**/*.worker*', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'export {' }),
  );
  await game.visit('./#/progress');
  await expect(page.getByRole('table', { name: 'History' })).toBeVisible();
  await game.button('Export').click();
  await expect(page.getByRole('main').getByRole('status')).toHaveText('Exported 3 games.');
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([{ name: 'demine', version: 1 }]);
});

for (const [version, open] of Object.entries({
  async 1(game) {
    await writeVersion1(game);
    await game.visit();
  },
  2: (game) => game.visitWithData(frozen('browser-2')),
})) {
  test(`a database of version ${version} opens whole`, async ({ game, page }) => {
    await open(game);
    await resume(game);
    expect(await game.picture()).toEqual(['1F##', '12##', '##?#']);
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    await game.goTo('progress');
    await page.getByLabel('Level', { exact: true }).selectOption({ label: 'Beginner' });
    await expect(page.getByRole('table', { name: 'Your best times on this device' })).toContainText('李雷');
    await expect(game.button(/^Best with no flags 1\.534 s/)).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
    const recordings = await game.table('recordings');
    expect(recordings.filter(([, { packedEvents }]) => !packedEvents)).toEqual([]);
  });
}
