import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { parseJournal } from '../../src/play/game/journal.js';
import { openStore } from '../../src/storage/local/open.js';
import { DEMINE, HAS_TMUX, Terminal } from './tmux.js';

if (!HAS_TMUX) console.warn('Skipping the tests in a real terminal: install tmux.');

/** A folder that lasts for the test. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'demine-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function fileOf(content) {
  const path = join(scratch(), 'file');
  writeFileSync(path, content);
  return path;
}

export function start(words, env = {}) {
  const child = spawn(process.execPath, [DEMINE, ...words], {
    env: { ...env, DEMINE_HOME: env.DEMINE_HOME ?? scratch() },
  });
  const said = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (text) => (said[name] += text));
  child.stdin.on('error', () => {});
  return { child, said, ended: once(child, 'close').then(([status]) => ({ status, ...said })) };
}

/** Runs the built program through pipes. */
export function demine(words, input = '', env = {}) {
  const { child, ended } = start(words, env);
  child.stdin.end(input);
  return ended;
}

export function terminal(env = {}, ...size) {
  const home = env.DEMINE_HOME ?? scratch();
  const opened = new Terminal({ DEMINE_HOME: home, ...env }, ...size);
  onTestFinished(() => opened.close());
  return Object.assign(opened, { home });
}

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
