/** An import and its analysis, for the browsers that Playwright does not drive. Each brings its own `evaluate`. */
import { expect } from '@playwright/test';
import { GAME, rawvf } from '../support/replay-files.js';

/** Runs in the page. */
function dropTexts(texts) {
  const files = new DataTransfer();
  for (const [at, text] of texts.entries()) files.items.add(new File([text], `${at}.rawvf`));
  const drop = Object.assign(new Event('drop', { cancelable: true }), { dataTransfer: files });
  window.dispatchEvent(drop);
}

export async function importAndAnalyse(browser) {
  const textOf = (selector) =>
    expect.poll(() => browser.evaluate((wanted) => document.querySelector(wanted)?.textContent, selector));
  const replays = [1500, 2500].map((time) =>
    String(rawvf({ events: GAME.events.with(-1, [time, 'lr', 72, 40]) })),
  );
  await browser.evaluate(dropTexts, replays);
  await textOf('.transfer .primary').toBe('Import 2 games');
  await browser.evaluate(() => document.querySelector('.transfer .primary').click());
  await textOf('.transfer [role=status]').toBe('Added 2 games.');
  await textOf('.report-table tfoot td').toBe('2.00 s');
  await textOf('.chart-game b').toBe('1.500 s');
}
