/** Runs Node in a pseudo-terminal of 80x24, which the system's `script` program provides. */
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';

export function inTerminal(args: string, home: string): ChildProcessWithoutNullStreams {
  const command = `"${process.execPath}" ${args}`;
  const script =
    process.platform === 'linux' ? ['-qfc', command, '/dev/null'] : ['-q', '/dev/null', 'sh', '-c', command];
  return spawn('script', script, {
    env: { PATH: process.env.PATH, TERM: 'xterm-256color', DEMINE_HOME: home },
  });
}

export async function untilPrinted(child: ChildProcessWithoutNullStreams, text: string): Promise<void> {
  for (let seen = ''; !seen.includes(text); ) {
    seen += await once(child.stdout, 'data', { signal: AbortSignal.timeout(10_000) });
  }
}

export async function quit(child: ChildProcessWithoutNullStreams): Promise<void> {
  child.stdin.write('q');
  await once(child, 'exit');
}
