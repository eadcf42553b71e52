import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { makeDemine, replayOf } from '../../src/formats/native/replay-file.js';
import { widthOf } from '../../src/terminal/output/text.js';
import { playGames, timeGames } from '../support/generators/made-up-players.js';
import { avf, GAME, rawvf, rmv } from '../support/replay-files.js';
import { demine, scratch, start, stored } from './command.js';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const endingAt = (time, changes) => ({ events: GAME.events.with(-1, [time, 'lr', 72, 40]), ...changes });

function folderOf(files) {
  const folder = scratch();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(join(folder, path, '..'), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Runs commands on one data folder. `json` gives the objects that a command prints. */
function newPlayer() {
  const env = { DEMINE_HOME: scratch(), TZ: 'UTC' };
  const run = (...words) => demine(words, '', env);
  const json = async (...words) =>
    (await run(...words, '--json')).stdout.split('\n').filter(Boolean).map(JSON.parse);
  return { env, run, json };
}

const ARCHIVE = {
  'one.avf': avf(),
  'copy of one.avf': avf(),
  'old/two.rmv': rmv(endingAt(1700)),
  'old/friends.zip': zipSync({ 'bo.avf': avf(endingAt(1900, { player: '=Bo\x1b[2J' })) }),
  'known.rawvf': rawvf(endingAt(1450, { header: 'Mode: UPK\n' })),
  'cut.avf': avf().subarray(0, 70),
  'notes.txt': 'My best games',
};

describe('records --import', () => {
  test('takes a folder, counts every file, and adds nothing the second time', async () => {
    const { run, json } = newPlayer();
    const folder = folderOf(ARCHIVE);
    const { status, stdout, stderr } = await run('records', '--import', folder);
    expect([status, stdout.split('\n')[0]]).toEqual([
      0,
      'Added 4 games. 1 was here already. Could not read 1 file. Passed over 1 file that is not a game.',
    ]);
    expect(stderr).toMatch(/^\S+cut\.avf: The AVF file is damaged/);
    expect(stdout).not.toContain('\x1b');
    expect(await json('records', '--import', folder)).toMatchObject([{ added: 0, known: 5, unreadable: 1 }]);
    expect((await run('records')).stdout).toContain('Imported games: 4');
  });

  test('keeps only the replays of --player, and names the others if there is none', async () => {
    const { run, json } = newPlayer();
    const folder = folderOf(ARCHIVE);
    const mistyped = await run('records', '--import', folder, '--player', 'Adam');
    expect([mistyped.status, mistyped.stderr]).toEqual([2, expect.stringContaining('The names are "Ada"')]);
    expect(await json('records', '--import', folder, '--player', ' ADA')).toMatchObject([
      { added: 3, skipped: 1 },
    ]);
  });

  test('can be taken back as a whole, and a single game deleted', async () => {
    const { env, run, json } = newPlayer();
    await run('records', '--import', 'tests/frozen/history-1.jsonl');
    const [{ id }] = await json('records', '--import', folderOf(ARCHIVE));
    expect(await json('records', '--list-imports')).toMatchObject([{ games: 3 }, { id, games: 4 }]);
    expect(await run('records', '--delete', id, 'nothing')).toMatchObject({ status: 2, stdout: '' });
    const shortId = (await run('progress', '--program', 'viennasweeper')).stdout.match(/c-\w+/)[0];
    expect(await json('records', '--delete', shortId)).toEqual([{ deleted: 1 }]);
    expect(await json('records', '--delete', id)).toEqual([{ deleted: 3 }]);
    expect((await stored(env.DEMINE_HOME)).summaries).toHaveLength(3);
  });

  test('keeps what it has read when it is stopped', async () => {
    const { env, json } = newPlayer();
    const { child, ended } = start(['records', '--import', folderOf(ARCHIVE), '-', '--json'], env);
    // A write that is larger than the pipe's buffer ends only once the command has come to standard input.
    await new Promise((resolve) => child.stdin.write(Buffer.alloc(2 ** 21, ' '), resolve));
    child.kill('SIGINT');
    const { status, stdout } = await ended;
    expect([status, JSON.parse(stdout)]).toMatchObject([130, { added: 4, cancelled: true }]);
    expect(await json('progress', '--games')).toHaveLength(4);
  });
});

describe('progress', () => {
  test('says that there are no games', async () => {
    const { run, json } = newPlayer();
    expect([(await run('progress')).stdout, await json('progress')]).toEqual(['No games yet.\n', []]);
  });

  test('counts imported games for the bests, unless their board was known', async () => {
    const { run, json } = newPlayer();
    await run('records', '--import', folderOf(ARCHIVE));
    const [report] = await json('progress');
    expect(report).toMatchObject({
      board: '5x3/2',
      mode: 'classic',
      games: 4,
      won: 4,
      bestTime: 1500,
      bestNoFlagTime: null,
    });
    expect(sum(Object.values(report.timeSpent))).toBe((1500 + 1700 + 1900) / 3);
    expect(report.techniques[0]).toEqual({
      technique: 'single',
      moves: expect.any(Number),
      mistakes: 0,
      lostMsPerGame: 0,
    });
    const [quick] = await json('progress', '--no-techniques');
    expect([quick.bestTime, quick.timeSpent, quick.techniques]).toEqual([1500, undefined, undefined]);
    expect((await run('progress')).stdout).toContain('Win 17 more games');
    expect(await json('progress', 'expert')).toEqual([]);
    expect((await run('progress', 'expert')).stdout).toContain('5x3/2 --mode classic  4 games');
  });

  test('finds a habit, and its moments open in a review', async () => {
    const { run, json } = newPlayer();
    const games = timeGames(playGames(25), { costs: { travel: 400 } });
    const files = games.map(({ recording }) => [
      `${recording.id}.demine`,
      makeDemine(replayOf(recording, 'Ada')),
    ]);
    await run('records', '--import', folderOf(Object.fromEntries(files)));
    for (const language of ['zh', 'en']) {
      const { stdout } = await run('progress', 'intermediate', '--lang', language);
      expect(stdout.split('\n').filter((line) => widthOf(line) > 80)).toEqual([]);
    }
    const { stdout } = await run('progress');
    expect(stdout).toMatch(/Moving across the board costs you \d+ s a game/);
    const [, id, move] = stdout.match(/demine review (\S+) --move (\d+)/);
    const [{ moves, timeMs, timeSpent }] = await json('review', id);
    expect(moves[move - 1].timeMs - moves[move - 2].timeMs).toBeGreaterThan(3000);
    expect(sum(Object.values(timeSpent))).toBe(timeMs);
    expect((await run('review', id)).stdout).toMatch(/Where the time goes\n {2}Pace +\d/);
  });

  test('filters and sorts the games, and prints them as CSV', async () => {
    const { run, json } = newPlayer();
    await run('records', '--import', folderOf(ARCHIVE), 'tests/frozen/history-1.jsonl');
    const times = async (...words) => (await json('progress', ...words)).map(({ timeMs }) => timeMs);
    expect(await times('--sort', 'time')).toEqual([1450, 1500, 1534, 1700, 1900, 49, 145]);
    expect(await times('--hide-restarts', '--no-flags', '--from', '2026')).toEqual([1534]);
    expect(
      await times('--won', '--from', '2023年11月', '--to', '２０２５/9/3', '--sort', 'time', '--reverse'),
    ).toEqual([1900, 1700, 1500]);
    expect(await times('--from', '2023-11-15', '--to', '2025-08')).toEqual([]);
    const rows = (await run('progress', '--csv', '--program', 'Arbiter', '--sort', 'time')).stdout.split(
      '\r\n',
    );
    expect(rows).toEqual([
      expect.stringMatching(/^\uFEFFdate,/),
      expect.stringMatching(/^2025-09-03 17:00:08,5x3\/2,classic,won,1500,.*,Arbiter,Ada,c-/),
      expect.stringContaining(",'=Bo"),
      '',
    ]);
  });

  test.each([
    [['--from', '03/04/2024'], 'with the year first'],
    [['--to', '2023-02-29'], 'with the year first'],
    [['--to', '2023-01-00'], 'with the year first'],
    [['--sort', 'luck'], 'date, time, bbbv'],
    [['--program', 'Arbitter'], 'They are from Demine'],
    [['--csv', '--json'], 'cannot be used with'],
  ])('refuses %j in one line', async (words, message) => {
    const { run } = newPlayer();
    await run('records', '--import', 'tests/frozen/history-1.jsonl');
    const { status, stdout, stderr } = await run('progress', ...words);
    expect([status, stdout, stderr.split('\n')]).toEqual([2, '', [expect.stringContaining(message), '']]);
  });
});
