/**
 * The web game against a real server with a shared hall of fame. The test moves the clocks of both, so nothing depends
 * on real time.
 */
import { mkdirSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { startTestServer } from '../server/test-server.js';
import { shortestTime } from '../server/winning.js';
import { clicksToWin } from '../support/clicks-to-win.js';
import { Driver } from './driver.js';
import { BEGINNER, test } from './fixtures.js';
import { advanceClock, installClock, runOutTimer } from './page-clock.js';

/** Each test has a hall of fame of its own. Its devices expect failed requests, which the `game` fixture does not. */
const hallTest = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  hall: async ({}, use, { outputDir }) => {
    mkdirSync(outputDir, { recursive: true });
    const hall = await startTestServer(`${outputDir}/hall.db`);
    await use(hall);
    await hall.stop();
  },
  newDevice: async ({ browser, hall }, use) => {
    const contexts = [];
    await use(async () => {
      // An animation would never end on a clock that stands still.
      const context = await browser.newContext({ baseURL: hall.address, reducedMotion: 'reduce' });
      contexts.push(context);
      await installClock(context);
      const game = new Driver(await context.newPage());
      game.page.on('pageerror', (error) => expect.soft(error).toBeUndefined());
      await game.visit();
      return game;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
  baseURL: ({ hall }, use) => use(hall.address),
});

const table = ({ page }) => page.getByRole('table', { name: 'Shared hall of fame' });
const result = ({ page }) => page.locator('.result');

async function joinWith(game, label, text) {
  await game.page.getByRole('dialog').getByLabel(label, { exact: true }).fill(text);
  await game.button('Join').click();
}

async function member(newDevice, name) {
  const game = await newDevice();
  await game.goTo('compete');
  await joinWith(game, 'Your name', name);
  await expect(game.page.locator('summary')).toHaveText(`Playing as ${name}`);
  await game.page.keyboard.press('Escape');
  return game;
}

/** Wins a Beginner game whose middle cell has been opened, in the shortest time that a server believes of a person. */
async function win(game, hall) {
  const clicks = clicksToWin(BEGINNER, (await game.saved()).layout, 40);
  const time = shortestTime(clicks.length);
  hall.clock.now += time;
  await advanceClock(game.page, time);
  await game.clickCells(BEGINNER, clicks.slice(1));
}

hallTest(
  'two players join, win, see each other, watch a replay, move to another device and leave',
  async ({ hall, newDevice }) => {
    const name = '<i>Zoë</i>';
    const ada = await member(newDevice, name);
    await ada.click(5, 5);
    await expect(ada.page.locator('.status-line')).toContainText('counts in the shared hall of fame');
    await win(ada, hall);
    await expect(result(ada)).toContainText('you are no. 1, and no. 1 this week');

    const bo = await newDevice();
    await bo.goTo('compete');
    await joinWith(bo, 'Your name', name.toUpperCase().normalize('NFD'));
    await expect(bo.page.locator('.form-status')).toContainText('That name is taken');
    await joinWith(bo, 'Your name', '小波');
    await expect(bo.page.locator('summary')).toHaveText('Playing as 小波');
    await bo.visit();
    await bo.click(5, 5);
    await win(bo, hall);
    await expect(result(bo)).toContainText(/you are no\. [12]/);

    await bo.goTo('compete');
    await bo.button('This week').click();
    await expect(table(bo).locator('tbody tr')).toHaveCount(2);
    await expect(table(bo).locator('[aria-current=true]')).toContainText('小波');
    expect((await new AxeBuilder({ page: bo.page }).analyze()).violations).toEqual([]);
    await table(bo).getByRole('row').filter({ hasText: name }).getByRole('button').click();
    await expect(bo.page.locator('.board-screen')).toContainText(/Beginner · Won.*<i>Zoë<\/i>/s);

    await ada.goTo('compete');
    await ada.page.locator('summary').click();
    await ada.button('Show key').click();
    const phone = await newDevice();
    await phone.goTo('compete');
    await phone.button('I have a key').click();
    await joinWith(phone, 'Key', ` ${await ada.page.getByLabel('Key', { exact: true }).inputValue()} `);
    await phone.page.locator('summary').click();
    await phone.button('Delete').click();
    await phone.button('Delete my name and games').click();
    await expect(table(phone).locator('tbody tr')).toHaveText([/^1小波/]);

    await ada.page.keyboard.press('Escape');
    await ada.goTo('compete');
    await expect(ada.button('Join')).toBeVisible();
    await expect(ada.page.getByRole('table', { name: 'Hall of fame', exact: true })).toBeVisible();
  },
);

hallTest('a name that is chosen or given up in one tab holds in another', async ({ newDevice }) => {
  const first = await newDevice();
  const second = new Driver(await first.page.context().newPage());
  await second.visit();
  await second.goTo('compete');
  await expect(second.button('Join')).toBeVisible();
  await first.page.bringToFront();
  await first.goTo('compete');
  await joinWith(first, 'Your name', 'Ada');
  await expect(first.page.locator('summary')).toHaveText('Playing as Ada');
  await expect(first.page.locator('summary')).toBeFocused();
  await second.page.bringToFront();
  await expect(second.page.locator('summary')).toHaveText('Playing as Ada');
  await second.page.keyboard.press('Escape');
  await second.click(5, 5);
  await expect(second.page.locator('.status-line')).toContainText('counts in the shared hall of fame');

  await second.goTo('compete');
  await second.page.locator('summary').click();
  await second.button('Sign out').click();
  await second.button('Forget the key').click();
  await expect(first.button('Join')).toBeVisible();
});

hallTest('signing out leaves no name, no key and, if asked, no games', async ({ newDevice }) => {
  const game = await member(newDevice, 'Ada');
  const { page } = game;
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => navigator.clipboard.writeText('shopping'));
  const other = new Driver(await page.context().newPage());
  await other.visit();
  await page.bringToFront();
  await game.click(5, 5);
  await game.openPicker();
  await game.button('Give up').click();

  await game.goTo('compete');
  await page.locator('summary').click();
  await game.button('Show key').click();
  const key = await page.getByLabel('Key', { exact: true }).inputValue();
  expect(await clipboard()).toBe('shopping');
  await game.button('Copy').click();
  await expect.poll(clipboard).toBe(key);

  await game.button('Sign out').click();
  await page.getByRole('switch', { name: 'Also delete the games on this device' }).click();
  await game.button('Forget the key').click();
  await expect(page.getByText('No games on this board in this mode yet.')).toBeVisible();
  await expect(page.getByRole('dialog').getByLabel('Your name')).toHaveValue('');
  await expect.poll(clipboard).toBe('');
  const tables = await Promise.all(['settings', 'summaries', 'recordings'].map((name) => game.table(name)));
  expect([JSON.stringify(tables[0]), ...tables.slice(1)]).toEqual([
    expect.not.stringMatching(`Ada|${key}`),
    [],
    [],
  ]);
  await other.goTo('compete');
  await expect(other.page.getByRole('dialog').getByLabel('Your name')).toHaveValue('');
});

hallTest(
  'a name that the host restores signs the player in again, who is told both times',
  async ({ hall, newDevice }) => {
    const game = await member(newDevice, 'Ada');
    const { client } = hall;
    const { secret } = Object.fromEntries(await game.table('settings')).halls[client.address];
    await client.leave(secret);
    await game.goTo('compete');
    await expect(game.page.getByText('If the host restores its name')).toBeVisible();
    await client.join(secret, 'Ada');
    await game.visit();
    await expect(game.page.getByRole('alert')).toContainText('The server knows the name Ada');
    await game.click(5, 5);
    await expect(game.page.locator('.status-line')).toContainText('counts in the shared hall of fame');
  },
);

hallTest(
  'with a server that is slow or down the game is dealt here, and says so',
  async ({ hall, newDevice }) => {
    const game = await member(newDevice, 'Ada');
    await game.page.route('**/api/games', () => {});
    await Promise.all([game.click(5, 5), runOutTimer(game.page, 500)]);
    await win(game, hall);
    await expect(result(game)).toContainText(
      /You won.*counts only on this device. The server did not answer/,
    );

    await game.page.unrouteAll();
    await hall.stop();
    await game.face.click();
    await game.click(5, 5);
    await expect(game.page.locator('.status-line')).toContainText('counts only on this device');
  },
);

hallTest(
  'a win whose answer is lost is sent again, and one that arrives late stays local',
  async ({ hall, newDevice }) => {
    const game = await member(newDevice, 'Ada');
    const lose = async (route) => {
      await route.fetch();
      await route.abort();
    };
    await game.page.route('**/api/games/*', lose, { times: 1 });
    await game.click(5, 5);
    await win(game, hall);
    // The game waits this long before it sends a win again.
    await runOutTimer(game.page, 300);
    await expect(result(game)).toContainText('you are no. 1');

    await game.page.route('**/api/games/*', (route) => {
      hall.clock.now += 3200;
      return route.continue();
    });
    await game.face.click();
    await game.click(5, 5);
    await win(game, hall);
    await expect(result(game)).toContainText(
      'This win stays on this device. It reached the server too late.',
    );
  },
);
