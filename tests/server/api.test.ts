/** The hall of fame's API on each database, against a server in this process whose clock the tests move. */
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { sql } from 'kysely';
import * as v from 'valibot';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createRandom } from '../../src/engine/random.js';
import { parseRecording } from '../../src/formats/native/recording.js';
import { Failure, PAGE_LENGTH, PERIODS } from '../../src/protocol/schemas.js';
import { EXPIRY_MS } from '../../src/storage/hall/games.js';
import { packWholeGame } from '../../src/storage/hall/packed-recording.js';
import { MAX_DEALS, QUOTA_BYTES } from '../../src/storage/hall/quotas.js';
import { DATABASES, dealt, host, ORDER, secretOf, standings } from './hosted.js';
import { patientClient } from './test-server.js';
import { winning } from './winning.js';

const [ANN, BOB] = ['Ann', 'Bob'].map(secretOf);
const MONDAY = Date.UTC(2026, 0, 12);

/** Sends exactly this, where `fetch` would tidy it. */
async function raw(port, method, path, body = '', headers = {}) {
  const length = 'Transfer-Encoding' in headers ? {} : { 'Content-Length': Buffer.byteLength(body) };
  const options = { host: '127.0.0.1', port, method, path };
  const sent = request({ ...options, headers: { Authorization: `Bearer ${ANN}`, ...length, ...headers } });
  sent.on('error', () => {}).end(body);
  const [response] = await once(sent, 'response');
  return { status: response.statusCode, headers: response.headers, ...JSON.parse(await text(response)) };
}

describe.each(DATABASES)('on %s', (_, createDatabase) => {
  const open = async (options) => host(await createDatabase(), options);

  test('a name is bound to a secret, which is kept only hashed and can rename it and leave', async () => {
    const { client, hall, play, log } = await open();
    const twice = await Promise.all([client.join(ANN, ' Ann\n'), client.join(ANN, 'Ann')]);
    expect(twice).toEqual([{ value: { name: 'Ann' } }, { value: { name: 'Ann' } }]);
    const { id } = await play('Ann', 9000);
    await play('Bob', 9500);
    const name = `<b>"'); --玩家😀`;
    await client.join(ANN, name);
    expect(await client.nameOf(ANN)).toEqual({ value: { name } });
    expect(await client.join(ANN, 'bob')).toEqual({ error: 'name-taken' });
    expect(await standings(client)).toEqual([`1 ${name} 9000`, '2 Bob 9500']);
    await client.replay(`${ANN}?secret=${ANN}`);
    const { rows } = await sql`SELECT * FROM players`.execute(hall.connection.queries);
    expect(JSON.stringify([rows, log])).not.toContain(ANN);

    expect(await client.leave(ANN)).toEqual({ value: { name } });
    expect(await standings(client)).toEqual(['1 Bob 9500']);
    expect(await client.replay(id)).toEqual({ error: 'not-found' });
    for (const reply of [client.nameOf(ANN), client.leave(ANN), client.deal(ANN, ORDER)]) {
      expect(await reply).toEqual({ error: 'unknown-secret' });
    }
    expect((await client.ranking(ORDER, 'all', 1, ANN)).value.me).toBeNull();
    expect(await client.join(BOB, name)).toEqual({ value: { name } });
  });

  test('names that differ only in case, form or invisible characters count as the same', async () => {
    const { client } = await open();
    for (const [name, ...twins] of [
      ['Zoé', 'ZOE\u0301', 'Ｚｏé', 'Zo\u200bé\ufe0f', 'Zoe\u034f\u0301', '\u202eZoé', '\u3164 Zoé'],
      ['Straße', 'STRASSE', 'STRAẞE'],
      ['Σας', 'ΣΑΣ', 'σασ'],
      ['A B', 'a \u200b b', 'a\u3000b'],
    ]) {
      expect(await client.join(ANN, name)).toEqual({ value: { name } });
      for (const twin of twins) expect(await client.join(BOB, twin), twin).toEqual({ error: 'name-taken' });
    }
    const long = ['x'.repeat(33), `a${'\u0323\u0301'.repeat(400_000)}`];
    for (const name of ['', ' ', '\0', '\ud800', '\u200b', '\u3164', '\u2800', '\u0301', ...long]) {
      expect(await client.join(BOB, name)).toEqual({ error: 'invalid-name' });
    }
    expect((await client.join(BOB, 'ﷺ'.repeat(32))).value.name).toHaveLength(32);
  });

  test('when look-alike names are requested at once, only one is granted', async () => {
    const { client } = await open();
    const names = ['Ann', '\u0410nn', '\u0391nn', '\u0430NN', 'A\u0578n'];
    const replies = await Promise.all(names.slice(0, 3).map((name) => client.join(secretOf(name), name)));
    expect(replies.map(({ error }) => error).sort()).toEqual(['name-taken', 'name-taken', undefined]);
    await client.join(BOB, 'Bob');
    for (const name of names) expect(await client.join(BOB, name), name).toEqual({ error: 'name-taken' });
  });

  test("a player's open and refused deals are bounded, and push out nobody else's", async () => {
    const { client, clock, hall } = await open();
    const [others, oldest, refused] = [
      await dealt(client, 'Bob'),
      await dealt(client, 'Ann'),
      await dealt(client, 'Ann'),
    ];
    expect(await refused.send(0)).toEqual({ error: 'too-fast' });
    clock.now++;
    await Promise.all(Array.from({ length: MAX_DEALS + 10 }, () => client.deal(ANN, ORDER)));
    clock.now++;
    const latest = await dealt(client, 'Ann');
    const { id } = await hall.players.withSecret(ANN);
    const kept = hall.connection.queries.selectFrom('deals').select('id').where('player', '=', id);
    expect(await kept.execute()).toHaveLength(MAX_DEALS);
    for (const { send } of [oldest, refused]) expect(await send(2000)).toEqual({ error: 'not-found' });
    for (const { send } of [others, latest]) expect((await send(2000)).value.time).toBe(2000);
  });

  test('past the quota the oldest wins go, but none that a ranking shows or that version 1 stored', async () => {
    const { client, clock, hall, play } = await open({ now: MONDAY - 8 * 86_400_000 });
    const { queries } = hall.connection;
    const [others, early, best] = [await play('Bob', 9000), await play('Ann', 9000), await play('Ann', 5000)];
    await queries.updateTable('games').set({ quota_bytes: 0 }).where('id', '=', early.id).execute();
    clock.now = MONDAY - 86_400_000;
    const lastWeeks = await play('Ann', 6000);
    clock.now = MONDAY;
    const [thisWeeks, ordinary] = [await play('Ann', 7000), await play('Ann', 8000)];

    // These wins are stored directly, since sending them would pass one secret's rate limit.
    const { deal } = await dealt(client, 'Ann');
    const recording = parseRecording(winning(ORDER, deal, 400_000, 90_000));
    const { id: player } = await hall.players.withSecret(ANN);
    const long = [];
    for (let bytes = 0; bytes < 1.1 * QUOTA_BYTES; bytes += packWholeGame(recording).length) {
      const { id } = await hall.games.begin(player, ORDER, deal);
      clock.now += 400_000;
      await hall.games.finish(await hall.games.findOpen(ANN, id), { time: 400_000, recording });
      long.push({ id });
    }

    const { rows } = await sql`SELECT id, length(recording) AS bytes FROM games`.execute(queries);
    const areKept = (...games) => games.map(({ id }) => rows.some((row) => row.id === id));
    expect(areKept(others, early, best, thisWeeks, long.at(-1))).not.toContain(false);
    expect(areKept(lastWeeks, ordinary, long[0])).not.toContain(true);
    const total = rows.reduce((sum, { bytes }) => sum + bytes, 0);
    expect(total).toBeGreaterThan(0.9 * QUOTA_BYTES);
    expect(total).toBeLessThan(1.01 * QUOTA_BYTES);
    expect([await standings(client), await standings(client, 'week')]).toEqual([
      ['1 Ann 5000', '2 Bob 9000'],
      ['1 Ann 7000'],
    ]);
    expect(
      await queries.selectFrom('bests').select('game').where('game', '=', lastWeeks.id).execute(),
    ).toEqual([]);
  });

  test('a player who improves and then leaves leaves no row behind', async () => {
    const { client, hall, play } = await open();
    for (const time of [90_000, 9000, 8990]) await play('Ann', time);
    await client.leave(ANN);
    for (const table of ['players', 'deals', 'games', 'bests', 'tallies']) {
      expect(await hall.connection.queries.selectFrom(table).selectAll().execute(), table).toEqual([]);
    }
  });

  test("only a game's owner can submit it, once, and a resend gets the stored answer", async () => {
    const { client, clock, play } = await open();
    const order = { level: 'expert', mode: 'no-guess', start: 0 };
    const { deal, send } = await dealt(client, 'Ann', order);
    const date = clock.now;
    await play('Bob', 60_000);
    expect(await client.submit(BOB, deal.id, winning(order, deal, 60_000))).toEqual({ error: 'not-found' });
    expect(await client.replay(deal.id)).toEqual({ error: 'not-found' });
    expect(await send(60_000, { events: 'nonsense' })).toEqual({ error: 'malformed' });

    const accepted = { value: { time: 59_000, ranks: { all: 1, week: 1 } } };
    expect(await send(59_000, { unknown: [1] })).toEqual(accepted);
    clock.now += 2 * EXPIRY_MS;
    expect(await send(1, { mode: 'classic' })).toEqual(accepted);
    expect(await client.submit(BOB, deal.id, winning(order, deal, 1))).toEqual({ error: 'not-found' });
    const recording = { ...winning(order, deal, 59_000), id: deal.id, date };
    expect(await client.replay(deal.id)).toEqual({ value: { name: 'Ann', recording } });
    expect(await standings(client)).toEqual(['1 Bob 60000']);
  });

  test('with concurrent submissions, each game is judged once and each player gets one entry', async () => {
    const { client } = await open();
    const games = await Promise.all(['Ann', 'Ann', 'Bob'].map((name) => dealt(client, name)));
    const answers = await Promise.all(
      games.map(({ send }, at) => Promise.all([send(2100 + at), send(2200), send(2300, { mode: 'modern' })])),
    );
    for (const [first, ...others] of answers) expect(others).toEqual([first, first]);
    const times = answers.map(([{ value }]) => value?.time ?? Number.POSITIVE_INFINITY);
    const bests = [Math.min(times[0], times[1]), times[2]].filter(Number.isFinite).sort();
    expect((await client.ranking(ORDER, 'all', 1)).value.lines.map(({ time }) => time)).toEqual(bests);
  });

  test('an Expert win in no time is refused for good, and takes no rank', async () => {
    const { client, clock } = await open();
    const order = { ...ORDER, level: 'expert' };
    const { send } = await dealt(client, 'Ann', order);
    expect(await send(0)).toEqual({ error: 'too-fast' });
    clock.now += 60_000;
    expect(await send(60_000)).toEqual({ error: 'too-fast' });
    expect((await client.ranking(order, 'all', 1)).value.lines).toEqual([]);
  });

  test('a refusal is final, and only abandoned games expire', async () => {
    const { client, clock, hall } = await open();
    const [refused, abandoned, old] = await Promise.all([0, 1, 2].map(() => dealt(client, 'Ann')));
    expect(await refused.send(10_000)).toEqual({ error: 'too-soon' });
    clock.now += 10_000;
    expect(await refused.send(10_000)).toEqual({ error: 'too-soon' });
    const running = await dealt(client, 'Ann');
    clock.now += EXPIRY_MS;
    expect(await old.send(EXPIRY_MS + 10_000)).toEqual({ error: 'late' });
    await hall.games.expire();
    expect(await abandoned.send(5000)).toEqual({ error: 'not-found' });
    expect(await refused.send(5000)).toEqual({ error: 'too-soon' });
    expect((await running.send(EXPIRY_MS)).value.time).toBe(EXPIRY_MS);
  });

  test('a player has one entry, ties go to the earlier, and the week begins on Monday', async () => {
    const { client, clock, play } = await open({ now: MONDAY - 100_000 });
    await play('Ann', 7000);
    await play('Bob', 7000);
    await play('Ann', 7000);
    expect((await play('Ann', 8000)).ranks).toEqual({ all: 1, week: 1 });
    clock.now = MONDAY - 1;
    expect(await standings(client, 'week')).toEqual(['1 Ann 7000', '2 Bob 7000']);
    clock.now = MONDAY;
    expect((await client.ranking(ORDER, 'week', 5, BOB)).value).toEqual({
      page: 1,
      pages: 1,
      lines: [],
      me: null,
    });
    expect((await play('Bob', 9000)).ranks).toEqual({ all: 2, week: 1 });
    expect(await standings(client, 'week')).toEqual(['1 Bob 9000']);
    expect(await standings(client)).toEqual(['1 Ann 7000', '2 Bob 7000']);
  });

  test('after games and removals at random and at once, every page and rank is that of a plain sort', async () => {
    const { client, clock, hall } = await open();
    const random = createRandom(process.env.SEED ?? 1);
    const names = Array.from({ length: 50 }, (_, at) => `Player ${at}`);
    let games = [];
    for (let round = 0; round < 30; round++) {
      if (round === 15) clock.now = MONDAY;
      const batch = await Promise.all([...Array(6)].map(() => dealt(client, names[random(names.length)])));
      const around = [4096, 65_536, 131_072, 300_000][random(4)];
      clock.now += around;
      const added = batch.map(({ deal, secret }) => {
        const time = around + [-1, 0, random(40) - 20, random(4000) - 2000][random(4)];
        return { game: deal.id, secret, time, date: clock.now };
      });
      const [removed] = games.splice(random(games.length + 1), 1);
      const leaver = round % 8 === 7 && secretOf(names[random(names.length)]);
      await Promise.all([
        ...batch.map(({ send }, at) => send(added[at].time)),
        removed && hall.games.remove(removed.game),
        leaver && client.leave(leaver),
      ]);
      games = [...games, ...added].filter(({ secret }) => secret !== leaver);
    }

    for (const period of PERIODS) {
      const bests = games
        .filter(({ date }) => period === 'all' || date >= MONDAY)
        .sort((a, b) => a.time - b.time || a.date - b.date || (a.game < b.game ? -1 : 1))
        .filter((game, at, all) => all.findIndex(({ secret }) => secret === game.secret) === at);
      const lines = bests.map(({ secret, ...line }, at) => {
        return { rank: at + 1, name: names.find((name) => secretOf(name) === secret), ...line };
      });
      const pages = Math.ceil(lines.length / PAGE_LENGTH);
      expect(pages).toBeGreaterThan(1);
      for (const [at, me] of lines.entries()) {
        const page = Math.ceil(me.rank / PAGE_LENGTH);
        const shown = lines.slice((page - 1) * PAGE_LENGTH, page * PAGE_LENGTH);
        const { value } = await client.ranking(ORDER, period, page, bests[at].secret);
        expect(value).toEqual({ page, pages, lines: shown, me });
      }
    }
  });

  test('no input gets a 5xx, and every refusal has a reason', async () => {
    const { client, port, log, hall } = await open({ proxies: '127.0.0.1' });
    const { deal } = await dealt(client, 'Ann');
    const win = winning(ORDER, deal, 2000);
    const odd = fc.oneof(
      fc.jsonValue({ stringUnit: 'binary', maxDepth: 2 }),
      fc.constantFrom(undefined, -1, 0.5, 81, 2 ** 31, 1e300, '\0', '\ud800', '__proto__', { toString: 1 }),
    );
    const spoilt = (good) =>
      fc.tuple(fc.constantFrom(...Object.keys(good)), odd).map(([key, value]) => ({ ...good, [key]: value }));
    const recording = fc.oneof(
      spoilt(win),
      spoilt(win.board).map((board) => ({ ...win, board })),
      spoilt({ spread: 1, cascade: true, x: 1 }).map((rules) => ({ ...win, rules })),
    );
    const json = (value) => fc.oneof(value, value, odd).map((one) => JSON.stringify(one));
    const word = fc.oneof(
      fc.webSegment(),
      fc.constantFrom('%', '%00', '%ff', '%0a%1b', 'constructor', '1e9', '-1'),
    );
    const call = fc.oneof(
      fc.tuple(fc.constant('PUT'), fc.constant('player'), json(spoilt({ name: '' }))),
      fc.tuple(fc.constant('POST'), fc.constant('games'), json(spoilt(ORDER))),
      fc.tuple(fc.constant('PUT'), fc.constant('games/NEW'), json(recording)),
      fc.tuple(
        fc.constantFrom('GET', 'PUT', 'POST', 'DELETE', 'PATCH', 'OPTIONS', 'TRACE'),
        fc
          .tuple(fc.constantFrom('x', 'games/x', 'rankings/expert/x', 'rankings/expert/classic?page='), word)
          .map((parts) => parts.join('')),
        fc.uint8Array().map(Buffer.from),
      ),
    );
    const forwarded = fc.oneof(fc.ipV4(), fc.ipV6(), fc.string());
    let calls = 0;
    await fc.assert(
      fc.asyncProperty(call, forwarded, async ([method, path, body], address) => {
        // Each request has its own player and open game, so that no rate limit or stored answer cuts it short.
        const secret = secretOf(`${calls++}`);
        await hall.players.join(secret, secret);
        const { id } = await hall.games.begin((await hall.players.withSecret(secret)).id, ORDER, deal);
        const headers = { Authorization: `Bearer ${secret}`, 'X-Forwarded-For': address };
        const answer = await raw(port, method, `/api/${path.replace('NEW', id)}`, body, headers);
        expect([200, 400, 404, 409, 422], log.at(-1)).toContain(answer.status);
        expect(answer.status === 200 || v.is(Failure, answer)).toBe(true);
        expect(answer.headers['cache-control']).toBe('no-store');
      }),
      { numRuns: Number(process.env.RUNS ?? 250) },
    );
    expect(log.join('')).not.toMatch(/\p{C}/u);
  });
});

describe('over HTTP', () => {
  const open = async (options) => host(await DATABASES[0][1](), options);
  const huge = ' '.repeat(2 * 2 ** 20 + 1);

  test.each([
    ['broken JSON', '{', {}, 400, /not JSON/],
    ['Latin-1', Buffer.from('{"name":"é"}', 'latin1'), {}, 400, /UTF-8/],
    ['deep JSON', `{"name":${'['.repeat(1e5)}${']'.repeat(1e5)}}`, {}, 400, /^name: /],
    ['too large a body', huge, {}, 413, /2 MB/],
    ['too large a body in chunks', huge, { 'Transfer-Encoding': 'chunked' }, 413, /2 MB/],
    ['a compressed body', gzipSync(huge.repeat(20)), { 'Content-Encoding': 'gzip' }, 400, /not JSON/],
    ['a great many empty arrays', `{"name":[${'[],'.repeat(690_000)}[]]}`, {}, 413, /120000 values/],
    ['brackets a million deep', '['.repeat(1e6) + ']'.repeat(1e6), {}, 413, /120000 values/],
    [
      'a name that would grow eighteenfold',
      JSON.stringify({ name: 'ﷺ'.repeat(690_000) }),
      {},
      400,
      /at most 32/,
    ],
    ['too short a secret', '{}', { Authorization: 'Bearer short' }, 401, /20 to 128/],
    ['a broken host', '{}', { Host: 'a b' }, 400, /host/],
  ])('%s is refused with the reason', async (_, body, headers, status, reason) => {
    const answer = await raw((await open()).port, 'PUT', '/api/player', body, headers);
    expect([answer.status, answer.message]).toEqual([status, expect.stringMatching(reason)]);
  });

  const random = createRandom(process.env.SEED ?? 1);
  const scattered = (kind, count) =>
    Array.from({ length: count }, () => `0 ${kind} ${-random(2 ** 30)} ${random(2 ** 30)};`).join('');
  const hugeBoard = { board: { width: 900, height: 900, mines: 4 }, layout: 'f'.padEnd(202_500, '0') };

  test.each([
    ['50,000 unflag-alls', { events: '0 unflag-all;'.repeat(50_000) }, 'too-large'],
    ['unflag-alls on a huge board', { ...hugeBoard, events: '0 unflag-all;'.repeat(19_000) }, 'wrong-game'],
    ['blanks for events', { events: `0${' '.repeat(2_000_000)};` }, 'malformed'],
    ['empty events', { events: ';'.repeat(2_000_000) }, 'malformed'],
    ['one endless number', { events: '1'.repeat(2_000_000) }, 'malformed'],
    ['ligatures for a layout', { layout: 'ﷺ'.repeat(690_000) }, 'malformed'],
    ['empty arrays for a rule', { rules: { spread: Array(690_000).fill([]) } }, 'too-large'],
  ])('a recording with %s is refused', async (_, changes, error) => {
    const { send } = await dealt((await open()).client, 'Ann');
    expect(await send(2000, changes)).toEqual({ error });
  });

  test('a win padded with moves of the pointer is kept small, and one padded with clicks is refused', async () => {
    const { client, hall } = await open();
    const { deal, send } = await dealt(client, 'Ann');
    const { events } = winning(ORDER, deal, 2000);
    expect(await send(2000, { events: scattered('lr', 19_000) + events })).toEqual({ error: 'too-large' });
    expect((await send(2000, { events: scattered('mv', 60_000) + events })).value.time).toBe(2000);
    const { recording } = await hall.connection.queries.selectFrom('games').selectAll().executeTakeFirst();
    expect(recording.length).toBeLessThan(35_000);
    expect((await client.replay(deal.id)).value.recording.events.replace(/0 mv [^;]+;/g, '')).toBe(events);
  });

  test('five minutes with a mouse that reports 240 times a second are kept whole', async () => {
    const { client, clock } = await open();
    const order = { ...ORDER, level: 'expert' };
    const { deal, send } = await dealt(client, 'Ann', order);
    const { events } = winning(order, deal, 300_000, 72_000);
    clock.now += 300_000;
    await send(300_000, { events });
    expect((await client.replay(deal.id)).value.recording.events === events).toBe(true);
  });

  test('sending a body slowly buys no time', async () => {
    const { client, clock } = await open();
    const { deal } = await dealt(client, 'Ann');
    const headers = { Authorization: `Bearer ${ANN}`, Expect: '100-continue' };
    const sent = request(`${client.address}api/games/${deal.id}`, { method: 'PUT', headers });
    await once(sent, 'continue');
    await client.isAvailable();
    clock.now += 60_000;
    const [response] = await once(sent.end(JSON.stringify(winning(ORDER, deal, 1000))), 'response');
    expect([response.statusCode, JSON.parse(await text(response)).error]).toEqual([422, 'late']);
  });

  test('a caller past its limit is told when to come back, and a forwarded address is not believed', async () => {
    const { port, log, clock } = await open();
    const send = () => raw(port, 'PUT', '/api/player', huge.slice(1), { 'X-Forwarded-For': '192.0.2.1' });
    // Each body counts as 128 requests, and a secret's burst is 200.
    await send();
    await send();
    const answer = await send();
    expect([answer.error, answer.headers['retry-after']]).toEqual([
      'too-many',
      expect.stringMatching(/^[1-9]$/),
    ]);
    expect(log.at(-1)).toMatch(/^\S+Z 127\.0\.0\.1 PUT \/api\/player 429 \d+ms too-many$/);
    clock.now += 1000 * answer.headers['retry-after'];
    expect((await send()).error).toBe('malformed');
  });

  test('it works and describes itself behind a proxy, under a sub-path', async () => {
    const { port, log } = await open({ proxies: '127.0.0.1' });
    const proxy = createServer((asked, answer) => {
      const [, path = '/elsewhere'] = asked.url.split('/club/mines');
      const headers = { ...asked.headers, 'X-Forwarded-For': '192.0.2.1' };
      const passed = request({ host: '127.0.0.1', port, path, method: asked.method, headers });
      asked.pipe(passed).on('response', (got) => got.pipe(answer.writeHead(got.statusCode, got.headers)));
    }).listen(0, '127.0.0.1');
    onTestFinished(() => void proxy.close());
    await once(proxy, 'listening');
    const client = patientClient(`http://127.0.0.1:${proxy.address().port}/club/mines/`);
    expect((await (await dealt(client, 'Ann')).send(2000)).value.time).toBe(2000);
    expect(log.at(-1)).toContain(' 192.0.2.1 PUT ');

    const response = await fetch(`${client.address}api/openapi.json`);
    const { servers, paths } = await response.json();
    expect(response.headers.get('content-security-policy')).toContain("default-src 'self'");
    expect(new URL(servers[0].url, response.url).href).toBe(`${client.address}api/`);
    expect(Object.keys(paths)).toEqual([
      '/health',
      '/player',
      '/games',
      '/games/{id}',
      '/rankings/{level}/{mode}',
      '/addresses',
      '/contests',
      '/contests/{id}',
      '/contests/{id}/entry',
      '/contests/{id}/games',
      '/games/{id}/moves',
    ]);
    const { schema } = paths['/games'].post.requestBody.content['application/json'];
    expect(schema.properties.mode.enum).toEqual(['no-guess', 'modern', 'classic']);
    expect(Object.keys(paths['/games/{id}'].put.responses).join()).toBe(
      '200,400,401,403,404,409,413,422,429,503',
    );
  });
});
