/** Runs the application on Node's HTTP server, expires abandoned games while it runs, and shuts it down gracefully. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { getRequestListener } from '@hono/node-server';
import { createApp, type ServerConfig } from './app.js';
import { networkAddresses } from './network-addresses.js';

const EXPIRY_INTERVAL_MS = 60_000;

/** How long a shutdown waits for the requests under way. */
const SHUTDOWN_GRACE_MS = 8000;

/** Keep-alive outlasts a proxy's, since a proxy could otherwise send a request on a connection that we are closing. */
const TIMEOUTS = { keepAliveTimeout: 75_000, requestTimeout: 30_000, connectionsCheckingInterval: 5000 };

export interface RunningServer {
  readonly port: number;
  /** Takes no more connections, answers the requests under way, and then closes. */
  stop(): Promise<void>;
}

export async function startServer(
  config: ServerConfig,
  place: { host: string; port: number },
): Promise<RunningServer> {
  // Control characters are removed, so that an error's message cannot forge a line of the log.
  const log = (line: string): void =>
    config.log(`${new Date().toISOString()} ${line.replace(/[\p{C}\s]+/gu, ' ').trim()}`);
  const addresses = (): string[] => {
    const { address, port } = server.address() as AddressInfo;
    return networkAddresses(address, port);
  };
  const handleRequest = getRequestListener(createApp({ networkAddresses: addresses, ...config, log }).fetch, {
    errorHandler: () =>
      Response.json({ error: 'malformed', message: 'The host or path cannot be read.' }, { status: 400 }),
  });

  let inFlight = 0;
  const closeIfDone = (): void => {
    if (!server.listening && inFlight === 0) server.closeAllConnections();
  };
  const server = createServer(TIMEOUTS, (request, response) => {
    inFlight++;
    if (!server.listening) response.setHeader('Connection', 'close');
    response.once('close', () => {
      inFlight--;
      closeIfDone();
    });
    void handleRequest(request, response);
  });
  await once(server.listen(place.port, place.host), 'listening');

  async function expireGames(): Promise<void> {
    try {
      while (server.listening && (await config.hall?.games.expire())) await nextTurn();
    } catch (error) {
      log(`Abandoned games could not be expired: ${(error as Error).message}`);
    }
  }
  void expireGames();
  const expiryTimer = setInterval(expireGames, EXPIRY_INTERVAL_MS);

  return {
    port: (server.address() as AddressInfo).port,
    async stop() {
      clearInterval(expiryTimer);
      const closed = once(server.close(), 'close');
      const deadline = setTimeout(() => server.closeAllConnections(), SHUTDOWN_GRACE_MS);
      closeIfDone();
      await closed;
      clearTimeout(deadline);
    },
  };
}
