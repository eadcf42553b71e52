import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { type Command, InvalidArgumentError } from 'commander';
import { DemineError } from '../engine/error.js';
import { wholeNumber } from './arguments.js';

/** A browser keeps records by origin, so this must never change. */
const DEFAULT_PORT = 3016;

interface Options {
  port: number;
  host: string;
  open?: boolean;
}

/** Node would take an empty host to mean every network. */
function parseHost(text: string): string {
  const host = text.trim().replace(/^\[(.*)\]$/, '$1');
  if (host) return host;
  throw new InvalidArgumentError('Give an address, such as 127.0.0.1 or 0.0.0.0.');
}

function whyNot({ code, message }: NodeJS.ErrnoException, { host, port }: Options): string {
  if (code === 'EADDRINUSE') {
    return `Port ${port} is in use by another program. Choose another with --port (npm start -- --port 8080).`;
  }
  if (code === 'EACCES') return `You may not listen on port ${port}. Choose another with --port.`;
  if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND' || code === 'EAI_AGAIN') {
    return `"${host}" is not an address of this machine. Choose another with --host.`;
  }
  return `Cannot listen on ${host}, port ${port}: ${message}`;
}

async function openBrowser(address: string): Promise<void> {
  const fail = (): void => console.error(`No browser could be opened. Open ${address} in yours.`);
  try {
    const { default: open } = await import('open');
    const opener = await open(address);
    opener.once('error', fail).once('exit', (status) => status && fail());
  } catch {
    fail();
  }
}

async function serve(options: Options): Promise<void> {
  const { createApp } = await import('../server/app.js');
  const { addressOf, isDemine, listen } = await import('../server/listen.js');
  const app = createApp(fileURLToPath(new URL('../web', import.meta.url)));
  let address = addressOf(options.host, options.port);
  try {
    const { port } = await listen(app, options.host, options.port);
    address = addressOf(options.host, port);
    console.log(`Demine is at ${address} (Ctrl-C stops it)`);
    const networks = ['0.0.0.0', '::'].includes(options.host)
      ? Object.values(networkInterfaces()).flat()
      : [];
    for (const network of networks) {
      if (network?.family !== 'IPv4' || network.internal) continue;
      console.log(`On your network: ${addressOf(network.address, port)}`);
    }
  } catch (thrown) {
    const error = thrown as NodeJS.ErrnoException;
    if (error.code !== 'EADDRINUSE' || !(await isDemine(address))) {
      throw new DemineError('cannot-listen', whyNot(error, options));
    }
    console.log(`Demine is already running at ${address}`);
  }
  if (options.open) await openBrowser(address);
}

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('serve the web game')
    .option(
      '--port <number>',
      'the port to listen on; 0 takes any free one',
      wholeNumber(0, 65_535),
      DEFAULT_PORT,
    )
    .option(
      '--host <address>',
      'the address to listen on; 0.0.0.0 lets your network in',
      parseHost,
      '127.0.0.1',
    )
    .option('--open', 'open the game in your browser')
    .addHelpText(
      'after',
      `
Examples:
  demine serve --open            play on this machine
  demine serve --host 0.0.0.0    play on a phone on the same network`,
    )
    .action(serve);
}
