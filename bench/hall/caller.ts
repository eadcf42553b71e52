/** A light HTTP client with which the benchmarks act as many numbered players. */
import { Agent, request } from 'node:http';
import type { NewGameRequest } from '../../src/protocol/schemas.js';

export const EXPERT: NewGameRequest = { level: 'expert', mode: 'classic', start: 255 };

/** A pool of connections, as a proxy keeps. `fetch` would take as much of the machine as the server does. */
const POOL = new Agent({ keepAlive: true, maxSockets: 64, scheduling: 'fifo', timeout: 60_000 });

export const secretOf = (player: number): string => `the-secret-of-player-${player}`;

type Call = [address: string, player: number, method: string, path: string, ...body: (string | Buffer)[]];

/** The status is 0 if no complete answer came. */
export type Answered<Answer> = { status: number; answer: Answer };

/**
 * Sends a player's request over the agent's connections. The rate limits apply. A server that trusts this machine as
 * a proxy sees each 60 players at one address, and any other server sees them all at one.
 */
export function callOver<Answer>(
  agent: Agent,
  ...[address, player, method, path, ...body]: Call
): Promise<Answered<Answer>> {
  const headers = {
    Authorization: `Bearer ${secretOf(player)}`,
    'X-Forwarded-For': `2001:db8:${Math.floor(player / 60)}::1`,
    'Content-Length': body.reduce((sum, piece) => sum + Buffer.byteLength(piece), 0),
  };
  return new Promise((resolve) => {
    const fail = (): void => resolve({ status: 0, answer: undefined as Answer });
    const sent = request(`${address}api/${path}`, { method, headers, agent }, (response) => {
      let text = '';
      response.setEncoding('utf8').on('data', (piece) => {
        text += piece;
      });
      response.on('error', fail);
      response.on('end', () => resolve({ status: response.statusCode ?? 0, answer: JSON.parse(text) }));
    });
    sent.on('error', fail).on('timeout', () => sent.destroy());
    for (const piece of body) sent.write(piece);
    sent.end();
  });
}

export function call<Answer>(...request: Call): Promise<Answered<Answer>> {
  return callOver(POOL, ...request);
}

/** Like `call`, but throws on anything but a success, which would spoil the measurement. */
export async function callOrThrow<Answer>(...request: Call): Promise<Answer> {
  const [, , method, path] = request;
  const { status, answer } = await call<Answer>(...request);
  if (status !== 200) throw new Error(`${method} ${path} got ${status} ${JSON.stringify(answer)}`);
  return answer;
}

export async function joinPlayers(address: string, players: number): Promise<void> {
  await Promise.all(
    Array.from({ length: players }, (_, player) =>
      callOrThrow(address, player, 'PUT', 'player', JSON.stringify({ name: `Player ${player}` })),
    ),
  );
}
