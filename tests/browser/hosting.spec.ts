/** The built web game as it is hosted: under a sub-path, offline, through an update, on a LAN, and in Firefox. */
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { chromium, expect } from '@playwright/test';
import { Hono } from 'hono';
import puppeteer from 'puppeteer-core';
import { findChromium, findFirefox } from '../../scripts/browsers.js';
import { parseLink } from '../../src/formats/native/link.js';
import { clicksToWin } from '../support/clicks-to-win.js';
import { Driver, readTable, recordingIn } from './driver.js';
import { test } from './fixtures.js';
import { importAndAnalyse } from './other-engines.js';
import { Pupil } from './pupil.js';

/** The folder that the Pages workflow publishes. */
const [, SITE] = /path: (\S+)/.exec(readFileSync('.github/workflows/pages.yml', 'utf8'));

/** A plain static host, with a copy of the game under a sub-path and an empty page at the root. */
async function staticHost() {
  const root = test.info().outputPath('site');
  const folder = `${root}/games/demine`;
  cpSync(SITE, folder, { recursive: true });
  writeFileSync(`${root}/index.html`, '<link rel="icon" href="data:,">');
  const server = serve({
    fetch: new Hono().use(serveStatic({ root })).fetch,
    hostname: '127.0.0.1',
    port: 0,
  });
  await once(server, 'listening');
  const stop = () => server.close().closeAllConnections();
  return { folder, stop, address: `http://127.0.0.1:${server.address().port}/games/demine/` };
}

const untilServiceWorkerControls = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('it runs under a sub-path, asks nothing of anywhere else, and then works offline', async ({
    game,
    page,
    context,
  }) => {
    const host = await staticHost();
    const requests = [];
    context.on('request', (request) => requests.push(request.url()));
    await game.visit(host.address);
    await untilServiceWorkerControls(page);
    host.stop();

    await game.visit(`${host.address}?from=home-screen`);
    await game.click(5, 5);
    await expect(game.cell(5, 5)).toHaveAccessibleName(/empty/);
    await game.goTo('learn');
    const pupil = new Pupil(game);
    await pupil.press('1-2');
    await pupil.solve();
    expect(requests.filter((address) => !address.startsWith(host.address))).toEqual([]);
  });

  test('an update waits for the tab to close, and the game outlives it', async ({ game, page, context }) => {
    const host = await staticHost();
    await game.visit(host.address);
    await untilServiceWorkerControls(page);
    await game.click(5, 5);
    const picture = await game.picture();

    const edit = (file, from, to) => {
      const path = `${host.folder}/${file}`;
      writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));
    };
    edit('index.html', '<body>', '<body id="updated">');
    edit('sw.js', /(url:"index.html",revision:")/, '$1new');
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
      .toBe('installed');
    expect(await game.picture()).toEqual(picture);
    await expect(page.locator('#updated')).toHaveCount(0);

    await page.close();
    const next = new Driver(await context.newPage());
    // The host's root is outside the service worker's scope, so a page there does not hold the update back.
    await next.page.goto(new URL('/', host.address).href);
    const isUpdated = async (scope) => {
      const { waiting, active } = await navigator.serviceWorker.getRegistration(scope);
      return waiting === null && active.state === 'activated';
    };
    await expect.poll(() => next.page.evaluate(isUpdated, host.address)).toBe(true);
    await next.visit(host.address);
    await expect(next.page.locator('#updated')).toHaveCount(1);
    await next.button('Resume').last().click();
    expect(await next.picture()).toEqual(picture);
    host.stop();
  });
});

test('under a sub-path, every screen and a shared link load with nothing missing', async ({ game, page }) => {
  const host = await staticHost();
  const answers = [];
  page.on('response', (response) => answers.push([response.url(), response.status()]));
  await game.visit(`${host.address}index.html`);
  for (const screen of ['learn', 'progress', 'analyse', 'compete', 'settings']) await game.goTo(screen);
  await game.visit(
    host.address + readFileSync('tests/frozen/replay-1.link', 'utf8').trim().replace(/.*#/, '#'),
  );
  await expect(page.locator('[data-screen=replay] .timeline svg')).toBeVisible();
  expect(answers.filter(([address, status]) => !address.startsWith(host.address) || status >= 400)).toEqual(
    [],
  );
  host.stop();
});

test('a static host offers no hall of fame, logs no error, and has other ways to compete', async ({
  game,
  page,
}) => {
  const host = await staticHost();
  await game.visit(host.address);
  await expect(page.getByText('hall of fame')).toHaveCount(0);
  await game.click(5, 5);
  const { layout } = await game.saved();
  await game.openMenu();
  await game.button('Give up').click();
  await game.goTo('compete');
  await expect(page.getByText('This site has no shared hall of fame')).toBeVisible();
  await game.button('Copy the board’s link').click();
  expect(parseLink(await page.getByLabel('Link', { exact: true }).inputValue()).layout).toEqual(layout);
  await game.button('Play today’s board').click();
  await expect(page.getByRole('gridcell', { name: /safe start/ })).toBeVisible();
  host.stop();
});

test('Chromium finds it installable, and it plays over plain HTTP on a LAN', async ({ baseURL }) => {
  // Nothing is installable in a private window, so this needs a profile of its own.
  const context = await chromium.launchPersistentContext(test.info().outputPath('profile'), {
    executablePath: findChromium(),
    args: ['--host-resolver-rules=MAP demine.test 127.0.0.1'],
    serviceWorkers: 'allow',
  });
  const game = new Driver(await context.newPage());
  await game.visit(baseURL);
  const devtools = await context.newCDPSession(game.page);
  await expect
    .poll(() => devtools.send('Page.getInstallabilityErrors'))
    .toEqual({ installabilityErrors: [] });

  await game.visit(baseURL.replace('127.0.0.1', 'demine.test'));
  expect(await game.page.evaluate('isSecureContext')).toBe(false);
  await game.click(5, 5);
  expect((await game.saved()).start).toBe(40);
  await context.close();
});

test('a whole game is won in Firefox, and others are imported', async ({ baseURL }) => {
  const executablePath = findFirefox();
  if (!executablePath) console.warn('Skipping the game in Firefox: install it, or name it in FIREFOX_PATH.');
  test.skip(!executablePath, 'Firefox is not installed');
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
  try {
    const page = await browser.newPage();
    await page.goto(baseURL);
    await page.waitForSelector('[role=gridcell]');
    const cells = await page.$$('[role=gridcell]');
    await cells[0].click();
    const saved = async () => recordingIn(await page.evaluate(readTable, 'journals'));
    await expect.poll(saved).not.toBeNull();
    const { board, layout } = await saved();
    await cells[layout.indexOf(1)].click({ button: 'right' });
    await expect.poll(() => page.$eval('.counter', (counter) => counter.textContent)).toBe('9');
    for (const cell of clicksToWin(board, layout, 0).slice(1)) await cells[cell].click();
    await page.waitForSelector('.win-note');
    expect(await page.$eval('.result', (result) => result.dataset.result)).toBe('won');
    await page.screenshot({ path: test.info().outputPath('firefox.png') });
    await importAndAnalyse(page);
  } finally {
    await browser.close();
  }
});
