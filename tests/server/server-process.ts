/** Runs the built `demine serve` as a child process, for the tests and benchmarks. */
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/** A line of the request log with any status but 500. Every other line is shown. */
const ORDINARY_REQUEST = / (?!500)\d{3} \d+ms/;

export interface ServerProcess {
  readonly address: string;
  readonly child: ChildProcess;
  /** Resolves once the process has ended. */
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/** The server takes a free port and has an empty hall of fame, unless the flags say otherwise. */
export async function serve(flags: string[] = [], env: NodeJS.ProcessEnv = {}): Promise<ServerProcess> {
  const home = mkdtempSync(join(tmpdir(), 'demine-serve-'));
  const child = spawn(process.execPath, ['dist/cli/main.js', 'serve', '--port', '0', ...flags], {
    env: { ...process.env, DEMINE_HOME: home, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const ended = once(child, 'exit').then(() => rmSync(home, { recursive: true, force: true }));
  createInterface(child.stderr).on('line', (line) => {
    if (!ORDINARY_REQUEST.test(line)) console.error(line);
  });
  const firstOutput = await Promise.race([once(child.stdout, 'data'), ended]);
  const [address] = /http\S+/.exec(String(firstOutput)) ?? [];
  if (!address) throw new Error('The server did not start. Has `npm run build` run?');
  const stop = (signal?: NodeJS.Signals): Promise<void> => {
    child.kill(signal);
    return ended;
  };
  return { address, child, stop };
}
