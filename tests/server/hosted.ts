import { createHash } from 'node:crypto';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterAll, expect, onTestFinished } from 'vitest';
import { HallClient } from '../../src/protocol/client.js';
import { parseProxies } from '../../src/server/client-address.js';
import { startServer } from '../../src/server/http-server.js';
import { connect } from '../../src/storage/hall/database/connect.js';
import { Hall } from '../../src/storage/hall/hall.js';
import { serve } from '../browser/serve.js';
import { demine, scratch } from '../terminal/command.js';
import { HAS_POSTGRES, Postgres } from './postgres.js';
import { clicksOf, shortestTime, winning } from './winning.js';

if (!HAS_POSTGRES) console.warn('Skipping the hall of fame on PostgreSQL: install postgresql.');

export const postgres = HAS_POSTGRES ? await new Postgres().start() : null;
afterAll(() => postgres?.remove());

/** Each kind of database, with a way to get an empty one. */
export const DATABASES = [
  ['SQLite', async () => join(scratch(), 'hall.db')],
  ...(postgres ? [['PostgreSQL', () => postgres.createDatabase()]] : []),
];

export const ORDER = { level: 'beginner', mode: 'classic', start: 40 };

export const secretOf = (name) => createHash('md5').update(name).digest('hex');

/** A server in this process, for the length of the test. Its clock stands still until the test moves it. */
export async function host(database, { proxies = '', now = Date.UTC(2026, 0, 7), lockWaitMs } = {}) {
  const clock = { now };
  const hall = new Hall({
    ...(await connect(database, { lockWaitMs })),
    now: () => sql`CAST(${clock.now} AS BIGINT)`,
  });
  const log = [];
  const site = { root: 'src/web', hall, proxies: parseProxies(proxies), log: (line) => log.push(line) };
  const { port, stop } = await startServer(site, { host: '127.0.0.1', port: 0 });
  onTestFinished(() => stop().then(() => hall.close()));
  const client = new HallClient(`http://127.0.0.1:${port}/`);
  return { client, hall, clock, log, port, play: (...game) => play(client, ...game, clock) };
}

/** The built command, for the length of the test. */
export async function spawned(database) {
  const server = await serve('--database', database);
  onTestFinished(() => server.stop('SIGKILL'));
  return { ...server, client: new HallClient(server.address) };
}

/** Whether a win can take two seconds, which a test can claim at once, even of a server with a real clock. */
function suitsQuickWin(order, deal) {
  const clicks = clicksOf(order, deal).length;
  return clicks > 1 && shortestTime(clicks) <= 2000;
}

/** Joins, and is dealt a game, which at Beginner suits a quick win. `send` sends in a win, with some changes. */
export async function dealt(client, name, order = ORDER) {
  const secret = secretOf(name);
  await client.join(secret, name);
  let deal = null;
  while (!deal || (order.level === 'beginner' && !suitsQuickWin(order, deal))) {
    const { value, error } = await client.deal(secret, order, 20_000);
    if (error) throw new Error(`No game was dealt: ${error}.`);
    deal = value;
  }
  const send = (time, changes = {}, to = client) =>
    to.submit(secret, deal.id, { ...winning(order, deal, time), ...changes });
  return { secret, deal, send };
}

export async function play(client, name, time, clock = { now: 0 }) {
  const { deal, send } = await dealt(client, name);
  clock.now += time;
  return { id: deal.id, ...(await send(time)).value };
}

export function copyOf(frozen) {
  const path = join(scratch(), 'copy.db');
  copyFileSync(`tests/frozen/${frozen}`, path);
  return path;
}

/** The command fails with one line, which never has the password that the tests use. */
export async function expectRefusal(words, cause) {
  const { status, stderr } = await demine(words);
  expect([status, stderr.split('\n')]).toEqual([2, [expect.stringMatching(cause), '']]);
  expect(stderr).not.toContain('hunter');
}

export async function standings(client, period = 'all') {
  const { lines } = (await client.ranking(ORDER, period, 1)).value;
  return lines.map(({ rank, name, time }) => `${rank} ${name} ${time}`);
}
