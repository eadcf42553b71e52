/** Finds, creates, checks and migrates `demine.db`, the SQLite file that holds a terminal player's settings and games. */
import { accessSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import envPaths from 'env-paths';
import { DemineError } from '../../engine/errors/error.js';
import { STORAGE_ERRORS } from '../../i18n/en/errors/storage.js';
import { isDamage, SqliteDatabase } from '../sqlite/database.js';
import { makePrivate, OWNER_ONLY } from '../sqlite/files.js';
import { SqliteStore } from './store.js';

/** "Dmne" in ASCII. It marks the file's header as Demine's. */
const APPLICATION_ID = 0x446d6e65;

/**
 * The tables of what can be derived from the games. `changes` logs the id of each summary that is written or deleted, so
 * that a cached value can be brought up to date. It starts with an empty change, as the first revision.
 */
const CACHE_TABLES = `
   CREATE TABLE analyses (id TEXT PRIMARY KEY, analysis BLOB NOT NULL);
   CREATE TABLE caches (key TEXT PRIMARY KEY, revision INTEGER NOT NULL, value TEXT NOT NULL) WITHOUT ROWID;
   CREATE TABLE changes (revision INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT);
   INSERT INTO changes DEFAULT VALUES;`;

/** Each step takes the schema from one version to the next. Released steps never change. */
const MIGRATIONS = [
  `CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
   CREATE TABLE journals (key TEXT, position INTEGER, entry TEXT NOT NULL, PRIMARY KEY (key, position));
   CREATE TABLE summaries (id TEXT PRIMARY KEY, summary TEXT NOT NULL);
   CREATE TABLE recordings (id TEXT PRIMARY KEY, recording TEXT NOT NULL);
   CREATE TABLE damaged (key TEXT, position INTEGER, entry TEXT NOT NULL);
   PRAGMA application_id = ${APPLICATION_ID};`,

  `${CACHE_TABLES}
   CREATE TRIGGER log_insert AFTER INSERT ON summaries BEGIN INSERT INTO changes (id) VALUES (new.id); END;
   CREATE TRIGGER log_update AFTER UPDATE ON summaries BEGIN INSERT INTO changes (id) VALUES (new.id); END;
   CREATE TRIGGER log_delete AFTER DELETE ON summaries BEGIN INSERT INTO changes (id) VALUES (old.id); END;
   CREATE INDEX by_board ON summaries (
     summary ->> '$.board.width', summary ->> '$.board.height', summary ->> '$.board.mines',
     summary ->> '$.mode', summary ->> '$.result', summary ->> '$.unranked', summary ->> '$.time'
   ) WHERE json_valid(summary);
   CREATE INDEX by_date ON summaries (summary ->> '$.date') WHERE json_valid(summary);
   CREATE INDEX by_day ON summaries (summary ->> '$.day') WHERE json_valid(summary);`,
];

/** An integrity check of a larger file would delay the start, so only its settings and journals are checked. */
const FULL_CHECK_BYTES = 8 * 2 ** 20;

export function dataFolder(): string {
  return resolve(process.env.DEMINE_HOME || envPaths('demine', { suffix: '' }).data);
}

export function databaseIn(folder: string): string {
  return join(folder, 'demine.db');
}

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch (error) {
    // A missing file can be created. A separate check for that would race with another process that creates it.
    return (error as NodeJS.ErrnoException).code === 'ENOENT';
  }
}

function canWrite(folder: string): boolean {
  return isWritable(folder) && isWritable(databaseIn(folder));
}

/** What to pass to SQLite: the database's path, or a read-only URI if it cannot be written. */
export function locationOf(folder: string): string {
  const path = databaseIn(folder);
  if (canWrite(folder)) return path;
  // Without `immutable`, even a reader would have to create a log file beside the database.
  return `${pathToFileURL(path)}?${existsSync(`${path}-wal`) ? 'mode=ro' : 'immutable=1'}`;
}

/** Whether a file with this header is one that this version of Demine reads. */
export function isOurs({ applicationId, version }: { applicationId: number; version: number }): boolean {
  return applicationId === APPLICATION_ID && version <= MIGRATIONS.length;
}

/** Creates the file before SQLite does, which would make it readable by everyone. */
function createPrivately(path: string): void {
  if (!existsSync(path)) writeFileSync(path, '', { flag: 'a', mode: OWNER_ONLY });
}

/** Creates a database with empty tables, and closes it. */
export function createDatabase(path: string): void {
  createPrivately(path);
  const schema = `PRAGMA journal_mode = WAL; ${MIGRATIONS.join('\n')} PRAGMA user_version = ${MIGRATIONS.length}`;
  new SqliteDatabase(path, (database) => database.script(schema)).close();
}

/** Returns the schema's version, and changes nothing. Throws for a file that is foreign, too new or damaged. */
function checkFile(database: SqliteDatabase, path: string): number {
  const [[id, version, tables]] = database.rows<[number, number, number]>(
    `SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
     FROM pragma_application_id, pragma_user_version`,
  );
  if (tables === 0) return 0;
  if (id !== APPLICATION_ID) throw new DemineError('damaged-data', STORAGE_ERRORS.foreign);
  if (version > MIGRATIONS.length) throw new DemineError('newer-version', STORAGE_ERRORS.newer);
  // SQLite's argument is either a table to check, or the most errors to report from the whole file.
  const scopes = statSync(path).size <= FULL_CHECK_BYTES ? ['1'] : ["'settings'", "'journals'"];
  for (const scope of scopes) {
    const passed = database.value(`SELECT quick_check = 'ok' FROM pragma_quick_check(${scope})`);
    if (passed !== 1) throw new DemineError('damaged-data', STORAGE_ERRORS.failsCheck);
  }
  return version;
}

function migrate(database: SqliteDatabase): void {
  database.useWriteAheadLog();
  database.transaction(() => {
    const version = Number(database.value('PRAGMA user_version'));
    for (const step of MIGRATIONS.slice(version)) database.script(step);
    database.script(`PRAGMA user_version = ${Math.max(version, MIGRATIONS.length)}`);
  });
}

/**
 * Opens the database in a folder, creating both if need be. If it can only be read, the store's `writable` is false.
 * For a file that is damaged or too new, this throws and changes nothing.
 */
export function openStore(folder: string): SqliteStore {
  const path = databaseIn(folder);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  let writable = canWrite(folder);
  if (!writable && !existsSync(path)) throw new DemineError('cannot-write', STORAGE_ERRORS.readOnlyFolder);

  createPrivately(path);
  makePrivate(path);
  const setUp = (database: SqliteDatabase): void => {
    const version = checkFile(database, path);
    try {
      if (version < MIGRATIONS.length) migrate(database);
    } catch (error) {
      if (version !== 1 || isDamage(error)) throw error;
      // Version 1 differs only by its indexes and caches, so a read-only file, or one on a full disk, can still be read.
      database.script(
        `PRAGMA temp_store = MEMORY; ${CACHE_TABLES.replaceAll('CREATE TABLE', 'CREATE TEMP TABLE')}`,
      );
      writable = false;
    }
    // With a write-ahead log, a killed process loses nothing, and a power cut loses at most the latest writes.
    database.script('PRAGMA synchronous = NORMAL');
    // A key or a game that is deleted must not stay in the file's free space.
    database.script('PRAGMA secure_delete = ON');
  };
  const database = new SqliteDatabase(locationOf(folder), setUp);
  return new SqliteStore(database, { writable });
}

/** Reads the settings without creating, checking or migrating anything. */
export async function peekAtSettings(folder: string): Promise<Record<string, unknown>> {
  if (!existsSync(databaseIn(folder))) return {};
  const database = new SqliteDatabase(locationOf(folder));
  try {
    return await new SqliteStore(database).readSettings();
  } finally {
    database.close();
  }
}
