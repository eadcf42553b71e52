import type { Page } from '@playwright/test';

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** Microseconds: the start, the duration, and the thread's CPU time within it. */
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
}

/** Runs in the page. The task that runs a frame's callbacks also lays out, paints and commits it. */
function markInputs(types: string[]): void {
  const mark = (): void => {
    performance.mark('input');
    requestAnimationFrame(() => performance.mark('frame'));
  };
  const marked = window as { marking?: AbortController };
  marked.marking?.abort();
  marked.marking = new AbortController();
  for (const type of types) addEventListener(type, mark, { capture: true, signal: marked.marking.signal });
}

/**
 * For each input of the given types: the milliseconds of CPU time in every task on the page's main
 * thread, from the one that handles the input to the one that draws the next frame. Only whole tasks
 * are traced, as the developer tools' finer trace adds time of its own.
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
  const main = all
    .filter(({ pid, tid }) => pid === inputs[0].pid && tid === inputs[0].tid)
    .sort((a, b) => a.ts - b.ts);
  const [tasks, frames] = ['ThreadControllerImpl::RunTask', 'frame'].map((kind) =>
    main.filter(({ name }) => name === kind),
  );
  return inputs.map((input) => {
    const drawn = frames.find(({ ts }) => ts >= input.ts)?.ts ?? 0;
    const between = tasks.filter(({ ts, dur = 0 }) => ts + dur >= input.ts && ts <= drawn);
    if (between.length === 0) throw new Error('The trace shows no frame after an input.');
    return between.reduce((sum, { tdur, dur = 0 }) => sum + (tdur ?? dur), 0) / 1000;
  });
}
