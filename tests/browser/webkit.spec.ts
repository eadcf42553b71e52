/** The web game in WebKit, the engine of Safari and of every browser on an iPhone. */
import { writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { findWebKit } from '../../scripts/browsers.js';
import { clicksToWin } from '../support/clicks-to-win.js';
import { readTable, recordingIn } from './driver.js';
import { test } from './fixtures.js';
import { importAndAnalyse } from './other-engines.js';
import { startWebKit } from './webkit-session.js';

const cell = (index) =>
  `[aria-rowindex="${Math.floor(index / 9) + 1}"] > [aria-colindex="${(index % 9) + 1}"]`;

test('a whole game is won in WebKit, with a hint, another screen, a reload and an import', async ({
  baseURL,
}) => {
  const programs = findWebKit();
  if (!programs) console.warn('Skipping the game in WebKit: install WebKitWebDriver and Xvfb.');
  test.skip(!programs, 'WebKit is not installed');
  const browser = await startWebKit(programs, test.info().outputPath('home'));
  const textOf = (selector) =>
    browser.evaluate((wanted) => document.querySelector(wanted)?.textContent, selector);
  try {
    await browser.goto(baseURL);
    await browser.click(cell(0));
    const saved = async () => recordingIn(await browser.evaluate(readTable, 'journals'));
    await expect.poll(saved).not.toBeNull();
    const { board, layout } = await saved();
    await browser.click(cell(layout.indexOf(1)), 2);
    await expect.poll(() => textOf('.counter')).toBe('9');

    await browser.click('[aria-label=Hint]');
    await browser.find('.explanation .primary');
    await browser.click('.navigation [href="#/learn"]');
    await expect.poll(() => textOf('h1')).toBe('Learn');
    await browser.reload();
    await expect.poll(() => textOf('h1')).toBe('Learn');
    await browser.back();
    await browser.click('.board-cover .primary');
    await expect.poll(() => textOf('.counter')).toBe('9');

    // The first of these clicks is in a corner, so that it cannot be taken for a double click on Resume.
    for (const safe of clicksToWin(board, layout, 0)) await browser.click(cell(safe));
    await browser.find('.result[data-result=won]');
    writeFileSync(test.info().outputPath('webkit.png'), await browser.screenshot());
    await expect
      .poll(() => browser.evaluate(readTable, 'summaries'))
      .toMatchObject([[expect.anything(), { result: 'won' }]]);
    await importAndAnalyse(browser);
  } finally {
    await browser.stop();
  }
});
