import { expect } from '@playwright/test';
import { makeLink } from '../../src/formats/native/link.js';
import { drawn } from '../support/boards.js';
import { BEGINNER, EASY_MINES, test, winQuickly } from './fixtures.js';

const GAME_TITLE = 'Demine · Minesweeper';
const BOARD_LINK = `./#${makeLink({ kind: 'board', ...drawn('.*.', '...'), start: 0 })}`;

/** Each screen that needs no data: its address, its name, and some text that only it shows. */
const SCREENS = [
  ['#/game', 'Game', 'House rules'],
  ['#/coach', 'Coach', 'In this game'],
  ['#/progress', 'Records', 'Back up or move'],
  ['#/settings', 'Settings', 'Look and sound'],
  ['#/learn', 'Help', 'Numbers count mines'],
  ['#/about', 'About', 'No ads'],
  ['#/learn/quiz', 'Quiz', 'Is the marked cell'],
  ['#/analyse', 'Analysis board', 'Paint on the board'],
];

async function expectScreen({ page }, address) {
  const [, name, text] = SCREENS.find((screen) => screen[0] === address);
  await expect(page.getByRole('dialog')).toContainText(text);
  await expect(page).toHaveURL(`./${address}`);
  await expect(page).toHaveTitle(`${name} · ${GAME_TITLE}`);
}

async function expectGame({ page }) {
  await expect(page).toHaveURL('./');
  await expect(page).toHaveTitle(GAME_TITLE);
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('grid')).toBeVisible();
}

/** The tab began on a blank page, so that is where Back leads if the game has left no entries behind. */
async function expectBackToLeave({ page }) {
  await page.goBack();
  await expect(page).toHaveURL('about:blank');
}

for (const [address] of SCREENS) {
  test(`${address} opens directly, outlives a reload, and closes to the game`, async ({ game, page }) => {
    await game.visit(`./${address}`);
    await expectScreen(game, address);
    await page.reload();
    await expectScreen(game, address);
    await game.button('Close').click();
    await expectGame(game);
    await expectBackToLeave(game);
  });
}

test('an address that is typed over the game keeps its entry, so even an immediate reload finds it', async ({
  game,
  page,
}) => {
  await game.visit();
  await expectGame(game);
  const hashAtOnce = await page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener('popstate', () => resolve(location.hash));
        location.hash = '#/settings';
      }),
  );
  expect(hashAtOnce).toBe('#/settings');
  await page.reload();
  await expectScreen(game, '#/settings');
  await page.goBack();
  await expectGame(game);
  await expectBackToLeave(game);
});

test('one Back closes whatever the menu led to, and Forward opens it again', async ({ game, page }) => {
  await game.visit();
  await game.openMenu('about');
  await expectScreen(game, '#/about');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await expectScreen(game, '#/coach');
  await game.button(/^Quiz/).click();
  await expectScreen(game, '#/learn/quiz');
  await page.goBack();
  await expectGame(game);
  await page.goForward();
  await expectScreen(game, '#/learn/quiz');
  await game.button('Close').click();
  await expectGame(game);
  await expectBackToLeave(game);
});

test('addresses that are typed pile up no entries, and an unknown one leads to the game', async ({
  game,
  page,
}) => {
  await game.visit('./#/nowhere');
  await expectGame(game);
  for (const address of ['#/settings', '#/analyse']) {
    await page.goto(`./${address}`);
    await expectScreen(game, address);
  }
  await page.goto('./#/nowhere');
  await expectGame(game);
  await page.goto('./#/learn');
  await expectScreen(game, '#/learn');
  await page.goBack();
  await expectGame(game);
  await expectBackToLeave(game);
});

test('a replay has an address, which without its data leads to the game', async ({ game, page }) => {
  await game.visit('./#/analyse/replay');
  await expectGame(game);
  await winQuickly(game);
  await game.button('Review').click();
  await expect(page).toHaveURL('./#/analyse/replay');
  await expect(page).toHaveTitle(/^Beginner · Won/);
  await page.reload();
  await expectGame(game);
  await page.goForward();
  await expectGame(game);
});

test('a link starts its board once, and leaves the address', async ({ game, page }) => {
  await game.visit(BOARD_LINK);
  await expect(game.cell(1, 1)).toHaveAccessibleName(/safe start/);
  await expectGame(game);
  await page.goto('./#daily');
  await expect(page.locator('.status-line')).toContainText('The daily board');
  await expectGame(game);
  await expectBackToLeave(game);
});

test('a link during a game is offered on a screen, which an unreadable link leaves open', async ({
  game,
  page,
}) => {
  await game.deal(BEGINNER, EASY_MINES);
  await game.click(5, 5);
  await page.goto(BOARD_LINK);
  await expect(game.button('Play this board')).toBeVisible();
  await page.goto('./#r1!');
  await expect(page.getByRole('dialog')).toContainText('Cannot open the link');
  await expect(page).toHaveURL('./#/offer');
  await page.goBack();
  await expectGame(game);
  await expect(game.button('Beginner: change level')).toBeVisible();
});

test('a screen fetches no other screen, and says so if its own code fails to load', async ({
  game,
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await game.visit('./#/learn/quiz');
  await expectScreen(game, '#/learn/quiz');
  expect(fetched.filter((url) => /assets\/(analysis|replay|drawer|records)-/.test(url))).toEqual([]);

  // A failed request would be logged as an error, so the script arrives and then fails to run.
  await page.route('**/assets/about-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: '(' }),
  );
  await page.goto('./#/about');
  await expect(page.getByRole('alert')).toContainText('That could not be loaded');
  await expectGame(game);
});
