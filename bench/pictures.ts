// Draws the app's icons and the README's screenshots from the game itself: `npm run pictures`.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { findChromium } from '../scripts/browsers.js';
import { LEVELS } from '../src/engine/board.js';
import { layoutOf } from '../src/engine/layout.js';
import { deal } from '../src/index.js';
import { Driver } from '../tests/browser/driver.js';
import { serve } from '../tests/server/server-process.js';
import { clicksToWin } from '../tests/support/clicks-to-win.js';
import { Terminal } from '../tests/terminal/tmux.js';
import { pageOf } from './ansi-to-html.js';

const browser = await chromium.launch({ executablePath: findChromium() });

// Platforms cut an icon to their own shape, so these have no rounded corners.
const icon = readFileSync('src/web/public/icon.svg', 'utf8').replace(/ rx="\d+"/, '');
for (const side of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  await page.setContent(`<body style="margin: 0; display: grid">${icon}`);
  await page.screenshot({ path: `src/web/public/icon-${side}.png` });
}

const { address, stop } = await serve();
const page = await browser.newPage({ viewport: { width: 1000, height: 740 }, deviceScaleFactor: 1.5 });
const game = new Driver(page);
const board = LEVELS.expert;
const start = 7 * board.width + 9;
const mines = deal(board, start, { seed: 'picture' });
const explored = (cell: number): boolean => Math.hypot((cell % board.width) - 6, cell / board.width - 7) < 12;
await game.deal(board, mines, { sound: false }, address);
const at = await game.locate(board);
const moves = [...clicksToWin(board, layoutOf(board, mines), start), ...mines].filter(explored);
for (const cell of moves) {
  await page.mouse.click(at(cell).x, at(cell).y, {
    button: mines.includes(cell) ? 'right' : 'left',
    delay: 200,
  });
}
await page.screenshot({ path: 'docs/screenshot.png', clip: { x: 0, y: 0, width: 1000, height: 616 } });

const fatal = mines.find((cell) => !explored(cell)) ?? 0;
await page.mouse.click(at(fatal).x, at(fatal).y);
await game.button('Review').click();
await page.locator('.timeline .mark').last().click();
await page.setViewportSize({ width: 1200, height: 640 });
await page.waitForTimeout(1000);
await page.screenshot({ path: 'docs/review.png' });
await page.setViewportSize({ width: 1000, height: 740 });

await game.deal({ width: 8, height: 4, mines: 5 }, [2, 7, 9, 12, 14], { sound: false }, address);
await game.click(4, 1);
for (let presses = 0; presses < 3; presses++) await page.keyboard.press('h', { delay: 400 });
await page.screenshot({ path: 'docs/hint.png', clip: { x: 200, y: 120, width: 600, height: 484 } });

const home = mkdtempSync(join(tmpdir(), 'demine-picture-'));
const terminal = new Terminal({ DEMINE_HOME: home });
const rows = Array.from(layoutOf(board, mines), (mine) => (mine ? '*' : '.')).join('');
writeFileSync(join(home, 'layout'), rows.replace(/.{30}/g, '$&\n'));
terminal.run(`demine --layout ${home}/layout`);
await terminal.sees('Row 8');
for (const cell of moves) {
  const walk = `${'k'.repeat(16)}${'h'.repeat(30)}${'j'.repeat(cell / board.width)}${'l'.repeat(cell % board.width)}`;
  terminal.type(walk + (mines.includes(cell) ? 'f' : ' '));
  await page.waitForTimeout(200);
}
await page.goto('about:blank');
await page.setContent(pageOf(terminal.styledScreen()));
await page.locator('body').screenshot({ path: 'docs/terminal.png' });
terminal.close();
rmSync(home, { recursive: true, maxRetries: 5 });
await browser.close();
stop();
