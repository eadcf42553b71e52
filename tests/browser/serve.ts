import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Starts the built `demine serve` on a free port. */
export async function serve(): Promise<{ address: string; stop: () => void }> {
  const server = spawn(process.execPath, ['dist/cli/main.js', 'serve', '--port', '0'], {
    stdio: ['ignore', 'pipe', 2],
  });
  const [said] = await Promise.race([
    once(server.stdout as NodeJS.ReadableStream, 'data'),
    once(server, 'exit'),
  ]);
  const [address] = /http\S+/.exec(String(said)) ?? [];
  if (!address) throw new Error('The server did not start. Has `npm run build` run?');
  return { address, stop: () => server.kill() };
}
