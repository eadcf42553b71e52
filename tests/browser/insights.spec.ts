import { expect } from '@playwright/test';
import { finishedGame } from '../../src/play/history/finished-game.js';
import { Playback } from '../../src/replay/playback.js';
import { playGames, timeGames } from '../support/generators/made-up-players.js';
import { tablesOf } from '../support/made-up-games.js';
import { test } from './fixtures.js';

const toStored = ({ recording }) =>
  finishedGame({ recording, playback: new Playback(recording) }, { name: '', listed: true });

/** A player who is slow to move across the board, and who sometimes opens a provable mine. */
const GAMES = timeGames(playGames(60, { blunderRate: 0.12 }), { costs: { travel: 400 } }).map(toStored);
const WINS = GAMES.filter(({ summary }) => summary.result === 'won');

const findingsOf = (page) => page.getByRole('region', { name: 'What slows you down' });
const analysed = (page) => expect(findingsOf(page)).toHaveAttribute('aria-busy', 'false');

async function openProgress(game, games) {
  await game.visitWithData(tablesOf(games));
  await game.goTo('progress');
  await analysed(game.page);
}

/** The five causes of a split, and then their total. */
async function secondsIn(page) {
  const cells = page.getByLabel('Where the time goes').locator('th[scope=row] + td, dd');
  await expect(cells).toHaveCount(6);
  const seconds = (await cells.allTextContents()).map(Number.parseFloat);
  expect(seconds.slice(0, 5).reduce((sum, part) => sum + part)).toBeCloseTo(seconds[5], 5);
  return seconds;
}

test('the findings open moments of the player’s games, and Back returns from any of them', async ({
  game,
  page,
}) => {
  await openProgress(game, GAMES);
  const [time, loss] = [0, 1].map((at) => findingsOf(page).getByRole('listitem').nth(at));
  await expect(time).toContainText(/^Moving across the board costs you \d+ s a game/);
  await expect(loss).toContainText(
    `Opening a provable mine ended ${60 - WINS.length} of your last 60 games.`,
  );

  await loss.getByRole('button', { name: 'Show me' }).click();
  const comment = page.locator('.explanation');
  await expect(page.locator('.example-bar')).toContainText('Provable mine Example 1 of 5');
  await expect(comment).toContainText('Provable mine');
  await game.button('Next example').click();
  await expect(page.locator('.example-bar')).toContainText('Example 2 of 5');
  await page.reload();
  await expect(page.locator('.example-bar')).toContainText('Example 2 of 5');
  await expect(comment).toContainText('Provable mine');
  await page.goBack();
  await expect(time).toBeVisible();
});

test('the causes add up to the mean winning time, and in the viewer to the game’s time', async ({
  game,
  page,
}) => {
  await openProgress(game, GAMES);
  const times = WINS.map(({ summary }) => summary.time / 1000);
  expect((await secondsIn(page))[5]).toBeCloseTo(times.reduce((sum, time) => sum + time) / times.length, 0);
  await game.button(/^Best time/).click();
  await page.locator('[data-screen=replay]').waitFor();
  expect((await secondsIn(page))[5]).toBeCloseTo(Math.min(...times), 0);
});

test('with few games it says so, and the report follows a deletion', async ({ game, page }) => {
  await openProgress(game, WINS.slice(0, 3));
  await expect(findingsOf(page)).toContainText('Win 17 more games');
  await game
    .button(/^Delete the game/)
    .first()
    .press('Enter');
  await game.button('Delete').click();
  await expect(findingsOf(page)).toContainText('Win 18 more games');
  expect(await game.table('analyses')).toHaveLength(2);
});

test('a reload needs no worker, and a worker that cannot load can be tried again', async ({ game, page }) => {
  await game.visitWithData(tablesOf(WINS.slice(0, 3)));
  const breakWorker = () =>
    page.route('**/analysis.worker*', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: 'export {' }),
    );
  await breakWorker();
  await game.goTo('progress');
  await expect(findingsOf(page).getByRole('alert')).toContainText('could not be analysed');
  await page.unrouteAll();
  await game.button('Try again').click();
  await expect(findingsOf(page)).toContainText('Win 17 more games');
  await breakWorker();
  await page.reload();
  await expect(findingsOf(page)).toContainText('Win 17 more games');
  await analysed(page);
});
