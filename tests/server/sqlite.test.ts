/** The hall of fame's behaviour that is particular to SQLite: file locks, file modes, and the files of a backup. */
import { once } from 'node:events';
import {
  chmodSync,
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  statSync,
  symlinkSync,
  truncateSync,
  watch,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { writeBackup } from '../../src/storage/hall/database/backup.js';
import { connect } from '../../src/storage/hall/database/connect.js';
import { SqliteDatabase } from '../../src/storage/sqlite/database.js';
import { demine, fileOf, scratch, start } from '../terminal/command.js';
import { copyOf, dealt, expectRefusal, host, ORDER, secretOf, standings } from './hosted.js';

const newFile = (name = 'hall.db') => join(scratch(), name);
const modeOf = (path) => statSync(path).mode & 0o777;

/** Each file of the folder, with its mode and its content. */
function contentsOf(folder) {
  const describeFile = (path) => [path, modeOf(path), readFileSync(path, 'base64')];
  return readdirSync(folder).map((name) => describeFile(join(folder, name)));
}

/** A connection that is not the server's. */
function outsider(path) {
  const database = new SqliteDatabase(path);
  onTestFinished(() => database.close());
  return database;
}

async function sourceAt(path) {
  const source = await connect(path, { access: 'read-only' });
  onTestFinished(() => source.queries.destroy());
  return source;
}

describe('while someone else holds the write lock', () => {
  test('writes and health fail, and afterwards all that is acknowledged reaches the disk', async () => {
    const path = newFile();
    const { client, hall, play } = await host(path, { lockWaitMs: 0 });
    const { send } = await dealt(client, 'Ann');
    const other = outsider(path);
    other.script('BEGIN IMMEDIATE');
    const writes = [
      send(2000),
      client.join(secretOf('Bob'), 'Bob'),
      client.deal(secretOf('Ann'), ORDER),
      client.leave(secretOf('Ann')),
    ];
    expect(await Promise.all(writes)).toEqual(writes.map(() => ({ error: 'unavailable' })));
    await expect(hall.games.expire()).rejects.toThrow(/locked/);
    expect(await client.isAvailable()).toBe(false);

    other.script('ROLLBACK');
    expect(await client.isAvailable()).toBe(true);
    expect((await send(2000)).value.time).toBe(2000);
    await play('Bob', 3000);
    const stored = 'SELECT name, time FROM players JOIN games ON player = players.id ORDER BY name';
    expect(other.rows(stored)).toEqual([
      ['Ann', 2000],
      ['Bob', 3000],
    ]);
  });

  test('a server starts and rankings are answered, and a write waits for its turn', async () => {
    const path = newFile();
    await (await host(path)).play('Ann', 2000);
    const other = outsider(path);
    other.script('BEGIN IMMEDIATE');
    const { client, hall } = await host(path);
    const joining = hall.players.join(secretOf('Bob'), 'Bob');
    expect(await standings(client)).toEqual(['1 Ann 2000']);
    other.script('ROLLBACK');
    expect(await joining).toBe('Bob');
  });
});

test.skipIf(process.platform === 'win32')(
  'a hall that others could read becomes private, like its backups',
  async () => {
    const [path, link, backup] = [copyOf('hall-1.db'), newFile(), newFile()];
    chmodSync(path, 0o644);
    outsider(path).value('SELECT count(*) FROM players');
    symlinkSync(path, link);
    await host(link);
    await writeBackup(await sourceAt(path), backup);
    expect([path, `${path}-wal`, `${path}-shm`, backup].map(modeOf)).toEqual([0o600, 0o600, 0o600, 0o600]);
  },
);

describe('the source of a copy', () => {
  /** As a careless copy of a running server's files leaves it: one name is only in the log. */
  async function withLogAlone() {
    const [live, path] = [copyOf('hall-1.db'), newFile()];
    await (await host(live)).client.join(secretOf('Bob'), 'Bob');
    for (const suffix of ['', '-wal']) copyFileSync(live + suffix, path + suffix);
    return path;
  }

  test.each([
    ['a lone file', () => copyOf('hall-1.db'), '2 names and 3 games'],
    ['a file with its log', withLogAlone, '3 names and 3 games'],
  ])('is left exactly as it was: %s', async (_, create, copied) => {
    const path = await create();
    chmodSync(path, 0o444);
    const before = contentsOf(dirname(path));
    expect((await demine(['hall', 'backup', newFile(), '--database', path])).stdout).toContain(copied);
    expect((await demine(['hall', 'restore', path, '--database', newFile()])).stdout).toContain(copied);
    expect(contentsOf(dirname(path))).toEqual(before);
  });

  test('is refused if it is empty or cut short, and no database is made', async () => {
    const [empty, cut, target] = [fileOf(''), copyOf('hall-1.db'), newFile()];
    truncateSync(cut, statSync(cut).size - 100);
    await expectRefusal(['hall', 'restore', empty, '--database', target], /it is empty/);
    await expectRefusal(['hall', 'restore', cut, '--database', target], /cut short/);
    await expectRefusal(['hall', 'backup', target, '--database', empty], /it is empty/);
    await expect(connect(empty, { access: 'existing' })).rejects.toThrow(/it is empty/);
    expect([statSync(empty).size, existsSync(target)]).toEqual([0, false]);
  });

  test('fails the copy if a server starts and changes it meanwhile', async () => {
    const [path, folder] = [copyOf('hall-1.db'), scratch()];
    const source = await sourceAt(path);
    await (await connect(path)).queries.destroy();
    await expect(writeBackup(source, join(folder, 'backup.db'))).rejects.toThrow(/changed while it was read/);
    expect(readdirSync(folder)).toEqual([]);
  });
});

describe('a backup', () => {
  test.runIf(process.platform === 'linux')('is closed when it is done', async () => {
    const folder = scratch();
    await writeBackup(await sourceAt(copyOf('hall-1.db')), join(folder, 'backup.db'));
    const descriptors = readdirSync('/proc/self/fd').map((number) => `/proc/self/fd/${number}`);
    const open = descriptors.filter((path) => existsSync(path)).map((path) => readlinkSync(path));
    expect(open.filter((path) => path.startsWith(folder))).toEqual([]);
  });

  test('does not replace a file that appears while it is written', async () => {
    const path = newFile();
    const writing = writeBackup(await sourceAt(copyOf('hall-1.db')), path);
    writeFileSync(path, 'keep');
    await expect(writing).rejects.toThrow(/EEXIST/);
    expect([readdirSync(dirname(path)), readFileSync(path, 'utf8')]).toEqual([['hall.db'], 'keep']);
  });

  test('of a damaged hall fails, and leaves no file', async () => {
    const [path, folder] = [copyOf('hall-1.db'), scratch()];
    writeFileSync(path, readFileSync(path).fill(0, 8 * 4096));
    await expectRefusal(['hall', 'backup', join(folder, 'backup.db'), '--database', path], /malformed/);
    expect(readdirSync(folder)).toEqual([]);
  });

  test.skipIf(process.platform === 'win32')('that is interrupted leaves no file', async () => {
    const [path, folder] = [copyOf('hall-1.db'), scratch()];
    outsider(path).script(`
      INSERT INTO tallies WITH RECURSIVE counted (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counted WHERE n < 200000)
      SELECT 'filler', 16, n, 1 FROM counted`);
    const watcher = watch(folder);
    onTestFinished(() => watcher.close());
    const { child, ended } = start(['hall', 'backup', join(folder, 'backup.db'), '--database', path]);
    await once(watcher, 'change');
    child.kill('SIGINT');
    expect([(await ended).stdout, child.signalCode, readdirSync(folder)]).toEqual(['', 'SIGINT', []]);
  });
});
