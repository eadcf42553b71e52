/** Imports a folder of replays in Chromium and exports them again, and measures how long the page is ever blocked. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { dropPaths } from '../../tests/browser/send-file.js';
import { serve } from '../../tests/server/server-process.js';
import { heading, report } from '../report.js';
import { openProfile } from './profile.js';

/** A page that answers within this time feels immediate. */
const STALL_BUDGET_MS = 100;

/** Runs in the page. Keeps the longest gap between the ticks of a timer, which a blocked main thread holds up. */
function watchStalls(): { longest: number } {
  const stalls = { longest: 0 };
  let lastTick = performance.now();
  setInterval(() => {
    stalls.longest = Math.max(stalls.longest, performance.now() - lastTick);
    lastTick = performance.now();
  }, 10);
  return stalls;
}

async function measureSteps(page: Page, steps: Record<string, () => Promise<unknown>>): Promise<void> {
  const stalls = await page.evaluateHandle(watchStalls);
  for (const [name, step] of Object.entries(steps)) {
    await stalls.evaluate((watched) => (watched.longest = 0));
    const start = performance.now();
    await step();
    report(name, (performance.now() - start) / 1000, 's');
    report(
      '  longest stall of the main thread',
      await stalls.evaluate(({ longest }) => longest),
      'ms',
      STALL_BUDGET_MS,
    );
  }
}

export async function benchWebImport(folder: string): Promise<void> {
  const { address, stop } = await serve();
  const profile = mkdtempSync(join(tmpdir(), 'demine-profile-'));
  const game = await openProfile(profile, address);
  const { page } = game;
  try {
    await game.visit('#/progress');
    const statusSays = (text: RegExp): Promise<void> =>
      page.locator('.transfer [role=status]', { hasText: text }).waitFor();

    heading('Importing that folder in the browser, by a drop');
    await measureSteps(page, {
      'listing the files and reading their names': () =>
        dropPaths(game, [folder]).then(() => statusSays(/names/)),
      async 'storing the games'() {
        const all = page.locator('.found-names input').first();
        await all.check();
        await page.locator('.transfer .primary').press('Enter');
        await statusSays(/Added/);
      },
      'showing them in Progress': () => page.locator('.import-list').waitFor(),
      'exporting them': () =>
        game
          .button('Export')
          .press('Enter')
          .then(() => statusSays(/Exported/)),
    });
  } finally {
    await page.context().close();
    await stop();
    rmSync(profile, { recursive: true, force: true });
  }
}
