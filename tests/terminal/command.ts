/** Runs the built `demine` for a test, through pipes or in a real terminal, with a data folder of its own. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { parseJournal } from '../../src/play/game/saving/journal.js';
import { openStore } from '../../src/storage/local/open.js';
import { DEMINE, HAS_TMUX, Terminal } from './tmux.js';

if (!HAS_TMUX) console.warn('Skipping the tests in a real terminal: install tmux.');

/** Returns a new folder, which is removed after the test. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'demine-test-'));
  // A command that was in a closed terminal may still be saving its game here.
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Returns the path of a new file with this content. */
export function fileOf(content) {
  const path = join(scratch(), 'file');
  writeFileSync(path, content);
  return path;
}

/** Starts the command. `output` grows as it prints, and `ended` resolves to its exit status and all that it printed. */
export function start(args, env = {}) {
  const child = spawn(process.execPath, [DEMINE, ...args], {
    env: { ...env, DEMINE_HOME: env.DEMINE_HOME ?? scratch() },
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  // The command may end before it has read all of its input.
  child.stdin.on('error', () => {});
  return { child, output, ended: once(child, 'close').then(([status]) => ({ status, ...output })) };
}

/** Runs the command to its end. */
export function demine(args, input = '', env = {}) {
  const { child, ended } = start(args, env);
  child.stdin.end(input);
  return ended;
}

/** Opens a terminal, which is closed after the test. */
export function terminal(env = {}, size = {}) {
  const home = env.DEMINE_HOME ?? scratch();
  const opened = new Terminal({ DEMINE_HOME: home, ...env }, size);
  onTestFinished(() => opened.close());
  return Object.assign(opened, { home });
}

/** Reads a data folder: the recordings of its unfinished games, and the summaries of its finished ones. */
export async function stored(home) {
  const store = openStore(home);
  try {
    return {
      running: (await store.readJournals()).map(parseJournal),
      summaries: await store.readSummaries(),
    };
  } finally {
    store.close();
  }
}
