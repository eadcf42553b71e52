/**
 * Benchmarks the built web game in Chromium: the size of the first screen's scripts, and the main thread's work for
 * clicks, for the first open of a huge board, and for panning and zooming.
 */
import { gzipSync } from 'node:zlib';
import { type Browser, chromium, type Page, type Response } from '@playwright/test';
import { findChromium } from '../scripts/browsers.js';
import { type Board, LEVELS, makeBoard } from '../src/engine/board.js';
import { minesOf } from '../src/engine/layout.js';
import { COUNTERS } from '../src/play/settings/settings.js';
import { Driver, type Point } from '../tests/browser/driver.js';
import { serve } from '../tests/server/server-process.js';
import { clicksToWin } from '../tests/support/clicks-to-win.js';
import { heading, median, quantile, report } from './report.js';
import { workPerInput } from './trace.js';

const HUGE: Board = { width: 1000, height: 1000, mines: 100_000 };
const VIEWPORT = { width: 1440, height: 900 };
const MIDDLE = { x: 720, y: 400 };
const FRAME_MS = 16;
const BUTTON_EVENTS = ['mousedown', 'mouseup'];

/** The pause between inputs. It is long enough for a frame to follow each one, as when a person plays. */
const PAUSE_MS = 40;

/** Opens a new page with a game on this board. */
type OpenGame = (board: Board) => Promise<Driver>;

async function click(page: Page, { x, y }: Point, button: 'left' | 'right'): Promise<void> {
  await page.mouse.move(x, y);
  await page.waitForTimeout(PAUSE_MS / 2);
  await page.mouse.click(x, y, { button, delay: PAUSE_MS });
  await page.waitForTimeout(PAUSE_MS);
}

async function gzippedKilobytes(scripts: Response[]): Promise<number> {
  const bodies = await Promise.all(scripts.map((script) => script.body()));
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
}

/**
 * Counts every script that a first visit requests before its first click, and then those that the click sets off.
 * The later ones are held back until the click is answered, so the first figure cannot leave out one that it needs.
 */
async function benchFirstLoad(browser: Browser, baseURL: string): Promise<void> {
  const page = await browser.newPage({ baseURL, serviceWorkers: 'block' });
  const scripts: Response[] = [];
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script') scripts.push(response);
  });
  const game = new Driver(page);
  await Promise.all([page.waitForEvent('worker'), game.visit()]);
  await page.waitForLoadState('networkidle');
  const first = scripts.splice(0);

  const answered = game
    .cell(5, 5)
    .and(page.getByRole('gridcell', { name: /empty/ }))
    .waitFor();
  await page.route('**/*.js', (route) => answered.then(() => route.continue()));
  await game.click(5, 5);
  await answered;
  await page.locator('.panel-content > .stack:not(:has(.daily-slot))').waitFor({ state: 'attached' });

  heading('JavaScript of a first visit, gzipped');
  report(
    'requested before the first click, and enough to answer it',
    await gzippedKilobytes(first),
    'kB',
    70,
  );
  report('fetched in the background after that click', await gzippedKilobytes(scripts), 'kB');
  await page.close();
}

/** Measures the browser's own cost: the same clicks on a page that only fills a square of a canvas. */
async function measureBareCanvas(browser: Browser): Promise<number[]> {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.setContent(`<canvas width="1440" height="700"></canvas><script>
    const context = document.querySelector('canvas').getContext('2d');
    onmousedown = onmouseup = ({ x, y }) => requestAnimationFrame(() => context.fillRect(x, y, 40, 40));
  </script>`);
  const work = await workPerInput(page, BUTTON_EVENTS, async () => {
    for (let x = 100; x < 1100; x += 10) await click(page, { x, y: 100 }, 'left');
  });
  await page.close();
  return work;
}

async function benchExpertGames(open: OpenGame, bareCanvas: number[]): Promise<void> {
  const game = await open(LEVELS.expert);
  const { page } = game;
  const start = 200;
  const pointOf = await game.locate(LEVELS.expert);
  const work: number[] = [];
  for (let round = 0; round < 2; round++) {
    work.push(...(await workPerInput(page, BUTTON_EVENTS, () => click(page, pointOf(start), 'left'))));
    const { board, layout } = await game.saved();
    const safe = clicksToWin(board, layout, start).slice(1);
    const flagged = minesOf(layout).slice(0, 50);
    const play = async (): Promise<void> => {
      for (const cell of flagged) await click(page, pointOf(cell), 'right');
      for (const cell of safe) await click(page, pointOf(cell), 'left');
    };
    work.push(...(await workPerInput(page, BUTTON_EVENTS, play)));
    await page.getByRole('heading', { name: 'You won!' }).waitFor();
    await game.face.click();
  }
  heading(`Input to drawn board: ${work.length} presses and releases, in two whole Expert games`);
  report('median', median(work), 'ms');
  report('p99', quantile(work, 0.99), 'ms', 4);
  report('worst', quantile(work, 1), 'ms');
  report('median, against a page with a bare canvas', median(work) / median(bareCanvas), 'x');
  await page.close();
}

async function benchFirstOpens(open: OpenGame): Promise<void> {
  const work: number[] = [];
  for (let round = 0; round < 10; round++) {
    const { page } = await open(HUGE);
    work.push(...(await workPerInput(page, ['mouseup'], () => click(page, MIDDLE, 'left'))));
    await page.close();
  }
  heading(`The first open on ${makeBoard(HUGE)}, dealt, saved and drawn, in ${work.length} fresh pages`);
  report('median', median(work), 'ms');
  report('worst', quantile(work, 1), 'ms', 150);
}

/** The mean work for a step of panning and of zooming, near the smallest cell size. */
async function measurePanAndZoom(open: OpenGame, board: Board): Promise<{ pan: number; zoom: number }> {
  const { page } = await open(board);
  await click(page, MIDDLE, 'left');
  for (let press = 0; press < 8; press++) await page.keyboard.press('-');
  const turnWheel = async (): Promise<number> => {
    const work = await workPerInput(page, ['wheel'], async () => {
      for (let step = 0; step < 30; step++) {
        await page.mouse.wheel(0, step % 2 ? 10 : -10);
        await page.waitForTimeout(PAUSE_MS * 2);
      }
    });
    return work.reduce((sum, one) => sum + one) / work.length;
  };
  const pan = await turnWheel();
  await page.keyboard.down('Control');
  const zoom = await turnWheel();
  await page.close();
  return { pan, zoom };
}

/** The work for each notch of the wheel that changes the cells' size, from the largest to the smallest and back. */
async function measureZoomSweep(open: OpenGame, board: Board): Promise<number[]> {
  const { page } = await open(board);
  await click(page, MIDDLE, 'left');
  for (let press = 0; press < 8; press++) await page.keyboard.press('+');
  await page.keyboard.down('Control');
  const cellSize = async () => (await page.getByRole('gridcell').first().boundingBox())?.width;
  const changed: boolean[] = [];
  const work = await workPerInput(page, ['wheel'], async () => {
    for (const turn of [20, -20]) {
      do {
        const before = await cellSize();
        await page.mouse.wheel(0, turn);
        await page.waitForTimeout(PAUSE_MS * 2);
        changed.push((await cellSize()) !== before);
      } while (changed.at(-1));
    }
  });
  await page.close();
  return work.filter((_, notch) => changed[notch]);
}

export async function benchWeb(): Promise<void> {
  const { address: baseURL, stop } = await serve();
  const browser = await chromium.launch({ executablePath: findChromium() });
  const open: OpenGame = async (board) => {
    const game = new Driver(await browser.newPage({ baseURL, viewport: VIEWPORT, serviceWorkers: 'block' }));
    await game.visitWithData({
      settings: [
        ['board', board],
        ['mode', 'modern'],
        ['counters', COUNTERS],
        ['liveCounters', true],
      ],
    });
    return game;
  };
  try {
    await benchFirstLoad(browser, baseURL);
    await benchExpertGames(open, await measureBareCanvas(browser));
    await benchFirstOpens(open);
    const small = await measurePanAndZoom(open, { width: 200, height: 200, mines: 4000 });
    const huge = await measurePanAndZoom(open, HUGE);
    heading('A frame with the window full of the smallest cells, mean');
    for (const what of ['pan', 'zoom'] as const) {
      report(`${what} on 1000x1000`, huge[what], 'ms', FRAME_MS);
      report(`${what} on 1000x1000, against 200x200`, huge[what] / small[what], 'x');
    }
    heading('A frame of zooming through every cell size');
    for (const board of [LEVELS.expert, HUGE]) {
      const work = await measureZoomSweep(open, board);
      report(`${makeBoard(board)}, median`, median(work), 'ms');
      report(`${makeBoard(board)}, worst`, quantile(work, 1), 'ms', FRAME_MS);
    }
  } finally {
    await browser.close();
    await stop();
  }
}
