import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { networkAddresses } from '../../src/server/network-addresses.js';
import { serve } from '../server/server-process.js';
import { BEGINNER, EASY_MINES, PHONE } from './fixtures.js';
import { expectInView, rememberPlaces, WINDOWS } from './layout-checks.js';
import { pressTwice } from './press-twice.js';
import { Device, test } from './room.js';

const DESKTOP = { viewport: { width: 1280, height: 800 } };
const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

/** Reads the page's QR code from a screenshot, as a phone's camera would. */
async function scan({ page }) {
  const { data, width, height } = PNG.sync.read(await page.locator('.qr-code').screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

async function expectAccessible({ page }) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
}

async function createContest(teacher, address, choices = {}) {
  const { page } = teacher;
  await page.goto(`${address}#/compete`);
  await teacher.button('New contest').click();
  await page.getByRole('textbox', { name: 'Your name' }).fill('Ms Lee');
  await page.keyboard.press('Enter');
  await page.getByLabel('Contest name').fill('<b>Friday</b> cup');
  for (const [name, label] of Object.entries(choices))
    await page.getByRole('combobox', { name }).selectOption({ label });
  await teacher.button('Create the contest').press('Enter');
  await expect(page.getByRole('heading', { name: '<b>Friday</b> cup' })).toBeVisible();
}

/** Presses a button by its key, so that the guard against double taps never takes it for the second half of one. */
async function confirm({ page }, opener, action = opener) {
  await page.getByRole('button', { name: opener, exact: true }).press('Enter');
  await page.getByRole('dialog').getByRole('button', { name: action, exact: true }).press('Enter');
}

/** The server refuses a win that is faster than a person could play, so its clock is moved on first. */
async function win(room, player, seconds) {
  const { board, safe } = await player.attempt();
  room.skip(seconds * 1000);
  await player.clickCells(board, safe);
  await expect(player.message).toContainText('Board cleared!');
}

test('a room races over plain HTTP, with reloads, an outage and mines, and then sees the results', async ({
  room,
}) => {
  test.slow();
  const [teacher, projector] = [
    await room.device(DESKTOP),
    await room.device({ viewport: { width: 1280, height: 720 } }),
  ];
  await createContest(teacher, room.address, { Boards: '2' });
  const link = await teacher.page.getByRole('textbox', { name: 'The contest’s link' }).inputValue();
  expect(link).toMatch(new RegExp(`^${room.address}#/compete/\\w{8}$`));
  expect(await teacher.page.evaluate(() => isSecureContext)).toBe(false);
  await projector.page.goto(
    await teacher.page.getByRole('link', { name: 'Open the projector page' }).evaluate(({ href }) => href),
  );
  expect([await scan(teacher), await scan(projector)]).toEqual([link, link]);

  // Ada has an ordinary game under way.
  const [ada, bob, cy] = [await room.device(), await room.device(SMALL_PHONE), await room.device(DESKTOP)];
  await ada.deal(BEGINNER, EASY_MINES, {}, room.address);
  await ada.click(5, 5);
  const ordinary = await ada.picture();
  const names = ['Ada', '=1+1', '<i>王</i>'];
  for (const [at, player] of [ada, bob, cy].entries()) {
    await player.join(link, names[at]);
    await expect(
      player.page.getByRole('status').filter({ hasText: `You are in, ${names[at]}.` }),
    ).toBeVisible();
  }
  await expect(teacher.page.locator('.lobby li')).toHaveText(names);
  await expect(projector.page.locator('.fitted-list li')).toHaveText(names);
  await expect(ada.button('Start now')).toBeHidden();
  await teacher.button('Start now').click();

  // Ada hits a mine and reloads.
  const first = await ada.begin();
  await ada.clickCells(BEGINNER, first.mines.slice(0, 1));
  await expect(ada.message).toHaveText('1 mine hit: +10 s');
  const before = await ada.picture();
  room.skip(20_000);
  await ada.page.reload();
  await expect(ada.message).toHaveText('1 mine hit: +10 s');
  expect([await ada.picture(), (await ada.attempt()).id]).toEqual([before, first.id]);
  await expect(ada.page.getByRole('timer', { name: /\b[3-5]\d\b/ })).toBeVisible();
  await expect(projector.page.locator('.racer', { hasText: 'Ada' }).getByRole('img')).toHaveAccessibleName(
    /^board 1: \d+%$/,
  );
  await win(room, ada, 0);
  await expect(ada.message).toContainText('with 10 s for mines');

  // Bob finishes his board with no connection.
  await bob.begin();
  await bob.page.context().setOffline(true);
  await expect(bob.message).toContainText('No connection');
  await win(room, bob, 0);
  await expect(bob.message).toContainText('will be sent when the server answers');
  room.skip(100_000);
  await bob.page.context().setOffline(false);
  await expect(bob.message).toContainText(/Counted: 1\d\d\.\d+ s\. That is the server’s time/);

  // Ada wins her second board, and Cy is still on his first at the end.
  await ada.button('Next board').press('Enter');
  await ada.begin();
  await win(room, ada, 10);
  await expect(ada.message).toContainText('Counted');
  await cy.begin();
  await expect(projector.page.locator('.racer bdi')).toHaveText(names);
  await expect(projector.page.locator('.racer').last().getByRole('img')).toHaveAccessibleName(
    /board 1: [1-9]/,
  );
  await expect(projector.page.locator('canvas, [role=grid], button, input')).toHaveCount(0);
  await confirm(teacher, 'End now');
  await expect(cy.message).toContainText('Board 1 counts as far as the server had seen it');
  await expect(projector.page.locator('.podium bdi')).toHaveText(names);

  const downloading = teacher.page.waitForEvent('download');
  await teacher.button('Export the results as CSV').click();
  const rows = readFileSync(await (await downloading).path(), 'utf8')
    .trim()
    .split('\r\n');
  expect(rows.slice(1).map((row) => row.split(',', 3).join())).toEqual([
    '1,Ada,2',
    "2,'=1+1,1",
    '3,<i>王</i>,0',
  ]);
  await teacher.button('Ada').click();
  await teacher.button('Watch board 2').press('Enter');
  await expect(teacher.page.getByRole('heading', { level: 1 })).toContainText('Beginner · Won');

  // Bob's game and the winner's start from the same picture, and end on one too.
  await bob.page
    .getByRole('button', { name: /^No\. 2 of 3/ })
    .or(bob.button('See the standings'))
    .last()
    .press('Enter');
  await bob.button('Beside the winner').press('Enter');
  await expect(bob.page.locator('figcaption bdi')).toHaveText(['=1+1', 'Ada']);
  await bob.page.getByRole('slider').press('End');
  await expect(bob.page.locator('figcaption')).toContainText([/Won/, /Won.*1 mine hit/]);
  await bob.page.reload();
  await expect(bob.page.locator('figcaption')).toContainText([/Won/, /Won/]);
  const both = await bob.picture();
  expect(both.slice(9)).toEqual(both.slice(0, 9));

  await ada.page.goto(`${room.address}#/progress`);
  await expect(ada.page.locator('.history tbody tr')).toContainText(['contest game', 'contest game']);
  await ada.goTo('play');
  await ada.button('Resume').last().press('Enter');
  await expect.poll(() => ada.picture()).toEqual(ordinary);
  expect(
    (await room.server.client.ranking({ level: 'beginner', mode: 'no-guess' }, 'all', 1)).value.lines,
  ).toEqual([]);
});

test('the organiser extends, closes the lobby, removes a player and deletes the contest', async ({
  room,
}) => {
  const [teacher, ada, late] = [await room.device(SMALL_PHONE), await room.device(), await room.device()];
  await createContest(teacher, room.address, {
    Opens: 'At once',
    Lasts: '5 minutes',
    'A mine': 'Ends the board',
  });
  const link = teacher.page.url();
  await ada.join(link, 'Ada');
  const { mines } = await ada.begin();
  await ada.clickCells(BEGINNER, mines.slice(0, 1));
  await expect(ada.message).toContainText(/You hit a mine Counted/);

  await confirm(teacher, 'Extend', 'By 15 minutes');
  await expect(ada.page.locator('.countdown')).toHaveText(/Time left (19|18):/);
  await teacher.page.getByRole('switch').press('Space');
  await expect(teacher.page.getByRole('switch')).toBeChecked();
  await late.page.goto(link);
  await expect(late.page.getByText('The organiser has closed the lobby')).toBeVisible();
  await expect(late.button('Join')).toBeHidden();
  await expectAccessible(teacher);

  await confirm(teacher, 'Remove Ada', 'Remove');
  await expect(ada.page.getByText('The organiser has removed you')).toBeVisible();
  await expect(teacher.page.getByText('Nobody has joined yet.')).toBeVisible();

  await confirm(teacher, 'End now');
  await confirm(teacher, 'Delete the contest');
  await expect(teacher.button('New contest')).toBeVisible();
  await late.page.reload();
  await expect(late.page.getByRole('alert')).toContainText('There is no such contest');
});

test('a slow server keeps the board covered, and a second tab takes the attempt over', async ({ room }) => {
  const contest = await room.contest();
  const ada = await room.device(SMALL_PHONE);
  await ada.join(contest.link, 'Ada');
  const held = new Promise((resolve) => ada.page.route('**/contests/*/games', resolve, { times: 1 }));
  const beginning = ada.begin();
  const request = await held;
  await expect(ada.message).toHaveText('Fetching the board…');
  expect((await ada.picture()).join('')).toMatch(/^#*S#*$/);
  await request.abort();
  const { id, safe } = await beginning;

  const tab = new Device(await ada.page.context().newPage());
  await tab.page.goto(contest.link);
  await tab.button('Give up').waitFor();
  expect([(await tab.attempt()).id, await tab.picture()]).toEqual([id, await ada.picture()]);
  await ada.clickCells(BEGINNER, safe.slice(0, 1));
  await expect(ada.message).toContainText('being played in another window');
  await pressTwice(ada, ada.button('Continue here'), {
    input: 'touch',
    meanwhile: () => ada.button('Give up').waitFor(),
  });
  await expect(ada.button('Open')).toHaveAttribute('aria-pressed', 'true');
  await confirm(ada, 'Give up', 'Give up this board');
  await expect(ada.message).toContainText('You gave up this board Counted');
  await ada.button('See the standings').press('Enter');
  await expect(ada.page.getByText('You have played every board.')).toBeVisible();
  await ada.goTo('compete');
  await ada.button('Copy the board’s link').press('Enter');
  await expect(ada.page.getByRole('alert')).toContainText('opens once its contest is over');
});

test('a result that was left unsent goes from any screen after a reload', async ({ room }) => {
  const contest = await room.contest();
  const ada = await room.device();
  await ada.join(contest.link, 'Ada');
  await ada.begin();
  await ada.page.route('**/api/games/*', (route) => route.abort());
  await win(room, ada, 30);
  await expect(ada.message).toContainText('will be sent');
  await expect.poll(async () => (await ada.table('summaries')).length).toBe(1);
  await ada.page.goto('about:blank');
  await ada.page.unrouteAll();
  expect((await contest.read()).standings[0].won).toBe(0);
  await ada.visit(room.address);
  await expect.poll(async () => (await contest.read()).standings[0].won).toBe(1);
});

test('a contest is played by keys alone, and a double tap on Next board begins nothing', async ({ room }) => {
  const contest = await room.contest({ boards: 3, penalty: undefined });
  const ada = await room.device({ ...DESKTOP, hasTouch: true });
  await ada.page.goto(`${room.address}#/compete`);
  await ada.page
    .getByRole('textbox', { name: 'Contest code' })
    .fill(contest.id.toUpperCase().replace(/..../, '$& '));
  await ada.page.keyboard.press('Enter');
  await ada.page.getByRole('heading', { name: 'Friday' }).waitFor();
  await ada.page.getByRole('textbox', { name: 'Your name' }).fill('Ada');
  await ada.page.keyboard.press('Enter');
  await ada.page.getByRole('gridcell', { name: /safe start/ }).press('Space');
  await ada.button('Give up').waitFor();
  const [mine] = (await ada.attempt()).mines;
  for (const key of ['p', 'h', 'F2']) await ada.page.keyboard.press(key);
  await expectAccessible(ada);
  await ada.cell(Math.floor(mine / 9) + 1, (mine % 9) + 1).press('Space');
  await expect(ada.button('Next board')).toBeFocused();
  await expect(ada.message).toContainText('Counted');

  const meanwhile = () => ada.page.getByRole('heading', { name: 'Board 2 of 3' }).waitFor();
  await pressTwice(ada, ada.button('Next board'), { input: 'touch', meanwhile });
  await expect(ada.button('Open')).toHaveAttribute('aria-pressed', 'true');
  await ada.page.goBack();
  await expect(ada.button('Play board 2')).toBeVisible();
  expect((await contest.read()).standings[0].percents.slice(1)).toEqual([null, null]);
});

test('a link that is mistyped still leads to its contest', async ({ room }) => {
  const { id } = await room.contest();
  const { page } = await room.device();
  for (const path of [
    `compete/${id}`,
    `/compete/${id}/`,
    `compete/${id}/projector`,
    `#compete/${id}`,
    `#/compete/${id}/projecter`,
    `#/compete/${id.toUpperCase()}。`,
  ]) {
    await page.goto('about:blank');
    await page.goto(room.address + path);
    await expect(page.getByRole('heading', { name: 'Friday' })).toBeVisible();
  }
});

test('the board stays in place and its controls in view, on every window', async ({ room }) => {
  const contest = await room.contest({ level: 'expert' });
  const ada = await room.device();
  await ada.join(contest.link, 'Ada');
  const grid = ada.page.locator('[role=grid]');
  await expect(ada.message).toContainText('ringed cell');
  const expectUnmoved = await rememberPlaces(grid);
  const { board, mines } = await ada.begin();
  await ada.clickCells(board, mines.slice(0, 1));
  await expect(ada.message).toContainText('1 mine hit');
  await expectUnmoved();
  for (const window of WINDOWS) {
    await ada.page.setViewportSize(window);
    await expectInView(
      ada.message,
      ada.page.locator('.countdown'),
      ada.page.locator('.tap-switch'),
      ada.page.locator('.counters'),
      ada.button('Give up'),
    );
  }
});

test('the projector fits a full contest without scrolling, in Chinese', async ({ room }) => {
  const contest = await room.contest({ boards: 10 });
  const { client } = room.server;
  const enter = async (at) => {
    const secret = `the-secret-of-player-${at}`;
    await client.join(secret, `选手 ${at}`);
    await client.enterContest(secret, contest.id);
  };
  await Promise.all(Array.from({ length: 250 }, (_, at) => enter(at)));
  const projector = await room.device({ viewport: { width: 1920, height: 1080 }, locale: 'zh-CN' });
  await projector.page.goto(`${contest.link}/projector`);
  const racers = projector.page.locator('.racer');
  await expect(racers).toHaveCount(250);
  await expect(projector.page.locator('.countdown')).toContainText('剩余时间');
  await expectInView(racers.first(), racers.last(), projector.page.locator('.qr-code'));
  await expectAccessible(projector);

  const phone = await room.device();
  await phone.page.goto(contest.link);
  await expect(phone.page.getByText('The contest is full')).toBeVisible();
  await phone.button('Show all 250').click();
  await expect(phone.page.locator('.standings tbody tr')).toHaveCount(250);
});

test('the form keeps its draft through a reload, and names what is wrong with it', async ({ room }) => {
  const teacher = await room.device(SMALL_PHONE);
  const { page } = teacher;
  await createContest(teacher, room.address);
  await page.goBack();
  await expect(teacher.button(/Friday.*Not started.*you organise it/)).toBeVisible();
  await teacher.button('New contest').click();
  await page.getByLabel('Contest name').fill('x'.repeat(61));
  await page.getByRole('combobox', { name: 'Lasts' }).selectOption({ label: 'Until a set time' });
  await page.reload();
  const expectProblem = async (text) => {
    await teacher.button('Create the contest').press('Enter');
    await expect(page.getByRole('alert')).toContainText(text);
    await expectInView(page.getByRole('alert'));
  };
  await expectProblem('Enter a whole date and time');
  await page.getByLabel('Closing time').fill('2020-01-01T10:00');
  await expectProblem('1 to 60 characters');
  await page.getByLabel('Contest name').fill('');
  await expectProblem('from five minutes to a week');
  await expectAccessible(teacher);
});

for (const host of ['127.0.0.1', '0.0.0.0'])
  test(`on the machine of a server at ${host}, the link is never a loopback address`, async ({ room }) => {
    const server = await serve(['--host', host]);
    try {
      const teacher = await room.device(DESKTOP);
      await createContest(teacher, server.address);
      const [address] = networkAddresses(host, Number(new URL(server.address).port));
      if (address) expect(await scan(teacher)).toBe(address + new URL(teacher.page.url()).hash);
      else await expect(teacher.page.getByRole('alert')).toContainText('demine serve --host 0.0.0.0');
      expect(await teacher.page.locator('.qr-code, .copyable').count()).toBe(address ? 2 : 0);
    } finally {
      await server.stop();
    }
  });
