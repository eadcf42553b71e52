/** Importing files, folders and zip files in the browser, and exporting and removing what was imported. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { zipSync } from 'fflate';
import { GAME, rawvf } from '../support/replay-files.js';
import { Driver } from './driver.js';
import { CORNER, test, winQuickly } from './fixtures.js';
import { expectInView } from './layout-checks.js';
import { drop, dropPaths } from './send-file.js';

const MARKUP = '<img src=x onerror=f()>';

/** Each `number` gives another game, which takes that many milliseconds longer. */
function replay(number, player = 'Ada') {
  const events = GAME.events.map(([time, ...rest]) => [time && time + number, ...rest]);
  return rawvf({ player, events });
}

const replays = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`${at}.rawvf`, replay(at)]));

const ARCHIVE = {
  'a.rawvf': replay(1),
  'old/b.rawvf': replay(2),
  'old/copy of b.rawvf': replay(2),
  'old/older/c.rawvf': replay(3, 'ADA'),
  'friends.zip': zipSync({ 'd.rawvf': replay(4, MARKUP) }),
  'cut.rawvf': replay(5).subarray(0, 60),
  'notes.txt': 'My best games',
};

function folderOf(files, name = 'replays') {
  const folder = test.info().outputPath(name);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

const zipOf = (files) => ({
  name: 'replays.zip',
  mimeType: 'application/zip',
  buffer: Buffer.from(zipSync(files)),
});
const card = ({ page }) => page.locator('.transfer');
const status = (game) => card(game).getByRole('status');
const confirm = (game) => card(game).locator('.primary').press('Enter');
const storedGames = async (game) => (await game.table('summaries')).length;

async function pick(game, kind, files) {
  await game.button('Import').press('Enter');
  const [chooser] = await Promise.all([
    game.page.waitForEvent('filechooser'),
    game.button(kind).press('Enter'),
  ]);
  await chooser.setFiles(files);
}

/** Runs in a page. Once the first games are stored, it keeps every other writer waiting until `release` is called. */
async function holdAfterFirstBatch() {
  const opening = indexedDB.open('demine');
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  let isReleased = false;
  const look = (table = opening.result.transaction('recordings', 'readwrite').objectStore('recordings')) => {
    table.count().onsuccess = ({ target }) => {
      window.held = target.result;
      if (!isReleased) look(target.result > 0 ? table : undefined);
    };
  };
  window.release = () => (isReleased = true);
  look();
}

/** Starts an import of 450 games, and holds it in the middle. Resolves to a function that lets it go on. */
async function importHalfway(game) {
  const holder = new Driver(await game.page.context().newPage());
  await holder.visit();
  await game.visit('./#/progress');
  await pick(game, /^Files/, zipOf(replays(450)));
  await game.button('Import 450 games').waitFor();
  await holder.page.evaluate(holdAfterFirstBatch);
  await confirm(game);
  await holder.page.waitForFunction(() => window.held > 0);
  return () => holder.page.evaluate(() => window.release());
}

test('a dropped folder is imported under the chosen names, once, and can be removed', async ({
  game,
  page,
}) => {
  await game.dealRows(CORNER);
  await game.click(1, 1);
  const running = await game.saved();
  const folder = folderOf(ARCHIVE);
  await dropPaths(game, [folder]);

  await expect(status(game)).toHaveText('Which of these names are yours?');
  await expect(page.getByRole('checkbox', { name: 'Ada 4 games' })).toBeChecked();
  await expect(page.getByRole('checkbox', { name: `${MARKUP} 1 game` })).not.toBeChecked();
  await game.button('2 spellings').press('Enter');
  await page.getByRole('checkbox', { name: 'ADA 1 game', exact: true }).press('Space');
  await expect(page.getByRole('checkbox', { name: 'Ada 4 games' })).toBeChecked({ indeterminate: true });
  expect((await new AxeBuilder({ page }).include('.transfer').analyze()).violations).toEqual([]);
  expect(await storedGames(game)).toBe(0);

  await game.button('Import 3 games').press('Enter');
  await expect(status(game)).toHaveText(
    'Added 2 games. 1 was here already. Skipped 2 games under other names. Could not read 1 file. ' +
      'Passed over 1 file that is not a game.',
  );
  await expect(card(game)).toBeFocused();
  await expect(card(game).getByRole('listitem')).toContainText([
    'replays/cut.rawvf: The RAWVF file is damaged',
  ]);
  await expect(page.getByRole('combobox', { name: 'Level' }).locator(':checked')).toContainText('5×3');

  await pick(game, /^A folder/, folder);
  await page.getByRole('checkbox', { name: /^All \d+ names/ }).press('Space');
  await confirm(game);
  await expect(status(game)).toContainText('Added 2 games. 3 were here already.');

  const removeFirst = game.button(/^Remove the import/).last();
  await expect(game.button(/^Remove the import/)).toHaveCount(2);
  await removeFirst.press('Enter');
  await game.button('Cancel').press('Enter');
  expect(await storedGames(game)).toBe(4);
  await removeFirst.press('Enter');
  await game.button('Delete 2 games').press('Enter');
  await expect(status(game)).toHaveText('Deleted 2 games.');
  await expect(game.button(/^Remove the import/)).toHaveCount(1);
  expect((await game.table('summaries')).map(([, { name }]) => name).sort()).toEqual([MARKUP, 'ADA']);
  expect(await game.saved()).toMatchObject({ id: running.id, layout: running.layout });
});

test('one dropped replay opens in the viewer, which adds it when asked', async ({ game, page }) => {
  await game.visit();
  await drop(game, 'game.rawvf', String(replay(1)));
  await game.button('Add to my games').waitFor();
  expect(await storedGames(game)).toBe(0);
  await game.button('Add to my games').press('Enter');
  await expect(game.button('In your games')).toBeFocused();
  await page.reload();
  await expect(game.button('In your games')).toBeDisabled();
  expect(await game.table('summaries')).toMatchObject([[expect.any(String), { name: 'Ada', time: 1501 }]]);
});

test('several files, a zip file and a history each start an import, from Analyse too', async ({
  game,
  page,
}) => {
  const folder = folderOf({ ...replays(2), 'more.zip': zipSync(replays(3)) });
  await game.visit('./#/analyse');
  await dropPaths(game, [join(folder, '0.rawvf'), join(folder, '1.rawvf')]);
  await game.button('Import 2 games').waitFor();
  await dropPaths(game, [join(folder, 'more.zip')]);
  await expect(card(game).getByRole('alert')).toContainText('Those files were not read.');
  await game.button('Cancel').press('Enter');
  await expect(card(game)).toHaveText('The import was cancelled, and nothing was added.');

  await game.goTo('analyse');
  await dropPaths(game, [join(folder, 'more.zip')]);
  await game.button('Import 3 games').dblclick();
  await expect(status(game)).toHaveText('Added 3 games.');
  const [download] = await Promise.all([page.waitForEvent('download'), game.button('Export').press('Enter')]);
  await game.goTo('analyse');
  await dropPaths(game, [await download.path()]);
  await expect(status(game)).toHaveText('Added 0 games. 3 were here already.');
});

test('an import goes on behind another screen, and another tab waits for it', async ({
  game,
  page,
  context,
}) => {
  const other = new Driver(await context.newPage());
  await other.visit('./#/progress');
  await pick(other, /^Files/, zipOf(replays(451)));
  const release = await importHalfway(game);
  await confirm(other);
  await expect(status(other)).toHaveText('Waiting for an import in another tab');
  await game.goTo('learn');
  await release();
  await expect(page.getByRole('alert')).toHaveText('The import has ended. Its report is in Progress.');
  await game.goTo('progress');
  await expect(status(game)).toHaveText('Added 450 games.');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(status(other)).toHaveText('Added 1 game. 450 were here already.');
});

test('a cancelled import says how many games it had added', async ({ game }) => {
  const release = await importHalfway(game);
  await game.button('Cancel').press('Enter');
  await expect(status(game)).toHaveText('Stopping');
  await release();
  await expect(status(game)).toContainText('Stopped before the end.');
  const added = await storedGames(game);
  expect(added).toBeLessThan(450);
  await expect(status(game)).toContainText(`Added ${added} games.`);
});

test('after a reload the page says what became of the import, and a second one adds the rest', async ({
  game,
  page,
}) => {
  const release = await importHalfway(game);
  await page.reload();
  await release();
  await expect(status(game)).toContainText('An import did not finish.');
  const kept = await storedGames(game);
  await expect(page.locator('.import-list')).toContainText(`${kept} games`);

  await pick(game, /^Files/, zipOf(replays(450)));
  await game.button('Import 450 games').waitFor();
  await page.reload();
  await expect(status(game)).toContainText('The page was reloaded before the import began');
  await pick(game, /^Files/, zipOf(replays(450)));
  await confirm(game);
  await expect(status(game)).toHaveText(`Added ${450 - kept} games. ${kept} were here already.`);
  await page.reload();
  await page.locator('.import-list').waitFor();
  await expect(status(game)).toBeEmpty();
});

test('with storage full, an import says so, and the games in memory are exported', async ({
  game,
  page,
  baseURL,
}) => {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: new URL(baseURL).origin, quotaSize: 1 });
  await game.visit();
  await game.click(5, 5);
  await game.face.press('Enter');
  await game.goTo('progress');
  await pick(game, /^Files/, zipOf(replays(2)));
  await confirm(game);
  await expect(status(game)).toContainText('Storage is full.');
  const [download] = await Promise.all([page.waitForEvent('download'), game.button('Export').press('Enter')]);
  expect(await storedGames(game)).toBe(0);
  expect(
    readFileSync(await download.path(), 'utf8')
      .trim()
      .split('\n'),
  ).toHaveLength(2);
});

test('a browser that cannot store imports nothing, and says so', async ({ game, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await game.visit('./#/progress');
  await pick(game, /^Files/, zipOf(replays(2)));
  await expect(status(game)).toContainText('this browser does not let Demine store games');
});

test('if the worker cannot load, an import says so and an export still works', async ({ page }) => {
  // The `game` fixture would take the failed requests for errors.
  const game = new Driver(page);
  await winQuickly(game);
  await game.goTo('progress');
  await page.route('**/transfer.worker*', (route) => route.abort());
  await pick(game, /^Files/, zipOf(replays(2)));
  await expect(status(game)).toContainText('Nothing was imported');
  await game.button('Export').press('Enter');
  await expect(status(game)).toHaveText('Exported 1 game.');
});

test.describe('on a small phone, in Chinese', () => {
  test.use({ viewport: { width: 360, height: 640 }, locale: 'zh-CN', serviceWorkers: 'allow' });

  test('many long names leave the buttons in view, and the import works offline', async ({
    game,
    page,
    context,
  }) => {
    await game.visit();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    const names = Array.from({ length: 30 }, (_, at) => [
      `${at}.rawvf`,
      replay(at, `${at}${'W'.repeat(30)}`),
    ]);
    await dropPaths(game, [folderOf(Object.fromEntries(names))]);
    await expectInView(card(game), game.button('导入 1 局'), game.button('取消'));
    await game.button('显示更多名字').press('Enter');
    await expect(card(game).getByRole('listitem')).toHaveCount(30);
    await confirm(game);
    await expect(status(game)).toHaveText('已添加 1 局。跳过了 29 局其他名字的录像。');
  });
});
