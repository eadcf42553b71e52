/** Contests in upgrades, backups and the frozen example, and the host's commands for them. */
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseRecording } from '../../src/formats/native/recording.js';
import { Playback } from '../../src/replay/playback.js';
import { connect } from '../../src/storage/hall/database/connect.js';
import { demine, scratch } from '../terminal/command.js';
import {
  accepted,
  contestOn,
  DAY,
  ORGANISER,
  recordingOf,
  rowCounts,
  winningCells,
} from './contest-setup.js';
import { copyOf, DATABASES, expectRefusal, fillFromFrozen, host, secretOf, standings } from './hosted.js';

const ANN = secretOf('Ann');

const hallCommand = async (database, ...words) =>
  (await demine(['hall', ...words, '--database', database])).stdout;

async function versionsOf(database) {
  const { queries } = await connect(database, { access: 'read-only' });
  const rows = await queries.selectFrom('demine_hall').select('version').orderBy('version').execute();
  await queries.destroy();
  return rows.map(({ version }) => version);
}

/** Expects the frozen halls' first player to have her rank still, and to be able to win in a new contest. */
async function expectUpgraded(database) {
  const server = await host(database);
  expect(await versionsOf(database)).toEqual([1, 2, 3, 4]);
  expect((await standings(server.client))[0]).toBe('1 Ann 7000');
  const { begin, lines } = await contestOn(server);
  const { win, finish } = await begin('Ann');
  await finish(win);
  expect(await lines()).toEqual([[1, 'Ann', 1, win.length, 1000 * (win.length - 1)]]);
}

/** In the frozen contest Ann has won a board with one mine and has had the other refused, and 玩家 is in mid-game. In version 4, 玩家 has changed names since the lobby was closed. */
async function expectFrozenContest(database) {
  const [id, secret] = ['qm4g5s3s', secretOf('玩家')];
  const { client, clock } = await host(database, { now: Date.UTC(2026, 0, 7, 1, 1) });
  expect(await accepted(client.contest(id, ORGANISER))).toMatchObject({
    name: 'Friday Cup 杯',
    state: 'open',
    penalty: 10_000,
    locked: true,
    isOrganiser: true,
    standings: [
      { name: 'Ann', won: 1, solved: 18, time: 27_000, hits: 1, playing: [] },
      { name: '玩家', won: 0, solved: 3, time: 2000, hits: 0, playing: [1] },
    ],
  });
  expect(await client.enterContest(secretOf('\u0410nn'), id)).toEqual({ error: 'removed' });
  const deal = await accepted(client.beginAttempt(secret, id, 1));
  expect(deal).toMatchObject({
    id: '4d4f20169daf9b6ed521',
    mines: [0, 6, 13, 22, 26, 27, 34, 44, 53, 70],
    start: 40,
  });
  const win = recordingOf('beginner', deal, winningCells('beginner', deal));
  expect(await accepted(client.finishAttempt(secret, deal.id, win))).toMatchObject({
    result: 'won',
    time: 44_000,
  });

  clock.now += DAY;
  const [won, refused] = (await accepted(client.contest(id, ANN))).me.games;
  const playback = new Playback(parseRecording((await accepted(client.replay(won.id))).recording));
  expect([playback.game.status, playback.game.minesSeen.size, playback.duration]).toEqual(['won', 1, 16_000]);
  expect(await client.finishAttempt(ANN, refused.id, win)).toEqual({ error: 'assisted' });
}

describe.each(DATABASES)('on %s', (_, createDatabase) => {
  test.each([1, 2, 3])(
    'a hall of version %i, and a backup made before its upgrade, can hold contests',
    async (version) => {
      const [database, restored, backup] = [
        await createDatabase(),
        await createDatabase(),
        join(scratch(), 'backup.db'),
      ];
      await (await fillFromFrozen(database, version)).destroy();
      await hallCommand(database, 'backup', backup);
      await expectUpgraded(database);
      await hallCommand(restored, 'restore', backup);
      await expectUpgraded(restored);
      expect(await versionsOf(backup)).toHaveLength(version);
    },
  );

  test.each(DATABASES)(
    'a backup in mid-race is restored to %s, where the race goes on',
    async (_, createOther) => {
      const [database, other, backup] = [
        await createDatabase(),
        await createOther(),
        join(scratch(), 'backup.db'),
      ];
      const server = await host(database);
      const { id, begin, change, view } = await contestOn(server);
      // A backup copies 100 rows at a time.
      await Promise.all(Array.from({ length: 120 }, (_, at) => begin(`Player ${at}`)));
      await change('remove', { player: (await view('Player 0')).me.player });
      const [won, running] = [await begin('Ann', 1), await begin('Ann', 2)];
      await won.finish(won.win);
      await running.report([running.start, running.mines[0]]);
      await change('lock');
      const counts = '122 names, 0 games and 1 contest';
      expect(await hallCommand(database, 'backup', backup)).toBe(`Backed up ${counts} to ${backup}.\n`);
      expect(await hallCommand(other, 'restore', backup)).toBe(`Restored ${counts}.\n`);

      const { client, hall } = await host(other, { now: server.clock.now });
      expect(await rowCounts(hall)).toEqual({ contests: 1, entries: 121, attempts: 122 });
      for (const name of ['Olga', 'Ann', 'Player 0'])
        expect(await accepted(client.contest(id, secretOf(name)))).toEqual(await view(name));
      expect(await client.beginAttempt(ANN, id, 2)).toEqual(await server.client.beginAttempt(ANN, id, 2));
      const send = (moves) => client.finishAttempt(ANN, running.id, recordingOf('beginner', running, moves));
      expect(await send(running.win)).toEqual({ error: 'diverged' });
      const { result } = await accepted(send([running.start, running.mines[0], ...running.win.slice(1)]));
      expect(result).toBe('won');
    },
  );

  test.each([3, 4])(
    'the frozen contest of version %i opens with its standings, layouts, moves and replays',
    async (version) => {
      const database = await createDatabase();
      await hallCommand(database, 'restore', copyOf(`hall-${version}.db`));
      await expectFrozenContest(database);
    },
  );

  test('the host lists contests and removes them, beside a running server', async () => {
    const database = await createDatabase();
    const server = await host(database);
    expect(await demine(['hall', 'contests', '--database', database])).toEqual({
      status: 0,
      stdout: '',
      stderr: 'There are no contests.\n',
    });
    // The command goes by the real clock, by which these contests are long over.
    const [early, late] = [
      await contestOn(server),
      await contestOn(server, { name: '杯', closes: server.clock.now + DAY }),
    ];
    await Promise.all([early.begin('Ann'), early.begin('Bob'), late.begin('Ann')]);
    expect(await hallCommand(database, 'contests')).toBe(
      `${late.id}  2026-01-08T00:00:00.000Z  杯 (closed, 1 player, by Olga)\n` +
        `${early.id}  2026-01-07T01:00:00.000Z  Cup (closed, 2 players, by Olga)\n`,
    );

    const code = `${early.id.slice(0, 4)} ${early.id.slice(4)}`.toUpperCase();
    expect(await hallCommand(database, 'remove-contest', code)).toBe('Removed the contest.\n');
    expect(await server.client.contest(early.id)).toEqual({ error: 'no-contest' });
    expect(await rowCounts(server.hall)).toEqual({ contests: 1, entries: 1, attempts: 1 });
    for (const unknown of [early.id, '?'])
      await expectRefusal(['hall', 'remove-contest', unknown, '--database', database], /There is no contest/);

    await hallCommand(database, 'remove-name', 'Ann');
    await server.client.leave(ORGANISER);
    expect(await rowCounts(server.hall)).toEqual({ contests: 1, entries: 0, attempts: 0 });
    expect(JSON.parse(await hallCommand(database, 'contests', '--json'))).toEqual({
      id: late.id,
      name: '杯',
      level: 'beginner',
      boards: 2,
      opens: '2026-01-07T00:00:00.000Z',
      closes: '2026-01-08T00:00:00.000Z',
      penalty: 10_000,
      state: 'closed',
      organiser: null,
      players: 0,
    });
  });
});

test.each([3, 4])('the frozen hall of version %i is served', (version) =>
  expectFrozenContest(copyOf(`hall-${version}.db`)),
);
