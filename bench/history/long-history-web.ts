/** The browser's part of the benchmark of a long history. The page itself takes the times. */
import { join } from 'node:path';
import type { Driver } from '../../tests/browser/driver.js';
import { dropPaths } from '../../tests/browser/send-file.js';
import { serve } from '../../tests/server/server-process.js';
import { BEGINNER, EASY_MINES } from '../../tests/support/unplayed-game.js';
import { heading, median, report } from '../report.js';
import { compareRounds, ROUNDS, type RoundTimes } from './comparison.js';
import { openProfile } from './profile.js';

const OPEN_BUDGET_MS = 300;

/** What the page shows once each step is done. */
const SHOWN = {
  board: '[role=gridcell]',
  place: '.win-note button[aria-haspopup]',
  progress: 'main:has(.bests):has(.history tbody tr):has(.split-bar)',
  charts: '.column .chart-cursor',
  analysed: '.findings[aria-busy=false]',
};

/** Runs in the page. Marks when each step is first drawn, and gives the time since the last click or the navigation. */
function markSteps(selectors: typeof SHOWN): void {
  const waiting = new Map(Object.entries(selectors));
  let clickedAt = 0;
  addEventListener('pointerup', ({ timeStamp }) => (clickedAt = timeStamp), true);
  const look = (): void => {
    for (const [step, selector] of waiting) {
      if (!document.querySelector(selector)) continue;
      waiting.delete(step);
      const start = clickedAt;
      // A message that is posted in a frame arrives once that is drawn, and before the game's own timers.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => performance.measure(step, { start });
      requestAnimationFrame(() => port2.postMessage(null));
    }
  };
  new MutationObserver(look).observe(document, {
    subtree: true,
    childList: true,
    attributeFilter: ['aria-busy'],
  });
}

async function timeOf({ page }: Driver, step: keyof typeof SHOWN): Promise<number> {
  const found = await page.waitForFunction((step) => performance.getEntriesByName(step)[0]?.duration, step);
  return found.jsonValue();
}

async function playRound(game: Driver): Promise<RoundTimes> {
  await game.deal(BEGINNER, EASY_MINES, { mode: 'modern' });
  const start = await timeOf(game, 'board');
  await game.click(5, 5);
  await game.page.waitForLoadState('networkidle');
  await game.click(1, 1);
  return { start, finish: await timeOf(game, 'place') };
}

/** Each opening follows a page load and a new game, so the code has to load and the cached report is out of date. */
async function benchOpeningProgress(game: Driver): Promise<void> {
  const times = { progress: [] as number[], charts: [] as number[], analysed: [] as number[] };
  for (let round = 0; round < ROUNDS; round++) {
    await game.deal(BEGINNER, EASY_MINES, { mode: 'modern' });
    await game.click(5, 5);
    await game.click(1, 2);
    await game.page.waitForLoadState('networkidle');
    await game.goTo('progress');
    for (const step of ['progress', 'charts', 'analysed'] as const)
      times[step].push(await timeOf(game, step));
  }
  report(
    'opening Progress, until its figures and history show',
    median(times.progress),
    'ms',
    OPEN_BUDGET_MS,
  );
  report('  until its charts are drawn', median(times.charts), 'ms');
  report('  until a worker has added the last game to the report', median(times.analysed), 'ms');
}

export async function benchBrowserWith(games: number, historyFile: string, scratch: string): Promise<void> {
  const { address, stop } = await serve();
  const empty = await openProfile(join(scratch, 'empty-profile'), address);
  const long = await openProfile(join(scratch, 'long-profile'), address);
  try {
    await long.visit();
    await dropPaths(long, [historyFile]);
    await long.page.locator(SHOWN.analysed).waitFor();
    for (const { page } of [empty, long]) await page.addInitScript(markSteps, SHOWN);
    await long.visit();

    heading(`The browser with ${games} games, median of ${ROUNDS}`);
    await compareRounds({ empty, long }, playRound);
    await benchOpeningProgress(long);
  } finally {
    for (const { page } of [empty, long]) await page.context().close();
    await stop();
  }
}
