import { once } from 'node:events';
import type { Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { createAdaptorServer } from '@hono/node-server';
import type { Hono } from 'hono';
import { HEALTH } from './app.js';

/** The address to give a browser on this machine. */
export function addressOf(host: string, port: number): string {
  const reachable = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host;
  return `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}/`;
}

export async function listen(
  app: Hono,
  host: string,
  port: number,
): Promise<{ server: Server; port: number }> {
  const server = createAdaptorServer({ fetch: app.fetch }) as Server;
  await once(server.listen(port, host), 'listening');
  return { server, port: (server.address() as AddressInfo).port };
}

export async function isDemine(address: string): Promise<boolean> {
  try {
    const options = { signal: AbortSignal.timeout(2000), redirect: 'error' } as const;
    const answer = await (await fetch(new URL(HEALTH.path, address), options)).json();
    return (answer as { name?: unknown }).name === HEALTH.body.name;
  } catch {
    return false;
  }
}
