/** Opens a SQLite file in one of three ways: as a live hall of fame, as the source of a copy, or as a new backup. */
import { existsSync, realpathSync, statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler, sql } from 'kysely';
import { DemineError } from '../../../engine/errors/error.js';
import { STORAGE_ERRORS } from '../../../i18n/en/errors/storage.js';
import { SqliteDatabase } from '../../sqlite/database.js';
import { makePrivate } from '../../sqlite/files.js';
import { DatabaseError, type HallAccess, type HallConnection } from './connection.js';
import { type DriverOptions, SqliteDriver } from './sqlite-driver.js';

function connectionTo(database: SqliteDatabase, options: DriverOptions = {}): HallConnection {
  return {
    queries: new Kysely({
      dialect: {
        createDriver: () => new SqliteDriver(database, options),
        createAdapter: () => new SqliteAdapter(),
        createQueryCompiler: () => new SqliteQueryCompiler(),
        createIntrospector: (queries) => new SqliteIntrospector(queries),
      },
    }),
    now: () => sql`CAST(round(unixepoch('subsec') * 1000) AS INTEGER)`,
    hasTable: (table) => sql`EXISTS (SELECT 1 FROM sqlite_schema WHERE name = ${table})`,
    // No further locks are needed: a transaction that may write locks the whole file from its start.
    forUpdate: sql``,
    lockSchema: async () => {},
    lockNames: async () => {},
    disableCompression: async () => {},
  };
}

/** Throws for a database that belongs to something else, and for an empty one unless it may be created. */
function checkTables(database: SqliteDatabase, access: HallAccess): void {
  const tables = database.rows<[string]>('SELECT CAST(name AS BLOB) FROM sqlite_schema').flat();
  if (tables.length === 0 && access !== 'create') throw new DemineError('damaged-data', STORAGE_ERRORS.empty);
  if (tables.length > 0 && !tables.includes('demine_hall'))
    throw new DemineError('damaged-data', STORAGE_ERRORS.foreign);
}

/** A file that is refused is left unchanged. */
export function connectToSqlite(path: string, access: HallAccess, lockWaitMs?: number): HallConnection {
  if (access === 'read-only') return openReadOnly(path);
  const database = new SqliteDatabase(path, (opened) => {
    checkTables(opened, access);
    makePrivate(realpathSync(path));
    opened.useWriteAheadLog();
    // An acknowledged game must survive even a power cut.
    opened.script('PRAGMA synchronous = FULL');
  });
  return connectionTo(database, { lockWaitMs, beforeClose: () => database.checkpoint() });
}

/** A text that changes whenever the file is written to. */
function stampOf(path: string): string {
  const { size, mtimeNs } = statSync(path, { bigint: true });
  return `${size} ${mtimeNs}`;
}

/**
 * Opens a file for reading, without write access and without creating any file. SQLite's readers and writers
 * coordinate through the `-shm` file, which an ordinary reader would create. If there is none, nobody is writing:
 * the file is then read without locks, and the read fails if a server starts and changes the file meanwhile.
 */
function openReadOnly(given: string): HallConnection {
  const path = realpathSync(given);
  const url = `${pathToFileURL(path)}?mode=ro`;
  const hasLog = existsSync(`${path}-wal`);
  if (hasLog && existsSync(`${path}-shm`))
    return connectionTo(new SqliteDatabase(url, (opened) => checkTables(opened, 'read-only')));

  const stamp = stampOf(path);
  const withoutLocks = `vfs=${process.platform === 'win32' ? 'win32' : 'unix'}-none`;
  const database = new SqliteDatabase(`${url}&${hasLog ? withoutLocks : 'immutable=1'}`, (opened) => {
    // In this mode SQLite keeps the log's index in memory, and not in a `-shm` file.
    opened.script('PRAGMA locking_mode = EXCLUSIVE');
    checkTables(opened, 'read-only');
    // SQLite notices missing pages, but would pad a partial page with zeros.
    if (statSync(path).size % Number(opened.value('PRAGMA page_size')) !== 0)
      throw new DemineError('damaged-data', STORAGE_ERRORS.cutShort);
  });
  const beforeCommit = (): void => {
    if (stampOf(path) !== stamp)
      throw new DatabaseError(new DemineError('cannot-read', STORAGE_ERRORS.changedWhileRead(given)));
  };
  return connectionTo(database, { beforeCommit });
}

/**
 * Runs `schema` in an empty file and connects to it. Once closed, the file can be renamed at once, and it is
 * complete by itself, since it has no write-ahead log.
 */
export function createSqlite(path: string, schema: string): HallConnection {
  new SqliteDatabase(path, (opened) => opened.transaction(() => opened.script(schema))).close();
  return connectionTo(SqliteDatabase.attach(path));
}
