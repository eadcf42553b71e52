import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { makeLink, parseLink } from '../../src/formats/native/link.js';
import { drawn } from '../support/boards.js';
import { Driver } from './driver.js';
import { test, winQuickly } from './fixtures.js';

async function newTab({ page }, address = './') {
  const tab = new Driver(await page.context().newPage());
  await tab.visit(address);
  return tab;
}

async function giveUpOne(game) {
  await game.click(5, 5);
  await game.openMenu();
  await game.button('Give up').click();
  await expect(game.page.locator('.result')).toBeVisible();
}

/** Runs in the page. */
function answerPersist(granted) {
  window.asked = 0;
  navigator.storage.persisted = async () => granted && window.asked > 0;
  navigator.storage.persist = async () => ++window.asked > 0 && granted;
}

/** Runs in the page. */
function keepConnections() {
  const { open } = IDBFactory.prototype;
  window.connections = [];
  IDBFactory.prototype.open = function (...given) {
    const request = open.apply(this, given);
    request.addEventListener('success', () => window.connections.push(request.result));
    return request;
  };
}

const frozen = JSON.parse(readFileSync('tests/frozen/browser-1.json', 'utf8'));

/** Ten stored games, which are in no backup. */
function tenGames() {
  const copies = ([[, value]]) =>
    Array.from({ length: 10 }, (_, at) => [`g${at}`, { ...value, id: `g${at}` }]);
  return { summaries: copies(frozen.summaries), recordings: copies(frozen.recordings) };
}

test('the browser is asked to keep the records once there are any', async ({ game, page }) => {
  await page.addInitScript(answerPersist, true);
  await game.visit();
  await game.click(5, 5);
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await giveUpOne(game);
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(1);
});

test('where it will not, a backup is offered, at most once a week', async ({ game, page }) => {
  await page.addInitScript(answerPersist, false);
  await game.visitWithData(tenGames());
  await giveUpOne(game);
  await expect(page.getByRole('alert')).toContainText('11 games are in no backup');
  await game.button('New game').last().click();
  await giveUpOne(game);
  await game.goTo('progress');
  await expect(page.getByRole('table', { name: 'History' }).locator('tbody tr')).toHaveCount(2);
  await expect(page.getByRole('alert', { includeHidden: true })).toHaveCount(0);

  await page.clock.setFixedTime(Date.now() + 8 * 86_400_000);
  await page.evaluate(() => sessionStorage.clear());
  await game.visit();
  await giveUpOne(game);
  const [download] = await Promise.all([page.waitForEvent('download'), game.button('Back up now').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('"games":13}');
});

test('a connection that the browser has closed is opened again', async ({ game, page }) => {
  await page.addInitScript(keepConnections);
  await game.visit();
  await page.evaluate(() => window.connections[0].close());
  await giveUpOne(game);
  await expect.poll(() => game.table('summaries')).toHaveLength(1);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a running game outlives the clearing of the database', async ({ game, page, baseURL }) => {
  await game.visit();
  await game.click(5, 5);
  await game.saved();
  const devtools = await page.context().newCDPSession(page);
  const origin = new URL(baseURL).origin;
  await devtools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' });
  await game.openMenu();
  await game.button('Give up').click();
  await game.goTo('progress');
  await expect(page.getByRole('table', { name: 'History' })).toContainText('Gave up');
  expect(await game.table('summaries')).toHaveLength(1);
});

test('records that cannot be read are not shown as none', async ({ game, page }) => {
  await game.visitWithData(tenGames());
  await page.evaluate(() => {
    window.real = {
      getAll: IDBObjectStore.prototype.getAll,
      getAllKeys: IDBObjectStore.prototype.getAllKeys,
    };
    const fail = () => {
      throw new DOMException('Lost', 'UnknownError');
    };
    Object.assign(IDBObjectStore.prototype, { getAll: fail, getAllKeys: fail });
  });
  await game.goTo('progress');
  const screen = page.getByRole('main');
  await expect(screen.getByRole('alert')).toContainText('Your records could not be read.');
  await expect(screen).not.toContainText(/No games|No best times/);
  // Without its worker, an export has only the page's failing reads.
  await page.route('**/transfer.worker*', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'export {' }),
  );
  await game.button('Export').click();
  await expect(screen.getByRole('status')).toContainText('Nothing was exported');
  await page.evaluate(() => void Object.assign(IDBObjectStore.prototype, window.real));
  await game.button('Try again').click();
  await expect(screen.getByRole('alert')).toHaveCount(0);
});

test('keys and house rules that are changed in two tabs all hold', async ({ game }) => {
  await game.visit();
  const changes = [
    [game, 'Flag F', 'x', 'Cascade'],
    [await newTab(game), 'Hint H', 'y', 'Flag limit'],
  ];
  for (const [tab, action, key, rule] of changes) {
    await tab.page.bringToFront();
    await tab.goTo('settings');
    await tab.button(action).click();
    await tab.page.keyboard.press(key);
    await tab.goTo('play');
    await tab.openPicker();
    await tab.button(/^House rules/).click();
    await tab.page.getByRole('switch', { name: rule, exact: true }).click();
  }
  await expect
    .poll(async () => Object.fromEntries(await game.table('settings')))
    .toMatchObject({ keys: { mark: ['x'], hint: ['y'] }, rules: { cascade: true, flagLimit: true } });
});

test('an untouched link displaces no game, and the menu leads to every saved one', async ({ game, page }) => {
  await game.visit();
  await game.click(5, 5);
  await game.saved();
  const picture = await game.picture();
  const linked = await newTab(game, `./#${makeLink({ kind: 'board', ...drawn('.*.', '...'), start: 0 })}`);
  await expect(linked.cell(1, 1)).toHaveAccessibleName(/safe start/);
  await expect
    .poll(async () => (await game.table('journals')).filter(([[, at]]) => at === 0))
    .toHaveLength(2);
  const context = page.context();
  await Promise.all([page.close(), linked.page.close()]);

  const restarted = new Driver(await context.newPage());
  await restarted.visit();
  await restarted.page.locator('.board-cover').getByRole('button', { name: 'Resume' }).click();
  expect(await restarted.picture()).toEqual(picture);
  await restarted.openMenu();
  await restarted.button(/^3×2\/1 · Classic not begun/).click();
  await expect(restarted.cell(1, 1)).toHaveAccessibleName(/safe start/);
  await restarted.openMenu();
  await restarted.button(/^Beginner · No-guess \d/).click();
  await expect(restarted.page.locator('.board-cover')).toContainText('Paused');
});

test('a replay link shows its name, can leave it out, and never has one that was declined', async ({
  game,
  page,
}) => {
  const nameInLink = async () =>
    parseLink(await page.getByLabel('Link', { exact: true }).inputValue()).player;
  const share = async (answer) => {
    await winQuickly(game);
    await game.button('Add your name').click();
    await page.getByRole('textbox').fill('Ann Lee');
    await game.button(answer).click();
    await game.button('Review').click();
    await game.button('Share').click();
    await game.button('Link to replay').click();
  };
  await share('Cancel');
  expect(await nameInLink()).toBe('');
  await expect.poll(async () => JSON.stringify(await game.table('settings'))).not.toContain('Ann');

  await share('Only on this device');
  expect(await nameInLink()).toBe('Ann Lee');
  await page.getByRole('checkbox', { name: /show the name Ann Lee/ }).uncheck();
  await expect.poll(nameInLink).toBe('');
});

test('Progress shows the games of another tab when the player comes back to it', async ({
  game,
  page,
  context,
}) => {
  await game.visit('./#/progress');
  await expect(game.button('Play a game')).toBeVisible();
  const other = new Driver(await context.newPage());
  await winQuickly(other);
  await expect.poll(() => game.table('summaries')).toHaveLength(1);
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(page.getByText(/You have played|Win rate/)).toBeVisible();
});
