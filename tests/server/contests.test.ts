/** Making and running a contest on each database: its schedule, its lobby, its organiser and its limits. */
import { describe, expect, test } from 'vitest';
import {
  accepted,
  contestOn,
  DAY,
  HOUR,
  MINUTE,
  ORGANISER,
  recordingOf,
  rowCounts,
  winningCells,
} from './contest-setup.js';
import { DATABASES, host, secretOf } from './hosted.js';

const [ANN, BOB] = ['Ann', 'Bob'].map(secretOf);

describe.each(DATABASES)('on %s', (_, createDatabase) => {
  const open = async () => host(await createDatabase());

  /** `make` resolves to the error, if there was one. */
  async function withOrganiser() {
    const server = await open();
    const { client, clock } = server;
    await client.join(ORGANISER, 'Olga');
    const plain = { name: 'Cup', level: 'beginner', boards: 1, closes: clock.now + HOUR };
    const make = async (changes, secret = ORGANISER) =>
      (await client.createContest(secret, { ...plain, ...changes })).error;
    return { ...server, make };
  }

  test('a contest opens at once by default, and its name stays text', async () => {
    const server = await open();
    const { now } = server.clock;
    const name = `<img src=x>"'); --杯😀`;
    const { id, view } = await contestOn(server, {
      name: ` ${name}\u001b\u202e\n`,
      level: 'expert',
      boards: 10,
    });
    expect(id).toMatch(/^[b-z2-9]{8}$/);
    const summary = {
      id,
      name,
      level: 'expert',
      boards: 10,
      opens: now,
      closes: now + HOUR,
      penalty: 10_000,
    };
    const lobby = {
      state: 'open',
      now,
      locked: false,
      players: 0,
      standings: [],
      me: null,
      isRemoved: false,
    };
    expect(await view()).toEqual({ ...summary, ...lobby, isOrganiser: false });
    expect(await view('Olga')).toEqual({ ...summary, ...lobby, isOrganiser: true });
    expect(await server.client.contest('bcdfghjk')).toEqual({ error: 'no-contest' });
  });

  test('its boards, dates, penalty and name are limited', async () => {
    const { make, clock, hall } = await withOrganiser();
    const { now } = clock;
    const allowed = [
      { boards: 10 },
      { closes: now + 5 * MINUTE },
      { closes: now + 7 * DAY },
      { opens: now + 31 * DAY, closes: now + 32 * DAY },
      { penalty: 0 },
      { penalty: null },
      { penalty: 10 * MINUTE },
      { name: '😀'.repeat(60) },
    ];
    for (const changes of allowed) expect(await make(changes), JSON.stringify(changes)).toBeUndefined();
    const refused = {
      malformed: [
        { boards: 0 },
        { boards: 11 },
        { boards: 1.5 },
        { level: 'custom' },
        { penalty: -1 },
        { penalty: 10 * MINUTE + 1 },
        { closes: undefined },
        { closes: '2026-01-08' },
      ],
      'invalid-dates': [
        { closes: now + 4.8 * MINUTE },
        { closes: now + 7 * DAY + MINUTE },
        { closes: Math.round((now + HOUR) / 1000) },
        { opens: now + 2 * HOUR },
        { opens: now - HOUR, closes: now },
        { opens: now + 31 * DAY + 1, closes: now + 32 * DAY },
      ],
      'invalid-name': [{ name: '' }, { name: '\u200b' }, { name: 'x'.repeat(61) }],
    };
    for (const [error, list] of Object.entries(refused))
      for (const changes of list) expect(await make(changes), JSON.stringify(changes)).toBe(error);
    expect(await make({}, ANN)).toBe('unknown-secret');
    expect((await rowCounts(hall)).contests).toBe(allowed.length);
  });

  test('an organiser can have 100 contests, and deleting one makes room', async () => {
    const { make, client } = await withOrganiser();
    const errors = await Promise.all(Array.from({ length: 103 }, () => make()));
    expect(errors.filter(Boolean)).toEqual(Array(3).fill('too-many-contests'));
    await client.join(ANN, 'Ann');
    expect(await make({}, ANN)).toBeUndefined();
    await client.deleteContest(ORGANISER, (await accepted(client.contests(ORGANISER))).contests[0].id);
    expect([await make(), await make()]).toEqual([undefined, 'too-many-contests']);
  });

  test('players wait in the lobby, and get a board only from its opening until its close', async () => {
    const server = await open();
    const { client, clock } = server;
    const [opens, closes] = [clock.now + MINUTE, clock.now + HOUR];
    const { id, enter, view, lines } = await contestOn(server, { opens, closes });
    expect([await enter('Ann'), await enter('Ann')]).toEqual([undefined, undefined]);
    expect(await lines()).toEqual([[1, 'Ann', 0, 0, 0]]);
    for (const [now, board, state, error] of [
      [opens - 1, 1, 'waiting', 'not-open'],
      [opens, 1, 'open', undefined],
      [opens, 0, 'open', 'malformed'],
      [closes - 1, 3, 'open', 'not-found'],
      [closes, 2, 'closing', 'closed'],
      [closes + 3000, 2, 'closing', 'closed'],
      [closes + 3001, 2, 'closed', 'closed'],
    ]) {
      clock.now = now;
      expect([(await view()).state, (await client.beginAttempt(ANN, id, board)).error]).toEqual([
        state,
        error,
      ]);
    }
    expect(await enter('Bob')).toBe('closed');
  });

  test('the organiser starts it now, extends it and ends it, and a change that is sent twice counts once', async () => {
    const server = await open();
    const { clock } = server;
    const { now } = clock;
    const { change, view } = await contestOn(server, { opens: now + DAY, closes: now + DAY + HOUR });
    for (const [action, fields, expected] of [
      ['start', {}, { state: 'open', opens: now, closes: now + HOUR }],
      ['extend', { closes: now + 2 * HOUR }, { state: 'open', opens: now, closes: now + 2 * HOUR }],
    ]) {
      expect(await change(action, fields)).toBeUndefined();
      clock.now += 500;
      expect(await change(action, fields)).toBeUndefined();
      expect(await view()).toMatchObject(expected);
    }
    for (const closes of [now + HOUR, now + 8 * DAY])
      expect(await change('extend', { closes })).toBe('invalid-dates');

    await change('end');
    clock.now += 500;
    await change('end');
    expect(await view()).toMatchObject({ state: 'closing', opens: now, closes: now + 1000 });
    for (const action of ['start', 'extend', 'lock'])
      expect(await change(action, { closes: now + DAY })).toBe('closed');
  });

  test('a contest that is ended before it opens gives out no board', async () => {
    const server = await open();
    const { id, enter, change } = await contestOn(server, { opens: server.clock.now + MINUTE });
    await enter('Ann');
    await change('end');
    expect(await server.client.beginAttempt(ANN, id, 1)).toEqual({ error: 'closed' });
  });

  test('a new name shows in the standings only while the lobby is open', async () => {
    const server = await open();
    const { enter, change, view } = await contestOn(server);
    const renameTo = async (name) => {
      await server.client.join(ANN, name);
      return (await view()).standings[0].name;
    };
    await enter('Ann');
    expect(await renameTo('Anna')).toBe('Anna');
    await change('lock');
    expect(await renameTo('Rude')).toBe('Anna');
    await change('lock');
    expect(await renameTo('Ruder')).toBe('Anna');
    await change('unlock');
    expect(await renameTo('Annie')).toBe('Annie');
  });

  test('a locked lobby keeps out newcomers, and nobody else', async () => {
    const server = await open();
    const { id, enter, change, view, begin } = await contestOn(server);
    await enter('Ann');
    await change('lock');
    expect([await enter('Ann'), await enter('Bob'), (await view()).locked]).toEqual([
      undefined,
      'locked',
      true,
    ]);
    expect(await server.client.beginAttempt(BOB, id, 1)).toEqual({ error: 'locked' });
    expect((await begin('Ann')).mines).toHaveLength(10);
    await change('unlock');
    expect(await enter('Bob')).toBeUndefined();
  });

  test('a player who is removed leaves the standings and cannot come back, even under another name', async () => {
    const server = await open();
    const { client } = server;
    const { id, begin, enter, change, view, lines, close } = await contestOn(server);
    const game = await begin('Ann');
    await game.report(game.win.slice(0, 2));
    await enter('Bob');
    await change('remove', { player: (await view('Ann')).me.player });
    expect(await lines()).toEqual([[1, 'Bob', 0, 0, 0]]);
    expect(await view('Ann')).toMatchObject({ isRemoved: true, me: null, players: 1 });
    await client.join(ANN, 'Anna');
    const tries = [
      client.enterContest(ANN, id),
      client.beginAttempt(ANN, id, 1),
      game.report(game.win),
      game.finish(game.win),
    ];
    expect(await Promise.all(tries)).toEqual(Array(4).fill({ error: 'removed' }));
    expect((await accepted(client.contests(ANN))).contests).toEqual([]);
    await close();
    expect(await client.replay(game.id)).toEqual({ error: 'not-found' });
  });

  test('nobody but the organiser can change or delete it', async () => {
    const server = await open();
    const { client, clock } = server;
    const { id, enter, view } = await contestOn(server, { opens: clock.now + MINUTE });
    await enter('Ann');
    const before = await view('Ann');
    const fields = { closes: clock.now + DAY, player: before.me.player };
    for (const [secret, error] of [
      [ANN, 'not-organiser'],
      [BOB, 'unknown-secret'],
      ['', 'unknown-secret'],
    ]) {
      for (const action of ['start', 'extend', 'end', 'lock', 'unlock', 'remove'])
        expect(await client.changeContest(secret, id, { action, ...fields })).toEqual({ error });
      expect(await client.deleteContest(secret, id)).toEqual({ error });
    }
    expect(await view('Ann')).toEqual(before);
  });

  test('each player lists the contests that they made or entered, the latest first', async () => {
    const server = await open();
    const { client, clock } = server;
    await (await contestOn(server, { name: 'Early' })).enter('Ann');
    await contestOn(server, { name: 'Late', closes: clock.now + DAY });
    const listOf = async (secret) =>
      (await accepted(client.contests(secret))).contests.map(
        ({ name, isOrganiser }) => `${name} ${isOrganiser}`,
      );
    expect([await listOf(ORGANISER), await listOf(ANN)]).toEqual([
      ['Late true', 'Early true'],
      ['Early false'],
    ]);
    expect(await accepted(client.contests())).toEqual({ now: clock.now, contests: [] });
  });

  test("deleting a contest or a name removes its entries and attempts, and nobody else's", async () => {
    const server = await open();
    const { client, hall } = server;
    const [kept, deleted] = [await contestOn(server), await contestOn(server)];
    const games = [await kept.begin('Ann'), await kept.begin('Bob'), await deleted.begin('Bob')];
    await client.deleteContest(ORGANISER, deleted.id);
    expect(await rowCounts(hall)).toEqual({ contests: 1, entries: 2, attempts: 2 });
    expect(await games[2].finish(games[2].win)).toEqual({ error: 'not-found' });

    await client.leave(ANN);
    await client.leave(ORGANISER);
    expect(await rowCounts(hall)).toEqual({ contests: 1, entries: 1, attempts: 1 });
    expect(await kept.lines()).toEqual([[1, 'Bob', 0, 0, 0]]);
    expect((await kept.view()).isOrganiser).toBe(false);
    await client.join(ORGANISER, 'Olga');
    expect(await kept.change('end')).toBe('not-organiser');
  });

  test('no odd value in any field makes the server fail', async () => {
    const server = await open();
    const { client, clock, log } = server;
    const { id, begin } = await contestOn(server, { closes: clock.now + DAY });
    const game = await begin('Ann');
    const requests = [
      [
        (body) => client.createContest(ANN, body),
        { name: 'Cup', level: 'beginner', boards: 1, opens: clock.now, closes: clock.now + DAY, penalty: 0 },
      ],
      [(body) => client.changeContest(ORGANISER, id, body), { action: 'extend', closes: clock.now + DAY }],
      [(body) => client.changeContest(ORGANISER, id, body), { action: 'remove', player: 'nobody' }],
      [({ board }) => client.beginAttempt(ANN, id, board), { board: 1 }],
      [(asked) => client.contest(asked.id, ANN, asked.top), { id, top: 1 }],
      [
        (body) => client.sendMoves(ANN, game.id, body),
        { ...recordingOf('beginner', game, [game.start]), contest: {} },
      ],
    ];
    const odd = [
      undefined,
      null,
      -1,
      0.5,
      2 ** 31,
      2 ** 53 - 1,
      '',
      '\0',
      '\ud800',
      '__proto__',
      [],
      { penalty: 2 ** 52 },
    ];
    for (const [send, good] of requests) {
      for (const field of Object.keys(good)) {
        clock.now += 1000;
        await Promise.all(odd.map((value) => send({ ...good, [field]: value })));
      }
    }
    expect(new Set(log.map((line) => / (\d{3}) \d+ms/.exec(line)[1]))).toEqual(
      new Set(['200', '400', '404', '409', '422']),
    );
  });

  test('250 players at one address pass no rate limit, and one more must wait for a place', async () => {
    const server = await open();
    const { client, clock, log } = server;
    const { id, enter, change, view } = await contestOn(server, { boards: 10 });
    const names = Array.from({ length: 250 }, (_, at) => `${at} `.padEnd(32, 'x'));
    const everyone = (request) => Promise.all(names.map((name, at) => request(secretOf(name), at)));
    expect(new Set(await Promise.all(names.map(enter)))).toEqual(new Set([undefined]));
    // The clock stands still, so this is more than the room could ask in a second.
    const deals = await everyone((secret) => accepted(client.beginAttempt(secret, id, 1)));
    await everyone(async (secret, at) => {
      const [deal, win] = [deals[at], winningCells('beginner', deals[at])];
      for (const length of [1, 2, 3]) {
        await accepted(
          client.sendMoves(secret, deal.id, recordingOf('beginner', deal, win.slice(0, length))),
        );
        await accepted(client.contest(id, secret));
      }
      await accepted(client.finishAttempt(secret, deal.id, recordingOf('beginner', deal, win.slice(0, 3))));
    });
    expect(log.filter((line) => /\/moves|GET \/api\/contests/.test(line))).toEqual([]);

    clock.now += 1000;
    expect(await enter('Ann')).toBe('full');
    const { players, standings } = await view(undefined, 1);
    expect([players, standings.length]).toEqual([250, 1]);
    await change('remove', { player: standings[0].player });
    expect([await enter('Ann'), await enter('Bob')]).toEqual([undefined, 'full']);
  });
});

test('a server on loopback offers no address for phones', async () => {
  const { client } = await host(await DATABASES[0][1]());
  expect(await client.addresses()).toEqual({ value: { addresses: [] } });
});

test("only a caller on the server's own machine is told its addresses", async () => {
  const addresses = ['http://192.0.2.7:3016/'];
  const { client, address } = await host(await DATABASES[0][1](), { networkAddresses: () => addresses });
  expect(await client.addresses()).toEqual({ value: { addresses } });
  const proxied = await fetch(`${address}api/addresses`, { headers: { 'X-Forwarded-For': '192.0.2.1' } });
  expect(await proxied.json()).toEqual({ addresses: [] });
});

test('the OpenAPI document describes the requests of a contest', async () => {
  const { address } = await host(await DATABASES[0][1]());
  const { paths } = await (await fetch(`${address}api/openapi.json`)).json();
  const schemaOf = ({ content }) => content['application/json'].schema;
  const { post } = paths['/contests'];
  expect(schemaOf(post.requestBody)).toMatchObject({
    required: ['name', 'level', 'boards', 'closes'],
    properties: { boards: { minimum: 1, maximum: 10 } },
  });
  expect(Object.keys(paths['/contests/{id}'])).toEqual(['get', 'patch', 'delete']);
  const { standings } = schemaOf(paths['/contests/{id}'].get.responses[200]).properties;
  expect(standings.items.required).toEqual(expect.arrayContaining(['rank', 'name', 'won', 'solved', 'time']));
  const { responses } = paths['/contests/{id}/games'].post;
  expect(schemaOf(responses[200]).required).toEqual(expect.arrayContaining(['id', 'mines', 'start']));
  expect(responses[409].description).toMatch(/`closed`.*`full`.*`not-open`/s);
  expect(paths['/games/{id}/moves'].put.responses[409].description).toContain('`diverged`');
});
