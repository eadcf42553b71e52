import { gzipSync } from 'node:zlib';
import { type Browser, chromium, type Page } from '@playwright/test';
import { findChromium } from '../scripts/browsers.js';
import { type Board, LEVELS, makeBoard } from '../src/engine/board.js';
import { minesOf } from '../src/engine/layout.js';
import { Driver } from '../tests/browser/driver.js';
import { serve } from '../tests/server/server-process.js';
import { clicksToWin } from '../tests/support/clicks-to-win.js';
import { heading, median, quantile, report } from './report.js';
import { workPerInput } from './trace.js';

const HUGE: Board = { width: 1000, height: 1000, mines: 100_000 };
const VIEWPORT = { width: 1440, height: 900 };
const MIDDLE = { x: 720, y: 400 };
const BUTTONS = ['mousedown', 'mouseup'];

/** Long enough for a frame to follow each input, as it does under a human hand. */
const BEAT_MS = 40;

type Open = (board: Board) => Promise<Driver>;

async function click(
  page: Page,
  { x, y }: { x: number; y: number },
  button: 'left' | 'right',
): Promise<void> {
  await page.mouse.move(x, y);
  await page.waitForTimeout(BEAT_MS / 2);
  await page.mouse.click(x, y, { button, delay: BEAT_MS });
  await page.waitForTimeout(BEAT_MS);
}

async function firstLoad(browser: Browser, baseURL: string): Promise<void> {
  const page = await browser.newPage({ baseURL, serviceWorkers: 'block' });
  const scripts: Promise<Buffer>[] = [];
  page.on(
    'response',
    (response) => response.request().resourceType() === 'script' && scripts.push(response.body()),
  );
  const game = new Driver(page);
  await game.visit();
  await game.click(5, 5);
  await game.saved();
  const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
  heading('First load');
  report('JavaScript fetched up to the first click, gzipped', bytes / 1000, 'kB', 60);
  await page.close();
}

/** What the browser spends by itself: the same clicks on a page that only fills a square of a canvas. */
async function blankPage(browser: Browser): Promise<number[]> {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.setContent(`<canvas width="1440" height="700"></canvas><script>
    const pen = document.querySelector('canvas').getContext('2d');
    onmousedown = onmouseup = ({ x, y }) => requestAnimationFrame(() => pen.fillRect(x, y, 40, 40));
  </script>`);
  const work = await workPerInput(page, BUTTONS, async () => {
    for (let x = 100; x < 1100; x += 10) await click(page, { x, y: 100 }, 'left');
  });
  await page.close();
  return work;
}

async function expertGames(open: Open, blank: number[]): Promise<void> {
  const game = await open(LEVELS.expert);
  const { page } = game;
  const at = await game.locate(LEVELS.expert);
  const work: number[] = [];
  for (let round = 0; round < 2; round++) {
    work.push(...(await workPerInput(page, BUTTONS, () => click(page, at(200), 'left'))));
    const { board, layout } = await game.saved();
    const [safe, flagged] = [clicksToWin(board, layout, 200).slice(1), minesOf(layout).slice(0, 50)];
    const play = async (): Promise<void> => {
      for (const cell of flagged) await click(page, at(cell), 'right');
      for (const cell of safe) await click(page, at(cell), 'left');
    };
    work.push(...(await workPerInput(page, BUTTONS, play)));
    await page.getByRole('heading', { name: 'You won!' }).waitFor();
    await game.face.click();
  }
  heading(`Input to drawn board: ${work.length} presses and releases, in two whole Expert games`);
  report('median', median(work), 'ms');
  report('p99', quantile(work, 0.99), 'ms', 4);
  report('worst', quantile(work, 1), 'ms');
  report('median, against a page with a bare canvas', median(work) / median(blank), 'x');
  await page.close();
}

async function firstOpens(open: Open): Promise<void> {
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
async function panAndZoom(open: Open, board: Board): Promise<number[]> {
  const { page } = await open(board);
  await click(page, MIDDLE, 'left');
  for (let press = 0; press < 8; press++) await page.keyboard.press('-');
  const wheel = (): Promise<number[]> =>
    workPerInput(page, ['wheel'], async () => {
      for (let step = 0; step < 30; step++) {
        await page.mouse.wheel(0, step % 2 ? 10 : -10);
        await page.waitForTimeout(BEAT_MS * 2);
      }
    });
  const pan = await wheel();
  await page.keyboard.down('Control');
  const zoom = await wheel();
  await page.close();
  return [pan, zoom].map((work) => work.reduce((sum, one) => sum + one) / work.length);
}

export async function benchWeb(): Promise<void> {
  const { address: baseURL, stop } = await serve();
  const browser = await chromium.launch({ executablePath: findChromium() });
  const open: Open = async (board) => {
    const game = new Driver(await browser.newPage({ baseURL, viewport: VIEWPORT, serviceWorkers: 'block' }));
    await game.plant({
      settings: [
        ['board', board],
        ['mode', 'modern'],
      ],
    });
    return game;
  };
  try {
    await firstLoad(browser, baseURL);
    await expertGames(open, await blankPage(browser));
    await firstOpens(open);
    const small = await panAndZoom(open, { width: 200, height: 200, mines: 4000 });
    const huge = await panAndZoom(open, HUGE);
    heading('A frame with the window full of the smallest cells, mean');
    for (const [at, what] of ['pan', 'zoom'].entries()) {
      report(`${what} on 1000x1000`, huge[at], 'ms');
      report(`${what} on 1000x1000, against 200x200`, huge[at] / small[at], 'x');
    }
  } finally {
    await browser.close();
    stop();
  }
}
