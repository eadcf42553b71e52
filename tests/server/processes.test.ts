/** The built `demine serve` and `demine hall` as real processes: several at once, kills, upgrades and outages. */
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parseRecording } from '../../src/formats/native/recording.js';
import { Playback } from '../../src/replay/playback.js';
import { connect } from '../../src/storage/hall/database/connect.js';
import { nameKeyOf } from '../../src/storage/hall/names.js';
import { hashSecret } from '../../src/storage/hall/players.js';
import { freePort } from '../support/free-port.js';
import { demine, fileOf, scratch, start } from '../terminal/command.js';
import {
  copyOf,
  DATABASES,
  dealt,
  expectRefusal,
  fillFromFrozen,
  host,
  ORDER,
  play,
  postgres,
  secretOf,
  spawned,
  standings,
} from './hosted.js';
import { HAS_PGBOUNCER, startPgBouncer } from './pgbouncer.js';
import { patientClient } from './test-server.js';
import { winning } from './winning.js';

/** Fills an empty database with the frozen hall of version 1, and with more names. */
async function makeVersion1(database, names) {
  const queries = await fillFromFrozen(database, 1);
  const rowOf = (name) => ({
    id: name,
    secret_hash: hashSecret(secretOf(name)),
    name,
    name_key: nameKeyOf(name),
  });
  await queries.insertInto('players').values(names.map(rowOf)).execute();
  await queries.destroy();
}

/** Its first letter is Cyrillic. */
const OTHER_ANN = '\u0410nn';

describe.each(DATABASES)('on %s', (_, createDatabase) => {
  test('servers that start at once share one hall, judge a game once, and keep it through a kill', async () => {
    const database = await createDatabase();
    const servers = await Promise.all([0, 1, 2].map(() => spawned(database)));
    const clients = servers.map(({ client }) => client);
    const joined = await Promise.all(clients.map((client, at) => client.join(secretOf(`${at}`), 'Bob')));
    expect(joined.map(({ error }) => error).sort()).toEqual(['name-taken', 'name-taken', undefined]);
    for (let round = 0; round < 10; round++) {
      const { send } = await dealt(clients[round % 3], 'Ann');
      const changes = [{}, {}, { mode: 'modern' }];
      const answers = await Promise.all(clients.map((to, at) => send(2900 - round - at, changes[at], to)));
      expect(answers.slice(1)).toEqual([answers[0], answers[0]]);
      expect(answers[0].error ?? 'wrong-game').toBe('wrong-game');
    }
    await play(clients[0], 'Ann', 2000);
    await Promise.all(servers.map(({ stop }) => stop('SIGKILL')));
    expect(await standings((await host(database)).client)).toEqual(['1 Ann 2000']);
  });

  test('a shutdown answers the request under way, and ends well', async () => {
    const { client, child, stop } = await spawned(await createDatabase());
    const { deal, secret } = await dealt(client, 'Ann');
    const headers = { Authorization: `Bearer ${secret}`, Expect: '100-continue' };
    const sent = request(`${client.address}api/games/${deal.id}`, { method: 'PUT', headers });
    await once(sent, 'continue');
    const stopped = stop();
    await expect.poll(() => client.isAvailable()).toBe(false);
    const [response] = await once(sent.end(JSON.stringify(winning(ORDER, deal, 2900))), 'response');
    await stopped;
    expect([response.statusCode, child.exitCode]).toEqual([200, 0]);
  });

  test('the host backs up, removes a game and a name, and restores, beside a running server', async () => {
    const database = await createDatabase();
    const hall = async (...words) => (await demine(['hall', ...words, '--database', database])).stdout;
    const served = await host(database);
    await served.play('Ann', 9000);
    await served.play('Bob', 8000);
    const { id } = await served.play('Ann', 7000);
    for (let more = 0; more < 120; more++) await served.hall.players.join(secretOf(`${more}`), `${more}`);
    const folder = scratch();
    const backup = join(folder, 'backup.db');
    expect(await hall('backup', backup)).toBe(`Backed up 122 names and 3 games to ${backup}.\n`);
    expect(readdirSync(folder)).toEqual(['backup.db']);

    expect(await hall('games', ' ANN')).toMatch(
      new RegExp(`^${id} .* 7.000 s  beginner classic\n.* 9.000 s`),
    );
    await hall('remove-game', id);
    for (const period of ['all', 'week']) {
      expect(await standings(served.client, period)).toEqual(['1 Bob 8000', '2 Ann 9000']);
    }
    expect(await hall('remove-name', 'bob')).toBe('Removed Bob and 1 game.\n');
    expect(await standings(served.client)).toEqual(['1 Ann 9000']);

    await expectRefusal(['hall', 'restore', backup, '--database', database], /not empty/);
    const other = await createDatabase();
    await demine(['hall', 'restore', backup, '--database', other]);
    expect(await standings((await host(other)).client)).toEqual(['1 Ann 7000', '2 Bob 8000']);
  });

  test.each([1, 2, 3])(
    'a backup of version %i opens with its secrets, ranks and replays',
    async (version) => {
      const database = await createDatabase();
      await demine(['hall', 'restore', copyOf(`hall-${version}.db`), '--database', database]);
      const { client } = await host(database);
      expect(await standings(client, 'week')).toEqual(['1 Ann 7000', '2 玩家 70000']);
      const { me } = (await client.ranking(ORDER, 'all', 1, secretOf('玩家'))).value;
      const playback = new Playback(parseRecording((await client.replay(me.game)).value.recording));
      expect([me.rank, playback.game.status, playback.duration]).toEqual([2, 'won', 70_000]);
      for (const twin of ['ａｎｎ', '\u0391nn']) {
        expect(await client.join(secretOf('new'), twin)).toEqual({ error: 'name-taken' });
      }
    },
  );

  test('a hall of version 1 is backed up as it is, and upgraded with its look-alike names working', async () => {
    const [database, backup] = [await createDatabase(), join(scratch(), 'backup.db')];
    const crowd = Array.from({ length: 600 }, (_, at) => `Player ${at}`);
    await makeVersion1(database, [OTHER_ANN, ...crowd]);
    await demine(['hall', 'backup', backup, '--database', database]);
    for (const location of [database, backup]) {
      const { queries } = await connect(location, { access: 'read-only' });
      expect(await queries.selectFrom('demine_hall').selectAll().execute()).toEqual([{ version: 1 }]);
      await queries.destroy();
    }

    const { client, play } = await host(database);
    const joinAs = async (owner, name) => (await client.join(secretOf(owner), name)).error;
    await play(OTHER_ANN, 8000);
    expect(await standings(client)).toEqual(['1 Ann 7000', `2 ${OTHER_ANN} 8000`, '3 玩家 70000']);
    expect([await joinAs('Ann', 'ANN'), await joinAs('Ann', 'Ann')]).toEqual([undefined, undefined]);
    expect(await joinAs(OTHER_ANN, 'Ann')).toBe('name-taken');
    for (const twin of ['P1ayer 0', 'P1ayer 99']) expect(await joinAs('new', twin)).toBe('name-taken');

    const removal = ['hall', 'remove-name', 'Ann', '--database', database];
    expect((await demine(removal)).stdout).toBe('Removed Ann and 2 games.\n');
    await expectRefusal(removal, `It looks like "${OTHER_ANN}"`);
    expect(await joinAs('new', 'Ann')).toBe('name-taken');
  });

  test('a hall of a newer version is refused', async () => {
    const database = await createDatabase();
    const { queries } = await connect(database);
    await queries.insertInto('demine_hall').values({ version: 1000 }).execute();
    await queries.destroy();
    for (const access of ['create', 'read-only'])
      await expect(connect(database, { access })).rejects.toThrow(/newer version/);
  });
});

describe.runIf(postgres)('PostgreSQL', () => {
  test('while it is down the answer is 503, and then a game that was under way goes on', async () => {
    const { client, address } = await spawned(await postgres.createDatabase());
    await play(client, 'Ann', 2000);
    const { send } = await dealt(client, 'Bob');
    const began = Date.now();
    await postgres.stop('SIGQUIT');
    try {
      const health = await fetch(`${address}api/health`);
      expect([health.status, await health.json()]).toMatchObject([
        503,
        { name: 'demine', status: 'unavailable' },
      ]);
      expect(await send(1000)).toEqual({ error: 'unavailable' });
    } finally {
      await postgres.start();
    }
    expect((await send(Date.now() - began + 2001)).value.ranks.all).toBe(2);
  });

  test.runIf(HAS_PGBOUNCER)(
    'it works through PgBouncer, where a timeout lasts only for its transaction',
    async () => {
      const pooled = await startPgBouncer(await postgres.createDatabase());
      const { client, hall, play } = await host(pooled);
      await Promise.all([play('Ann', 2000), client.join(secretOf('Bob'), 'Bob')]);
      expect(await standings(client)).toEqual(['1 Ann 2000']);
      const { queries } = hall.connection;
      const timeoutOn = async (on) =>
        (await sql`SELECT current_setting('idle_in_transaction_session_timeout') AS value`.execute(on))
          .rows[0].value;
      expect([await queries.transaction().execute(timeoutOn), await timeoutOn(queries)]).toEqual([
        '15s',
        '0',
      ]);
    },
  );

  test('a wrong password and an encoding that cannot hold names are named', async () => {
    const url = await postgres.createDatabase("TEMPLATE template0 ENCODING 'LATIN1'");
    await expectRefusal(
      ['serve', '--port', '0', '--database', url.replace(postgres.password, 'hunter')],
      /password/,
    );
    await expect(connect(url)).rejects.toThrow(/LATIN1/);
  });
});

test('without its default database the game is still served, and the API is unavailable', async () => {
  const home = scratch();
  writeFileSync(join(home, 'hall.db'), 'not a database, but somebody may want it');
  const { child, output } = start(['serve', '--port', '0'], { DEMINE_HOME: home });
  onTestFinished(() => void child.kill());
  await once(child.stdout, 'data');
  const [address] = /http\S+/.exec(output.stdout);
  expect((await fetch(address)).status).toBe(200);
  expect(await patientClient(address).ranking(ORDER, 'all', 1)).toEqual({ error: 'unavailable' });
  expect(output.stderr).toMatch(/hall\.db: file is not a database\. The game is served without it/);
  expect(readFileSync(join(home, 'hall.db'), 'utf8')).toMatch(/^not a database/);
});

test.each([
  ['postgres://ann:hunter@127.0.0.1:PORT/hall', /PostgreSQL: .*ECONNREFUSED/],
  ['postgres://127.0.0.1:PORT/hunter@127.0.0.1/hall', /%2F/],
  ['postgre://ann:hunter@127.0.0.1:PORT/hall', /starts with postgres:/],
  ['host=127.0.0.1 password=hunter', /starts with postgres:/],
  ['', /path of a SQLite file/],
])('--database %j gets one line, without the password', async (database, cause) => {
  await expectRefusal(
    ['serve', '--port', '0', '--database', database.replace('PORT', await freePort())],
    cause,
  );
});

test("a host's mistake gets one line, and changes no file", async () => {
  const [records, missing, file] = [copyOf('terminal-1.db'), join(scratch(), 'missing.db'), fileOf('keep')];
  const database = ['--database', copyOf('hall-1.db')];
  await expectRefusal(['serve', '--port', '0', '--database', records], /something else/);
  await expectRefusal(['serve', '--port', '0', '--trust-proxy', 'yes'], /10\.0\.0\.5/);
  await expectRefusal(['hall', 'games', 'Ann', '--database', missing], /no such file/);
  await expectRefusal(['hall', 'backup', file, ...database], /there already/);
  await expectRefusal(['hall', 'remove-game', 'abc', ...database], /no game "abc"/);
  await expectRefusal(['hall', 'remove-name', 'Eve', ...database], /Nobody has the name/);
  expect(readFileSync(records).equals(readFileSync('tests/frozen/terminal-1.db'))).toBe(true);
  expect([existsSync(missing), readFileSync(file, 'utf8')]).toEqual([false, 'keep']);
});
