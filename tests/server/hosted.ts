/** Set-up for the hall of fame's tests: databases, servers that last for one test, and games played on them. */
import { createHash } from 'node:crypto';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterAll, expect, onTestFinished } from 'vitest';
import { copyTables } from '../../src/storage/hall/database/backup.js';
import { connect, isPostgres } from '../../src/storage/hall/database/connect.js';
import { schemaOf } from '../../src/storage/hall/database/migrations.js';
import { connectToPostgres } from '../../src/storage/hall/database/postgres.js';
import { connectToSqlite } from '../../src/storage/hall/database/sqlite.js';
import { demine, scratch } from '../terminal/command.js';
import { HAS_POSTGRES, Postgres } from './postgres.js';
import { serve } from './server-process.js';
import { DEAL_SEED, patientClient, startTestServer } from './test-server.js';
import { winning } from './winning.js';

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
export async function host(database, options) {
  // These tests need no build, and any folder will do for the static files.
  const server = await startTestServer(database, { root: 'src/web', ...options });
  onTestFinished(server.stop);
  return { ...server, play: (name, time) => play(server.client, name, time, server.clock) };
}

const SEED_PRELOAD = new URL('./deal-seed.preload.js', import.meta.url);

/** The built command, for the length of the test. It deals the same layouts as `host`, but on the database's real clock. */
export async function spawned(database) {
  const server = await serve(['--database', database], {
    NODE_OPTIONS: `--import=${SEED_PRELOAD}`,
    TEST_DEAL_SEED: DEAL_SEED,
  });
  onTestFinished(() => server.stop('SIGKILL'));
  return { ...server, client: patientClient(server.address) };
}

/** Joins under a name and starts a game. `send` submits a win of it, with any `changes` to the recording. */
export async function dealt(client, name, order = ORDER) {
  const secret = secretOf(name);
  await client.join(secret, name);
  const { value: deal, error } = await client.deal(secret, order);
  if (error) throw new Error(`No game was dealt: ${error}.`);
  const send = (time, changes = {}, to = client) =>
    to.submit(secret, deal.id, { ...winning(order, deal, time), ...changes });
  return { secret, deal, send };
}

/** Wins a game in `time` milliseconds, and moves the server's clock on by as much. */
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

/** Gives an empty database the tables and rows of the frozen hall of that version. The caller closes the connection. */
export async function fillFromFrozen(database, version) {
  const { queries } = isPostgres(database)
    ? connectToPostgres(database)
    : connectToSqlite(database, 'create');
  const frozen = await connect(copyOf(`hall-${version}.db`), { access: 'read-only' });
  for (const statement of schemaOf(version).split(';')) await sql.raw(statement).execute(queries);
  await copyTables(frozen.queries, queries, version);
  await frozen.queries.destroy();
  return queries;
}

/** Expects the command to fail with one line, which must not show "hunter", the password that the tests use. */
export async function expectRefusal(words, cause) {
  const { status, stderr } = await demine(words);
  expect([status, stderr.split('\n')]).toEqual([2, [expect.stringMatching(cause), '']]);
  expect(stderr).not.toContain('hunter');
}

export async function standings(client, period = 'all') {
  const { lines } = (await client.ranking(ORDER, period, 1)).value;
  return lines.map(({ rank, name, time }) => `${rank} ${name} ${time}`);
}
