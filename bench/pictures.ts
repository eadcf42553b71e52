/** `npm run pictures` draws the app's icons, and takes the manual's screenshots by playing the built game. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { chromium, type Page } from '@playwright/test';
import { findChromium } from '../scripts/browsers.js';
import { LEVELS } from '../src/engine/board.js';
import { layoutOf } from '../src/engine/layout.js';
import { deal } from '../src/index.js';
import { Driver } from '../tests/browser/driver.js';
import { serve } from '../tests/server/server-process.js';
import { clicksToWin } from '../tests/support/clicks-to-win.js';
import { playedRows } from '../tests/support/generators/played-rows.js';
import { Terminal } from '../tests/terminal/tmux.js';
import { ansiToHtml } from './ansi-to-html.js';
import { captureOverview, showLesson } from './pictures/overview.js';
import { SCHOOL_HOST, showRace } from './pictures/race.js';
import { drawScreenshot } from './vision/drawing/screenshot.js';

/** The browser and the terminal show the same Expert game, which is played within a circle on its left side. */
const BOARD = LEVELS.expert;
const START = 7 * BOARD.width + 9;
const MINES = deal(BOARD, START, { seed: 'picture' });
const LAYOUT = layoutOf(BOARD, MINES);
const isPlayed = (cell: number): boolean => Math.hypot((cell % BOARD.width) - 6, cell / BOARD.width - 7) < 12;
const MOVES = [...clicksToWin(BOARD, LAYOUT, START), ...MINES].filter(isPlayed);

/** Each move takes this long, so that the game's clock shows a believable time. */
const MOVE_MS = 200;

async function drawIcons(page: Page): Promise<void> {
  // Platforms cut an icon to their own shape, so these have no rounded corners.
  const icon = readFileSync('src/web/public/icon.svg', 'utf8').replace(/ rx="\d+"/, '');
  for (const side of [192, 512]) {
    await page.setViewportSize({ width: side, height: side });
    await page.setContent(`<body style="margin: 0; display: grid">${icon}`);
    await page.screenshot({ path: `src/web/public/icon-${side}.png` });
  }
}

async function captureGameAndReview(page: Page, address: string): Promise<void> {
  const game = new Driver(page);
  await game.deal(BOARD, MINES, { sound: false }, address);
  const pointOf = await game.locate(BOARD);
  for (const cell of MOVES) {
    const { x, y } = pointOf(cell);
    await page.mouse.click(x, y, { button: LAYOUT[cell] ? 'right' : 'left', delay: MOVE_MS });
  }
  await page.screenshot({ path: 'docs/screenshot.png', clip: { x: 0, y: 0, width: 1120, height: 660 } });

  await game.clickCells(BOARD, [MINES.find((cell) => !isPlayed(cell)) ?? 0]);
  await game.button('Review').click();
  await page.locator('.timeline .mark').last().click();
  await page.setViewportSize({ width: 1200, height: 640 });
  await setTimeout(1000);
  await page.screenshot({ path: 'docs/review.png' });
}

async function captureHint(page: Page, address: string): Promise<void> {
  const game = new Driver(page);
  await game.deal({ width: 8, height: 4, mines: 5 }, [2, 7, 9, 12, 14], { sound: false }, address);
  await game.click(4, 1);
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('h', { delay: 400 });
  await page.screenshot({ path: 'docs/hint.png', clip: { x: 260, y: 204, width: 600, height: 420 } });
}

async function captureLesson(page: Page, address: string): Promise<void> {
  await page.setViewportSize({ width: 360, height: 640 });
  await showLesson(page, address, 'en');
  await setTimeout(1000);
  await page.screenshot({ path: 'docs/lesson.png', clip: { x: 0, y: 0, width: 360, height: 520 } });
}

/** The other game is a made-up one. */
async function captureAnalysis(page: Page, address: string): Promise<void> {
  const rows = playedRows(LEVELS.beginner, 7, { flags: true });
  const { canvas } = drawScreenshot(rows, 'manual', { screen: { width: 900, height: 700 } });
  await page.setViewportSize({ width: 1200, height: 640 });
  await page.goto(`${address}#/analyse`);
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'game.png', mimeType: 'image/png', buffer: canvas.encodeSync('png') });
  await page.locator('.page-buttons').waitFor();
  await setTimeout(1000);
  await page.screenshot({ path: 'docs/analyse.png' });
}

async function captureProjector(page: Page, address: string): Promise<void> {
  await page.setViewportSize({ width: 1120, height: 630 });
  await showRace(page, address, { language: 'en', players: 16 });
  await page.screenshot({ path: 'docs/projector.png' });
}

async function captureTerminal(page: Page): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), 'demine-picture-'));
  const terminal = new Terminal({ DEMINE_HOME: home });
  const cells = Array.from(LAYOUT, (mine) => (mine ? '*' : '.')).join('');
  writeFileSync(join(home, 'layout'), cells.replace(/.{30}/g, '$&\n'));
  terminal.run(`demine --layout ${home}/layout`);
  await terminal.sees('Row 8');
  const toCorner = 'k'.repeat(BOARD.height) + 'h'.repeat(BOARD.width);
  for (const cell of MOVES) {
    const toCell = 'j'.repeat(cell / BOARD.width) + 'l'.repeat(cell % BOARD.width);
    terminal.type(toCorner + toCell + (LAYOUT[cell] ? 'f' : ' '));
    await setTimeout(MOVE_MS);
  }
  await page.setContent(ansiToHtml(terminal.styledScreen()));
  await page.locator('body').screenshot({ path: 'docs/terminal.png' });
  terminal.close();
  rmSync(home, { recursive: true, maxRetries: 5 });
}

const { address, stop } = await serve();
const browser = await chromium.launch({
  executablePath: findChromium(),
  args: [`--host-resolver-rules=MAP ${SCHOOL_HOST} 127.0.0.1`],
});
const newPage = (): Promise<Page> =>
  browser.newPage({ viewport: { width: 1120, height: 820 }, deviceScaleFactor: 1.5 });
try {
  await drawIcons(await browser.newPage());
  await captureGameAndReview(await newPage(), address);
  await captureHint(await newPage(), address);
  await captureLesson(await newPage(), address);
  await captureAnalysis(await newPage(), address);
  await captureProjector(await newPage(), address);
  for (const language of ['en', 'zh'] as const) await captureOverview(browser, address, language);
  await captureTerminal(await newPage());
} finally {
  await browser.close();
  await stop();
}
