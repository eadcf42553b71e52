/** Measures the work that a page does for each input, from a Chromium trace. */
import type { Page } from '@playwright/test';

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** In microseconds, `ts` is the start, `dur` the duration, and `tdur` the thread's CPU time within it. */
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
}

/**
 * Runs in the page, and marks each input and the next frame in the trace. The task that runs a frame's callbacks also
 * lays out, paints and commits that frame, so its mark covers the drawing.
 */
function markInputs(types: string[]): void {
  const mark = (): void => {
    performance.mark('input');
    requestAnimationFrame(() => performance.mark('frame'));
  };
  // The listeners of an earlier measurement on this page are removed.
  const marked = window as { marking?: AbortController };
  marked.marking?.abort();
  marked.marking = new AbortController();
  for (const type of types) addEventListener(type, mark, { capture: true, signal: marked.marking.signal });
}

/**
 * Calls `play`, and returns the milliseconds of CPU time for each event of the given types. That covers every task on
 * the page's main thread, from the one that handles the event to the one that draws the next frame. Only whole tasks
 * are traced, because the developer tools' finer trace adds time of its own.
 */
export async function workPerInput(
  page: Page,
  types: string[],
  play: () => Promise<void>,
): Promise<number[]> {
  const browser = page.context().browser();
  if (!browser) throw new Error('The page has no browser to trace.');
  await page.evaluate(markInputs, types);
  await browser.startTracing(page, { categories: ['-*', 'toplevel', 'blink.user_timing'] });
  await play();
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  const all: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;

  const inputs = all.filter(({ name }) => name === 'input');
  const mainThread = all
    .filter(({ pid, tid }) => pid === inputs[0].pid && tid === inputs[0].tid)
    .sort((a, b) => a.ts - b.ts);
  const tasks = mainThread.filter(({ name }) => name === 'ThreadControllerImpl::RunTask');
  const frames = mainThread.filter(({ name }) => name === 'frame');
  return inputs.map((input) => {
    const drawn = frames.find(({ ts }) => ts >= input.ts)?.ts ?? 0;
    const between = tasks.filter(({ ts, dur = 0 }) => ts + dur >= input.ts && ts <= drawn);
    if (between.length === 0) throw new Error('The trace shows no frame after an input.');
    return between.reduce((sum, { tdur, dur = 0 }) => sum + (tdur ?? dur), 0) / 1000;
  });
}
