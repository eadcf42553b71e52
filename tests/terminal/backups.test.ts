/** `demine records --export` and `--import`: safe writing of exports, and recovery from a damaged database. */
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  copyFileSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createRandom } from '../../src/engine/random.js';
import { packRecording, unpackRecording } from '../../src/formats/native/packed-recording.js';
import { openStore } from '../../src/storage/local/open.js';
import { SqliteDatabase } from '../../src/storage/sqlite/database.js';
import { demine, fileOf, scratch, start, stored } from './command.js';
import { DEMINE } from './tmux.js';

const PAGE = 4096;
const WIN = unpackRecording(
  JSON.parse(readFileSync('tests/frozen/history-1.jsonl', 'utf8').split('\n')[1]).recording,
).recording;

/** The pointer leaps about at random before the game. That cannot be packed, and so makes a large file that is quick to play. */
const random = createRandom('leaps');
const LEAPS = Array.from({ length: 1000 }, () => ({
  kind: 'mv',
  time: 0,
  x: random(2 ** 28),
  y: random(2 ** 28),
}));
const LONG_WIN = packRecording({ ...WIN, events: [...LEAPS, ...WIN.events] });

/** An export of wins that are each about 10 kB long. */
function historyOf(games) {
  const lines = Array.from({ length: games }, (_, at) => {
    const recording = { ...LONG_WIN, id: `game-${at}`, date: WIN.date + at };
    return JSON.stringify({ name: `Player ${at}`, listed: true, recording });
  });
  return `{"format":"demine-history","version":2,"games":${games}}\n${lines.join('\n')}\n`;
}

async function homeWith(history) {
  const home = scratch();
  const records = (...words) => demine(['records', ...words], '', { DEMINE_HOME: home });
  if (history) expect((await records('--import', fileOf(history))).status).toBe(0);
  return { home, records, database: join(home, 'demine.db') };
}

const modeOf = (path) => statSync(path).mode & 0o777;
const onUnix = test.runIf(process.platform !== 'win32');

describe('an export', () => {
  test.each([
    ['a history with a game that it lacks', historyOf(4)],
    ['a history with a line that names no game', `${historyOf(1)}{"name":"Ad`],
    ['a newer history', '{"format":"demine-history","version":3}\n'],
    ['a hall of fame', readFileSync('tests/frozen/hall-1.db')],
    ['a letter', 'Dear Ada,'],
  ])('replaces %s only with --force', async (_, content) => {
    const { records } = await homeWith(historyOf(3));
    const file = fileOf(content);
    expect(await records('--export', file)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('--force'),
    });
    expect(readFileSync(file).equals(Buffer.from(content))).toBe(true);
    expect((await records('--export', file, '--force')).stdout).toBe('Exported 3 games.\n');
    expect(readFileSync(file, 'utf8')).toBe(historyOf(3));
  });

  onUnix('is private, replaces an earlier one through a link, and keeps its mode', async () => {
    const { records, database } = await homeWith(historyOf(3));
    const [fresh, link] = [join(scratch(), 'fresh'), join(scratch(), 'link')];
    const earlier = fileOf(`\ufeff${historyOf(2).replaceAll('\n', '\r\n')}`);
    chmodSync(earlier, 0o664);
    symlinkSync(earlier, link);
    for (const file of [fresh, link]) expect((await records('--export', file)).status).toBe(0);
    expect([readFileSync(earlier, 'utf8'), modeOf(earlier), modeOf(fresh)]).toEqual([
      historyOf(3),
      0o664,
      0o600,
    ]);
    expect((await records('--export', database, '--force')).stderr).toContain('the database itself');
  });

  onUnix('that fails or is interrupted leaves no file, and claims nothing', async () => {
    const { home } = await homeWith(historyOf(100));
    const folder = scratch();
    const words = ['records', '--export', join(folder, 'out')];
    const limited = ['-c', 'ulimit -f 100; exec "$@"', 'sh', process.execPath, DEMINE, ...words];
    const full = spawnSync('/bin/sh', limited, { env: { DEMINE_HOME: home }, encoding: 'utf8' });
    expect([full.status, full.stdout, readdirSync(folder)]).toEqual([2, '', []]);

    // Ctrl+C comes when all is written, and the program is waiting for the disk. The wait never ends,
    // and the open port keeps the process alive until it handles the signal.
    const interrupter = fileOf(`require('fs/promises').open(process.execPath).then((file) => {
      Object.getPrototypeOf(file).sync = () =>
        new Promise((resolve) => { new MessageChannel().port1.on('message', resolve); process.kill(process.pid, 'SIGINT'); });
      file.close();
    });`);
    const interrupted = await demine(words, '', { DEMINE_HOME: home, NODE_OPTIONS: `-r ${interrupter}` });
    expect([interrupted, readdirSync(folder)]).toEqual([{ status: 130, stdout: '', stderr: '' }, []]);

    const piped = start(['records', '--export', '-'], { DEMINE_HOME: home });
    await once(piped.child.stdout, 'data');
    piped.child.stdout.destroy();
    expect(await piped.ended).toMatchObject({ status: 2, stderr: expect.stringContaining('not complete') });
  });

  test('that was cut short gives what it holds, and says what is missing', async () => {
    const { records } = await homeWith();
    const cut = `${historyOf(30).split('\n').slice(0, 11).join('\n')}\n`;
    expect(await records('--import', fileOf(cut))).toEqual({
      status: 2,
      stdout: 'Added 10 games.\n',
      stderr: expect.stringContaining('cut short: 20 of its games are missing'),
    });
  });
});

onUnix('a database of version 1 can be exported from a disk that is too full to migrate it', async () => {
  const { home, database } = await homeWith();
  copyFileSync('tests/frozen/terminal-1.db', database);
  const words = [
    '-c',
    `trap '' XFSZ; ulimit -f 66; exec "$@"`,
    'sh',
    process.execPath,
    DEMINE,
    'records',
    '--export',
    '-',
  ];
  const { status, stderr } = spawnSync('/bin/sh', words, { env: { DEMINE_HOME: home }, encoding: 'utf8' });
  expect([status, stderr]).toEqual([0, 'Exported 3 games.\n']);
  expect(new SqliteDatabase(database).value('PRAGMA user_version')).toBe(1);
});

describe('a damaged database', () => {
  function pageOf(database, table, type) {
    const connection = new SqliteDatabase(`file:${database}?immutable=1`);
    const pages = connection.rows('SELECT pageno FROM dbstat WHERE name = ? AND pagetype = ?', table, type);
    connection.close();
    return pages[pages.length >> 1][0];
  }
  function zero(database, page) {
    writeFileSync(database, readFileSync(database).fill(0, (page - 1) * PAGE, page * PAGE));
  }

  // Past 8 MB, only a part of the file is checked at each start.
  test.each([
    [1000, 'summaries', 'leaf', false],
    [1000, 'recordings', 'leaf', true],
    [60, 'summaries', 'internal', false],
    [60, 'recordings', 'internal', false],
    [60, 'recordings', 'overflow', true],
    [60, 'sqlite_autoindex_recordings_1', 'leaf', false],
    [60, 'sqlite_schema', 'leaf', false],
  ])('of %i games, without a page of %s (%s), is rescued and repaired', async (games, table, type, loses) => {
    const backup = historyOf(games);
    const { home, database } = await homeWith(backup);
    const connection = openStore(home);
    await connection.writeSettings({ halls: { 'http://club/': { name: 'Ada', secret: 'key' } } });
    connection.close();
    // A copy has no log, and no connection of this process.
    const copy = await homeWith();
    copyFileSync(database, copy.database);
    zero(copy.database, pageOf(database, table, type));
    const before = readFileSync(copy.database);
    expect((await copy.records()).stdout).not.toContain('No games yet');

    const rescue = join(scratch(), 'rescue');
    const { status, stdout, stderr } = await copy.records('--export', rescue, '--json');
    const { exported, damaged } = JSON.parse(stdout);
    expect([status, exported + damaged, damaged > 0]).toEqual([0, games, loses]);
    expect(damaged).toBeLessThan(4);
    expect(stderr).toContain('is damaged');
    expect(readFileSync(copy.database).equals(before)).toBe(true);
    expect((await (await homeWith()).records('--import', rescue)).stdout).toBe(`Added ${exported} games.\n`);

    const repair = await copy.records('--import', fileOf(backup), '--json');
    const { added, known, repaired } = JSON.parse(repair.stdout);
    expect([repair.status, added, known + repaired, repaired >= damaged]).toEqual([0, 0, games, true]);
    const [kept] = /\S+damaged-\d+/.exec(repair.stderr);
    expect(readFileSync(kept).equals(before)).toBe(true);
    expect(await copy.records('--export', '-')).toEqual({
      status: 0,
      stdout: backup,
      stderr: `Exported ${games} games.\n`,
    });
    const repairedStore = openStore(copy.home);
    expect((await repairedStore.readSettings()).halls).toEqual({
      'http://club/': { name: 'Ada', secret: 'key' },
    });
    repairedStore.close();
  });

  test('gives the games that are still in its log too', async () => {
    const { home, records, database } = await homeWith(historyOf(60));
    const page = pageOf(database, 'damaged', 'leaf');
    const { child, output, ended } = start(['3x3/8'], { DEMINE_HOME: home });
    child.stdin.write('1 1\n');
    await expect.poll(() => output.stdout).toContain('Play again');
    zero(database, page);
    const { stdout } = await records('--export', join(scratch(), 'rescue'), '--json');
    expect(JSON.parse(stdout)).toMatchObject({ exported: 61, damaged: 0, databaseDamaged: true });
    child.stdin.end();
    await ended;
  });

  test('that was cut short counts the games that went with its end', async () => {
    const { records, database } = await homeWith(historyOf(60));
    truncateSync(database, 100 * PAGE);
    const { exported, damaged } = JSON.parse(
      (await records('--export', join(scratch(), 'rescue'), '--json')).stdout,
    );
    expect([exported > 20, exported + damaged]).toEqual([true, 60]);
  });

  test('is never shown as empty, keeps the games played since, and is not rebuilt under a running game', async () => {
    const { home, records, database } = await homeWith(historyOf(1000));
    zero(database, pageOf(database, 'caches', 'leaf'));
    zero(database, pageOf(database, 'sqlite_autoindex_summaries_1', 'internal'));
    zero(database, pageOf(database, 'summaries', 'leaf'));
    const env = { DEMINE_HOME: home };
    for (const words of [['records'], ['records', '--json'], ['review']]) {
      expect(await demine(words, '', env)).toEqual({
        status: 2,
        stdout: '',
        stderr: expect.stringContaining('cannot be read: it is damaged'),
      });
    }

    const { child, output, ended } = start(['3x3/8'], env);
    child.stdin.write('1 1\n');
    await expect.poll(() => output.stdout).toContain('Play again');
    expect((await records('--import', fileOf(historyOf(1)))).stderr).toContain('another Demine has it open');
    child.stdin.end();
    expect((await ended).stderr).toContain('Not saving');

    const rescue = join(scratch(), 'rescue');
    expect((await records('--export', rescue)).stdout).toBe('Exported 1001 games.\n');
    expect((await records('--import', rescue)).status).toBe(0);
    expect((await stored(home)).summaries).toHaveLength(1001);
  });
});

onUnix('the database is private, in a folder that is not, and an existing one too', async () => {
  const { home, records, database } = await homeWith();
  chmodSync(home, 0o755);
  await records();
  expect(modeOf(database)).toBe(0o600);
  const { child, output, ended } = start(['beginner'], { DEMINE_HOME: home });
  await expect.poll(() => output.stdout).toContain('Mines left');
  const files = readdirSync(home).map((name) => join(home, name));
  for (const file of files) chmodSync(file, 0o644);
  await records();
  expect(files.map(modeOf)).toEqual([0o600, 0o600, 0o600]);
  child.stdin.end();
  await ended;
});
