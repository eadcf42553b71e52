import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

export interface Served {
  readonly address: string;
  readonly child: ChildProcess;
  /** Resolves once the process has ended. */
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/** Starts the built `demine serve`: on a free port and with an empty hall of fame, unless the flags say otherwise. */
export async function serve(...flags: string[]): Promise<Served> {
  const home = mkdtempSync(join(tmpdir(), 'demine-serve-'));
  const child = spawn(process.execPath, ['dist/cli/main.js', 'serve', '--port', '0', ...flags], {
    env: { ...process.env, DEMINE_HOME: home },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const ended = once(child, 'exit').then(() => rmSync(home, { recursive: true, force: true }));
  createInterface(child.stderr).on('line', (line) => {
    if (!/ (?!500)\d{3} \d+ms/.test(line)) console.error(line);
  });
  const said = await Promise.race([once(child.stdout, 'data'), ended]);
  const [address] = /http\S+/.exec(String(said)) ?? [];
  if (!address) throw new Error('The server did not start. Has `npm run build` run?');
  const stop = (signal?: NodeJS.Signals): Promise<void> => {
    child.kill(signal);
    return ended;
  };
  return { address, child, stop };
}
