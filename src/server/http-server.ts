import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { getRequestListener } from '@hono/node-server';
import { createApp, type ServerConfig } from './app.js';

const EXPIRY_INTERVAL_MS = 60_000;

/** How long a shutdown waits for the requests under way. */
const GRACE_MS = 8000;

/** A proxy must be the one to close an idle connection, or it may send a request down one that is closing. */
const TIMEOUTS = { keepAliveTimeout: 75_000, requestTimeout: 30_000, connectionsCheckingInterval: 5000 };

export interface RunningServer {
  readonly port: number;
  /** Takes no more connections, answers the requests under way, and then closes. */
  stop(): Promise<void>;
}

/** The address to give a browser on this machine. */
export function addressOf(host: string, port: number): string {
  const reachable = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host;
  return `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}/`;
}

/** Forgets abandoned games, now and from time to time, until the result is called. */
function keepExpiring({ hall, log }: ServerConfig): () => void {
  let stopped = false;
  const expire = async (): Promise<void> => {
    try {
      while (!stopped && (await hall?.games.expire())) await nextTurn();
    } catch (error) {
      log(`Abandoned games could not be expired: ${(error as Error).message}`);
    }
  };
  void expire();
  const timer = setInterval(expire, EXPIRY_INTERVAL_MS);
  return () => {
    stopped = true;
    clearInterval(timer);
  };
}

export async function startServer(
  given: ServerConfig,
  place: { host: string; port: number },
): Promise<RunningServer> {
  const log = (line: string): void =>
    given.log(`${new Date().toISOString()} ${line.replace(/[\p{C}\s]+/gu, ' ').trim()}`);
  const site = { ...given, log };
  const answer = getRequestListener(createApp(site).fetch, {
    errorHandler: () =>
      Response.json({ error: 'malformed', message: 'The host or path cannot be read.' }, { status: 400 }),
  });

  let underWay = 0;
  const closeIfDone = (): void => {
    if (!server.listening && underWay === 0) server.closeAllConnections();
  };
  const server = createServer(TIMEOUTS, (request, response) => {
    underWay++;
    if (!server.listening) response.setHeader('Connection', 'close');
    response.once('close', () => {
      underWay--;
      closeIfDone();
    });
    void answer(request, response);
  });
  await once(server.listen(place.port, place.host), 'listening');
  const stopExpiring = keepExpiring(site);

  return {
    port: (server.address() as AddressInfo).port,
    async stop() {
      stopExpiring();
      const closed = once(server.close(), 'close');
      const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      closeIfDone();
      await closed;
      clearTimeout(deadline);
    },
  };
}

export async function isDemine(address: string): Promise<boolean> {
  try {
    const options = { signal: AbortSignal.timeout(2000), redirect: 'error' } as const;
    const answer = await (await fetch(new URL('api/health', address), options)).json();
    return (answer as { name?: unknown }).name === 'demine';
  } catch {
    return false;
  }
}
