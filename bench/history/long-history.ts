/**
 * Measures what a long history costs, in the terminal and in Chromium: starting, finishing a game, and opening Progress.
 * All its games are on the board and mode that is being played, which is the worst case.
 */
import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRandom } from '../../src/engine/random.js';
import { DAY_MS } from '../../src/play/history/daily.js';
import { makeHeading } from '../../src/play/history/file/history-file.js';
import { madeUpGame } from '../../tests/support/made-up-games.js';
import { DEMINE } from '../../tests/terminal/tmux.js';
import { benchTerminalWith } from './long-history-terminal.js';
import { benchBrowserWith } from './long-history-web.js';

const GAMES = 50_000;
const SPAN_MS = 5 * 365 * DAY_MS;

/** The games end yesterday, and one in five is lost. */
function writeHistory(path: string): void {
  const random = createRandom('history');
  const firstDate = Date.now() - DAY_MS - SPAN_MS;
  writeFileSync(path, makeHeading(GAMES));
  for (let at = 0; at < GAMES; at++) {
    const date = firstDate + Math.round((SPAN_MS * at) / GAMES);
    const plan = {
      id: `game-${at}`,
      date,
      time: 8000 + random(20_000),
      lost: at % 5 === 0,
      flags: at % 2 === 0,
    };
    appendFileSync(
      path,
      `${JSON.stringify({ name: '', listed: true, recording: madeUpGame(plan).recording })}\n`,
    );
  }
}

export async function benchLongHistory(): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'demine-bench-'));
  const [file, empty, long] = ['history.jsonl', 'empty', 'long'].map((name) => join(scratch, name));
  try {
    writeHistory(file);
    execFileSync(process.execPath, [DEMINE, 'records', '--import', file], { env: { DEMINE_HOME: long } });
    await benchTerminalWith(GAMES, { empty, long });
    await benchBrowserWith(GAMES, file, scratch);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
