/** `demine serve`: runs the web game and a shared hall of fame until a signal stops it. */
import { fileURLToPath } from 'node:url';
import { type Command, Option } from 'commander';
import { DemineError, invalidOption } from '../../engine/errors/error.js';
import type { Reason } from '../../engine/errors/reason.js';
import type { HostMessages } from '../../i18n/catalogues/host.js';
import { HOST_ERRORS } from '../../i18n/en/errors/host.js';
import { USAGE_ERRORS } from '../../i18n/en/errors/usage.js';
import type { HelpMessages } from '../../i18n/en/terminal/help.js';
import type { Language } from '../../i18n/language.js';
import { DEFAULT_PORT } from '../../play/address.js';
import { EVERY_NETWORK, networkAddresses, urlOf } from '../../server/network-addresses.js';
import type { Hall } from '../../storage/hall/hall.js';
import { wholeNumber } from '../arguments.js';
import { examples } from '../help.js';
import { causeOf } from '../platform/files.js';
import { databaseOption, openHallAt } from '../platform/hall-database.js';
import { chooseLanguage, loadErrorWording } from '../platform/language.js';

const SIGNALS = ['SIGINT', 'SIGTERM'];
const LOOPBACK = '127.0.0.1';

interface Options {
  port: number;
  host: string;
  open?: boolean;
  database?: string;
  trustProxy?: string;
  lang?: Language;
}

/** Node would take an empty host to mean every network. */
function parseHost(text: string): string {
  const host = text.trim().replace(/^\[(.*)\]$/, '$1');
  if (host) return host;
  invalidOption(USAGE_ERRORS.hostAddress);
}

function whyNotListening(error: NodeJS.ErrnoException, { host, port }: Options): Reason {
  const { code } = error;
  if (code === 'EADDRINUSE') return HOST_ERRORS.portInUse(port);
  if (code === 'EACCES') return HOST_ERRORS.portForbidden(port);
  if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND' || code === 'EAI_AGAIN')
    return HOST_ERRORS.foreignHost(host);
  return HOST_ERRORS.cannotListen(host, port, causeOf(error));
}

async function openBrowser(address: string, t: HostMessages): Promise<void> {
  const fail = (): void => console.error(t.noBrowser(address));
  try {
    const { default: open } = await import('open');
    const opener = await open(address);
    opener.once('error', fail).once('exit', (status) => {
      if (status) fail();
    });
  } catch {
    fail();
  }
}

/** The game works without a hall of fame, so a failure is fatal only for a database that `--database` named. */
async function openHallIfPossible(database: string | undefined, language: Language): Promise<Hall | null> {
  try {
    return await openHallAt(database, 'create');
  } catch (error) {
    if (database !== undefined || !(error instanceof DemineError)) throw error;
    const word = await loadErrorWording();
    console.error(word(HOST_ERRORS.servedWithoutHall(error.reason), language));
    return null;
  }
}

/** The address to give a browser on this machine. */
function addressOf(host: string, port: number): string {
  return urlOf(EVERY_NETWORK.includes(host) ? LOOPBACK : host, port);
}

/** Whether the server at this address is a Demine, even one whose database is down. */
async function isDemine(address: string): Promise<boolean> {
  try {
    const options = { signal: AbortSignal.timeout(2000), redirect: 'error' } as const;
    const answer = await (await fetch(new URL('api/health', address), options)).json();
    return (answer as { name?: unknown }).name === 'demine';
  } catch {
    return false;
  }
}

async function serve(options: Options): Promise<void> {
  const { startServer } = await import('../../server/http-server.js');
  const { parseProxies } = await import('../../server/api/client-address.js');
  const proxies = parseProxies(options.trustProxy);
  const language = await chooseLanguage(options);
  const t = (await import('../../i18n/catalogues/host.js')).HOST_MESSAGES[language];
  const hall = await openHallIfPossible(options.database, language);
  const root = fileURLToPath(new URL('../web', import.meta.url));
  let address = addressOf(options.host, options.port);
  try {
    const { port, stop } = await startServer({ root, hall, proxies, log: console.error }, options);
    const shutDown = (): void => {
      // A second signal finds no listener, and ends the process at once.
      for (const signal of SIGNALS) process.off(signal, shutDown);
      void stop().then(() => hall?.close());
    };
    for (const signal of SIGNALS) process.on(signal, shutDown);
    address = addressOf(options.host, port);
    console.log(t.serving(address));
    for (const other of networkAddresses(options.host, port))
      if (other !== address) console.log(t.onNetwork(other));
  } catch (thrown) {
    await hall?.close();
    const error = thrown as NodeJS.ErrnoException;
    if (error.code !== 'EADDRINUSE' || !(await isDemine(address))) {
      throw new DemineError('cannot-listen', whyNotListening(error, options));
    }
    console.log(t.alreadyServing(address));
  }
  if (options.open) await openBrowser(address, t);
}

export function addServe(program: Command, t: HelpMessages): void {
  const parsePort = wholeNumber(0, 65_535);
  const trustProxy = new Option('--trust-proxy [addresses]', t.serve.trustProxy);
  program
    .command('serve')
    .description(t.serve.about)
    .option('--port <number>', t.serve.port, parsePort, DEFAULT_PORT)
    .option('--host <address>', t.serve.host, parseHost, LOOPBACK)
    .option('--open', t.serve.open)
    .addOption(databaseOption(t))
    .addOption(trustProxy.preset('127.0.0.1,::1'))
    .addHelpText(
      'after',
      examples(
        ['demine serve --open', t.serve.examples.open],
        ['demine serve --host 0.0.0.0', t.serve.examples.host],
        'demine serve --trust-proxy --database postgres://demine@localhost/demine',
      ),
    )
    .action(serve);
}
