import type { Page } from '@playwright/test';

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** Microseconds: the start, the duration, and the thread's CPU time within it. */
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
  readonly args?: { data?: { type?: string } };
}

/**
 * For each input of the given types: the milliseconds of CPU time in every task on the page's main
 * thread, from the one that handles the input to the one that hands the next frame to the compositor.
 */
export async function workPerInput(
  page: Page,
  types: string[],
  play: () => Promise<void>,
): Promise<number[]> {
  const browser = page.context().browser();
  if (!browser) throw new Error('The page has no browser to trace.');
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
  });
  await play();
  const all: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;

  const inputs = all.filter(
    ({ name, args }) => name === 'EventDispatch' && types.includes(args?.data?.type ?? ''),
  );
  const main = all
    .filter(({ pid, tid }) => pid === inputs[0].pid && tid === inputs[0].tid)
    .sort((a, b) => a.ts - b.ts);
  const [tasks, commits] = ['RunTask', 'Commit'].map((kind) => main.filter(({ name }) => name === kind));
  return inputs.map((input) => {
    const drawn = commits.find(({ ts }) => ts >= input.ts);
    if (!drawn) throw new Error('An input was not followed by a frame.');
    const between = tasks.filter(({ ts, dur = 0 }) => ts + dur >= input.ts && ts <= drawn.ts);
    return between.reduce((sum, { tdur, dur = 0 }) => sum + (tdur ?? dur), 0) / 1000;
  });
}
