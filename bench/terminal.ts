/** Benchmarks the built full-screen game in a pseudo-terminal: the time to its first frame, and to answer a key. */
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { DEMINE } from '../tests/terminal/tmux.js';
import { inTerminal, quit, untilPrinted } from './pseudo-terminal.js';
import { heading, median, report } from './report.js';

async function benchFirstFrame(home: string): Promise<void> {
  const bare: number[] = [];
  const game: number[] = [];
  for (let round = 0; round < 21; round++) {
    let start = performance.now();
    const child = inTerminal('-e 0; echo done', home);
    await untilPrinted(child, 'done');
    bare.push(performance.now() - start);
    await once(child, 'exit');

    start = performance.now();
    const demine = inTerminal(`"${DEMINE}" expert`, home);
    await untilPrinted(demine, 'quit');
    game.push(performance.now() - start);
    await quit(demine);
  }
  heading('The terminal game’s first frame, median of 21');
  report('node -e 0', median(bare), 'ms');
  report('demine expert, more than that', median(game) - median(bare), 'ms', 100);
}

/** The median time from a key to the first output. */
async function measureKeyPress(board: string, home: string): Promise<number> {
  const child = inTerminal(`"${DEMINE}" ${board} --seed 1 --mode modern`, home);
  await untilPrinted(child, 'quit');
  const times: number[] = [];
  // These keys open a cell, walk away from the opening, and then step and flag around a square of four cells.
  for (const key of ` ${'l'.repeat(12)}${'lfjfhfkf'.repeat(100)}`) {
    const start = performance.now();
    child.stdin.write(key);
    await untilPrinted(child, '\x1b');
    times.push(performance.now() - start);
    await setTimeout(2);
  }
  await quit(child);
  return median(times);
}

export async function benchTerminal(): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), 'demine-bench-'));
  try {
    await benchFirstFrame(home);
    const expert = await measureKeyPress('expert', home);
    const huge = await measureKeyPress('1000x1000/20%', home);
    heading('From a key to the terminal’s answer, saving included, median');
    report('Expert', expert, 'ms');
    report('1000x1000, against Expert', huge / expert, 'x');
  } finally {
    rmSync(home, { recursive: true });
  }
}
