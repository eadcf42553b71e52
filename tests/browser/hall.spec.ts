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

const playingAs = ({ page }, name) => page.getByRole('heading', { name: `Playing as ${name}` });
const field = ({ page }, name = 'Your name') => page.getByRole('textbox', { name, exact: true });
const OFFER = 'Join the public hall of fame';

async function joinWith(game, label, text) {
  await field(game, label).fill(text);
  await field(game, label).press('Enter');
}

async function member(newDevice, name) {
  const game = await newDevice();
  await game.button(OFFER).click();
  await joinWith(game, 'Your name', name);
  await expect(game.page.getByText(`You have joined as ${name}`)).toBeVisible();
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
    await expect(bo.page.getByRole('alert')).toContainText('That name is taken');
    await joinWith(bo, 'Your name', '小波');
    await expect(playingAs(bo, '小波')).toBeVisible();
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
    await expect(bo.page.getByRole('main')).toContainText(/Beginner · Won.*<i>Zoë<\/i>/s);

    await ada.goTo('compete');
    await ada.button('Show key').click();
    const phone = await newDevice();
    await phone.goTo('compete');
    await phone.button('I have a key').click();
    await joinWith(phone, 'Key', ` ${await ada.page.getByLabel('Key', { exact: true }).inputValue()} `);
    await phone.button('Delete').click();
    await phone.button('Delete my name and games').click();
    await expect(table(phone).locator('tbody tr')).toHaveText([/^1小波/]);

    await ada.goTo('play');
    await ada.goTo('compete');
    await expect(ada.button('Join')).toBeVisible();
    await ada.goTo('progress');
    await expect(ada.page.getByRole('table', { name: 'Your best times on this device' })).toContainText(name);
  },
);

hallTest(
  'a player who closes the dialog while a slow server is answering is told of having joined',
  async ({ newDevice }) => {
    const game = await newDevice();
    const request = new Promise((resolve) => game.page.route('**/api/player', resolve, { times: 1 }));
    await game.button(OFFER).click();
    await joinWith(game, 'Your name', 'Ada');
    const route = await request;
    await game.button('Cancel').press('Enter');
    await expect(game.page.getByRole('dialog')).toHaveCount(0);
    await route.continue();
    await expect(game.page.getByRole('alert')).toContainText('You have joined as Ada');
  },
);

hallTest(
  'the offer says that it is public, keeps the board still, and is declined once',
  async ({ newDevice }) => {
    const game = await newDevice();
    const { page } = game;
    await page.setViewportSize({ width: 360, height: 640 });
    await game.visit();
    const place = await game.centreOf(1, 1);
    await game.button(OFFER).click();
    await expect(field(game)).toHaveAccessibleDescription(/is public/);
    await field(game).fill('Secret');
    await game.button('Cancel').press('Enter');
    await game.button('No thanks').click();
    await expect(game.button(OFFER)).toBeHidden();
    expect(await game.centreOf(1, 1)).toEqual(place);
    await expect.poll(() => game.table('settings')).toContainEqual(['declinedHall', true]);
    expect(JSON.stringify(await game.table('settings'))).not.toContain('Secret');
    await game.visit();
    await expect(game.button(OFFER)).toBeHidden();
    await game.goTo('compete');
    await expect(game.button('Join')).toBeInViewport();
  },
);

hallTest(
  'a win before joining says so, and the next one counts under the one name',
  async ({ hall, newDevice }) => {
    const game = await newDevice();
    await game.click(5, 5);
    await win(game, hall);
    await expect(result(game)).toContainText(/New best on this device.*have not joined the shared hall/);
    await expect(game.page.locator('.result-text').getByRole('button')).toHaveText(['Add your name']);
    await game.button('Add your name').click();
    await joinWith(game, 'Your name', 'Ada');
    await expect(result(game)).toContainText(/Saved as Ada.*Your next win counts/);
    await game.face.click();
    await game.click(5, 5);
    await win(game, hall);
    await expect(result(game)).toContainText(/Saved as Ada.*Shared hall of fame: you are no\. 1/);
    await game.page.reload();
    await game.button('See the shared hall of fame').click();
    await game.button('Change name').click();
    await joinWith(game, 'Your name', 'Ada L');
    await expect(table(game).locator('tbody tr')).toHaveText([/^1Ada L/]);
    await expect.poll(() => game.table('settings')).toContainEqual(['name', 'Ada L']);
  },
);

hallTest(
  'a ranking shows one reply at a time, keeps its place, and recovers by itself',
  async ({ newDevice }) => {
    const game = await newDevice();
    const { page } = game;
    const server = { pages: 3, isDown: false, gate: null };
    await page.route('**/api/**', async (route) => {
      const query = new URL(route.request().url()).searchParams;
      if (server.isDown) return route.abort();
      if (!query.has('page')) return route.continue();
      const { pages, gate } = server;
      const number = Math.min(Number(query.get('page')), pages);
      const name = `${query.get('period')} ${number}`;
      const lines = [{ rank: number * 20 - 19, name, time: 9000, date: 0, game: 'some-game' }];
      await gate;
      return route.fulfill({ json: { page: number, pages, lines, me: null } });
    });
    const shown = page.locator('.ranking-page');
    await game.goTo('compete');
    await expect(shown).toContainText(/Page 1 of 3.*all 1/);

    let release = () => {};
    server.gate = new Promise((resolve) => (release = resolve));
    await Promise.all([page.waitForRequest(/page=2/), game.button('Next page').click()]);
    await expect(shown).toHaveAttribute('aria-busy', 'true');
    await expect(shown).toContainText(/Page 1 of 3.*all 1/);
    server.gate = null;
    await game.button('This week').click();
    await expect(shown).toContainText(/Page 1 of 3.*week 1/);
    await Promise.all([page.waitForResponse(/period=all&page=2/), release()]);
    await game.button('Next page').click();
    await expect(shown).toContainText(/Page 2 of 3.*week 2/);
    await page.reload();
    await expect(shown).toContainText(/Page 2 of 3.*week 2/);

    server.pages = 2;
    await game.button('Next page').click();
    await expect(shown).toContainText(/Page 2 of 2.*week 2/);
    await expect(shown).toHaveAttribute('aria-busy', 'false');

    server.isDown = true;
    await game.button('Previous page').click();
    await joinWith(game, 'Your name', 'Ada');
    await expect(page.getByRole('alert')).toHaveText([/did not answer/, /could not be read.*did not answer/]);
    await expect(game.button('Try again')).toBeVisible();
    await expect(shown).toBeHidden();
    server.isDown = false;
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect(shown).toContainText(/Page 1 of 2.*week 1/);
    await expect(page.getByRole('alert')).toHaveCount(0);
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
  await expect(playingAs(first, 'Ada')).toBeVisible();
  await expect(playingAs(first, 'Ada')).toBeFocused();
  await second.page.bringToFront();
  await expect(playingAs(second, 'Ada')).toBeVisible();
  await second.goTo('play');
  await second.click(5, 5);
  await expect(second.page.locator('.status-line')).toContainText('counts in the shared hall of fame');

  await second.goTo('compete');
  await second.button('Sign out').click();
  await first.button('This week').click();
  await second.button('Forget the key').click();
  await expect(first.button('Join')).toBeVisible();
  await expect(first.button('All time')).toHaveAttribute('aria-pressed', 'true');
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
  await game.openMenu();
  await game.button('Give up').click();
  await expect.poll(() => game.table('summaries')).toHaveLength(1);
  await other.goTo('analyse');
  await other.button('Review the last game').click();
  await expect(other.page.getByText('Ada')).toBeVisible();

  await game.goTo('compete');
  await game.button('Show key').click();
  const key = await page.getByLabel('Key', { exact: true }).inputValue();
  expect(await clipboard()).toBe('shopping');
  await game.button('Copy').click();
  await expect.poll(clipboard).toBe(key);

  await game.button('Sign out').click();
  await page.getByRole('switch', { name: 'Also delete the games on this device' }).click();
  await game.button('Forget the key').click();
  await expect(page.getByText('You have signed out.')).toBeVisible();
  await expect(field(game)).toHaveValue('');
  await expect.poll(clipboard).toBe('');
  const tables = await Promise.all(['settings', 'summaries', 'recordings'].map((name) => game.table(name)));
  expect([JSON.stringify(tables[0]), ...tables.slice(1)]).toEqual([
    expect.not.stringMatching(`Ada|${key}`),
    [],
    [],
  ]);
  await expect(other.page.getByText('Ada')).toBeHidden();
  await other.goTo('compete');
  await expect(field(other)).toHaveValue('');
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
