import { expect } from '@playwright/test';
import { makeLink } from '../../src/formats/native/link.js';
import { drawn } from '../support/boards.js';
import { BEGINNER, EASY_MINES, PHONE, test, winQuickly } from './fixtures.js';

const GAME_TITLE = 'Demine · Minesweeper';
const BOARD_LINK = `./#${makeLink({ kind: 'board', ...drawn('.*.', '...'), start: 0 })}`;

/** Each screen that needs no data: its address, and its name in the page's title. */
const TITLES = {
  '#/learn': 'Learn',
  '#/progress': 'Progress',
  '#/analyse': 'Analyse',
  '#/compete': 'Compete',
  '#/settings': 'Settings',
  '#/learn/quiz': 'Quiz · Learn',
};
const SECTIONS = ['Learn', 'Progress', 'Analyse', 'Compete', 'Settings'];

async function expectScreen({ page }, address) {
  await expect(page).toHaveURL(`./${address}`);
  await expect(page).toHaveTitle(`${TITLES[address]} · ${GAME_TITLE}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(TITLES[address].split(' · ')[0]);
}

async function expectGame({ page, face }) {
  await expect(page).toHaveURL('./');
  await expect(page).toHaveTitle(GAME_TITLE);
  await expect(face).toBeVisible();
}

/** The tab began on a blank page, so that is where Back leads if the game has left no entries behind. */
async function expectBackToLeave({ page }) {
  await page.goBack();
  await expect(page).toHaveURL('about:blank');
}

for (const address of Object.keys(TITLES)) {
  test(`${address} opens directly, and outlives a reload`, async ({ game, page }) => {
    await game.visit(`./${address}`);
    await expectScreen(game, address);
    await page.reload();
    await expectScreen(game, address);
    await expectBackToLeave(game);
  });
}

for (const width of [820, 1120, 1440]) {
  test(`on a window ${width} wide, each screen is one press from the board`, async ({ game, page }) => {
    await page.setViewportSize({ width, height: 700 });
    await game.visit();
    for (const name of SECTIONS) {
      const [link, counters] = [page.getByRole('link', { name }), page.locator('.counters')];
      const { x, width: linkWidth } = await link.boundingBox();
      expect(x + linkWidth).toBeLessThanOrEqual((await counters.boundingBox()).x);
      await link.click();
      await expectScreen(game, `#/${name.toLowerCase()}`);
      await expect(link).toHaveAttribute('aria-current', 'page');
      await page.goBack();
      await expectGame(game);
    }
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('each screen is two presses from the board, and one back', async ({ game, page }) => {
    await game.visit();
    for (const name of SECTIONS) {
      await game.button('Menu').click();
      await page.getByRole('link', { name }).click();
      await expectScreen(game, `#/${name.toLowerCase()}`);
      await game.button('Back').click();
      await expectGame(game);
    }
  });

  test('Back in the bar leads to the game from a screen that was opened directly', async ({ game }) => {
    await game.visit('./#/settings');
    await game.button('Back').click();
    await expectGame(game);
    await expectBackToLeave(game);
  });

  test('a reload and Back keep how far a screen was scrolled', async ({ game, page }) => {
    const scrolled = () => page.evaluate(() => scrollY);
    await game.visit('./#/settings');
    await page.mouse.wheel(0, 300);
    await expect.poll(scrolled).toBe(300);
    await game.goTo('learn');
    await expect.poll(scrolled).toBe(0);
    await page.goBack();
    await expect.poll(scrolled).toBe(300);
    await page.reload();
    await expect.poll(scrolled).toBe(300);
  });
});

test('Back and Forward go through the screens in the order visited', async ({ game, page }) => {
  await game.visit();
  await game.goTo('learn');
  await game.goTo('learn');
  await game.button('Start the quiz').click();
  await expectScreen(game, '#/learn/quiz');
  await page.keyboard.press('Escape');
  await expectScreen(game, '#/learn');
  await page.goForward();
  await expectScreen(game, '#/learn/quiz');
  await page.goto('./#/settings');
  await expectScreen(game, '#/settings');
  for (const address of ['#/learn/quiz', '#/learn']) {
    await page.goBack();
    await expectScreen(game, address);
  }
  await page.goBack();
  await expectGame(game);
  await expectBackToLeave(game);
});

test('an unknown address leads to the game, and one that lacks its data to its section', async ({ game }) => {
  await game.visit('./#/nowhere');
  await expectGame(game);
  await game.visit('./#/analyse/replay');
  await expectScreen(game, '#/analyse');
});

test('leaving a running game pauses it, and its keys do nothing elsewhere', async ({ game, page }) => {
  await game.deal(BEGINNER, EASY_MINES);
  await game.click(5, 5);
  const picture = await game.picture();
  await game.goTo('learn');
  await expect.poll(async () => (await game.saved()).events.at(-1).kind).toBe('pause');
  for (const key of ['n', 'p']) await page.keyboard.press(key);
  await page.goBack();
  await page.locator('.board-cover').getByRole('button', { name: 'Resume' }).press('Enter');
  expect(await game.picture()).toEqual(picture);
});

test('an open replay outlives a reload, Back and Forward', async ({ game, page }) => {
  const expectReplay = () => expect(page).toHaveTitle(/^Beginner · Won/);
  await winQuickly(game);
  await game.button('Review').click();
  await expectReplay();
  await page.reload();
  await expectReplay();
  await game.goTo('settings');
  await page.goBack();
  await expectReplay();
  await page.goBack();
  await expectGame(game);
  await page.goForward();
  await expectReplay();
});

test('a link starts its board once, and leaves the address', async ({ game }) => {
  await game.visit(BOARD_LINK);
  await expect(game.cell(1, 1)).toHaveAccessibleName(/safe start/);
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
  await expect(page.getByRole('alert')).toContainText('Cannot open the link');
  await expect(page).toHaveURL('./#/offer');
  await game.button('Cancel').click();
  await expectGame(game);
  await expect(game.button('Beginner, Modern: change level')).toBeVisible();
});

test('a screen fetches no other screen, and says so if its own code fails to load', async ({
  game,
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await game.visit('./#/learn/quiz');
  await expectScreen(game, '#/learn/quiz');
  expect(fetched.filter((url) => /assets\/(analysis|replay|picker|progress)-/.test(url))).toEqual([]);

  // A failed request would be logged as an error, so the script arrives and then fails to run.
  await page.route('**/assets/learn-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: '(' }),
  );
  await page.getByRole('link', { name: 'Learn' }).click();
  await expect(page.getByRole('alert')).toContainText('That could not be loaded');
  await expectScreen(game, '#/learn/quiz');
});
