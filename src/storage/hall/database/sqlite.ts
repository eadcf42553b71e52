/** The three ways to open a SQLite file: as a hall of fame in use, as the source of a copy, and as a new backup. */
import { existsSync, realpathSync, statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler, sql } from 'kysely';
import { DemineError } from '../../../engine/error.js';
import { SqliteDatabase } from '../../sqlite/database.js';
import { makePrivate } from '../../sqlite/files.js';
import { DatabaseError, type HallConnection } from './connection.js';
import { type DriverOptions, SqliteDriver } from './sqlite-driver.js';

/** Closes the database if `prepare` throws. */
function connectionTo(
  location: string,
  prepare: (database: SqliteDatabase) => DriverOptions,
): HallConnection {
  const database = new SqliteDatabase(location);
  let driver: SqliteDriver;
  try {
    driver = new SqliteDriver(database, prepare(database));
  } catch (error) {
    database.close();
    throw error;
  }
  return {
    queries: new Kysely({
      dialect: {
        createDriver: () => driver,
        createAdapter: () => new SqliteAdapter(),
        createQueryCompiler: () => new SqliteQueryCompiler(),
        createIntrospector: (queries) => new SqliteIntrospector(queries),
      },
    }),
    now: () => sql`CAST(round(unixepoch('subsec') * 1000) AS INTEGER)`,
    hasTable: (table) => sql`EXISTS (SELECT 1 FROM sqlite_schema WHERE name = ${table})`,
    // A transaction that may write has the whole file to itself from its start.
    locking: sql``,
    lockSchema: async () => {},
    lockNames: async () => {},
    storeAsIs: async () => {},
  };
}

/** Throws for a database that belongs to something else, and with `mustExist` for an empty one too. */
function checkTables(database: SqliteDatabase, { mustExist }: SqliteOptions): void {
  const tables = database.rows<[string]>('SELECT CAST(name AS BLOB) FROM sqlite_schema').flat();
  if (tables.length === 0 && mustExist) throw new DemineError('damaged-data', 'it is empty');
  if (tables.length > 0 && !tables.includes('demine_hall'))
    throw new DemineError('damaged-data', 'it is a database of something else');
}

export interface SqliteOptions extends Pick<DriverOptions, 'lockWaitMs'> {
  /** Refuses an empty file, where otherwise a new hall of fame is begun in it. */
  readonly mustExist?: boolean;
}

/** A file that is refused is left as it was. */
export function connectToSqlite(path: string, { mustExist, lockWaitMs }: SqliteOptions): HallConnection {
  return connectionTo(path, (database) => {
    checkTables(database, { mustExist });
    makePrivate(realpathSync(path));
    database.useWriteAheadLog();
    // A game that was acknowledged must outlast a power cut too.
    database.script('PRAGMA synchronous = FULL');
    // libsql leaves the log behind while a statement is still prepared, and the file should be whole alone.
    return { lockWaitMs, beforeClose: () => database.script('PRAGMA wal_checkpoint(PASSIVE)') };
  });
}

/** Changes whenever the file is written to. */
function stampOf(path: string): string {
  const { size, mtimeNs } = statSync(path, { bigint: true });
  return `${size} ${mtimeNs}`;
}

/**
 * Needs no write access, and makes no file. SQLite's readers and writers meet in the `-shm` file, which an
 * ordinary reader would make. Where there is none, nobody is writing: the file is read without locks, and the
 * read fails if a server has started and changed the file meanwhile.
 */
export function readSqlite(given: string): HallConnection {
  const path = realpathSync(given);
  const url = pathToFileURL(path);
  const [hasLog, hasIndex] = ['-wal', '-shm'].map((suffix) => existsSync(path + suffix));
  if (hasLog && hasIndex) {
    return connectionTo(`${url}?mode=ro`, (database) => {
      checkTables(database, { mustExist: true });
      return {};
    });
  }

  const stamp = stampOf(path);
  const withoutLocks = `vfs=${process.platform === 'win32' ? 'win32' : 'unix'}-none`;
  return connectionTo(`${url}?mode=ro&${hasLog ? withoutLocks : 'immutable=1'}`, (database) => {
    // In this mode the index of the log is kept in memory.
    database.script('PRAGMA locking_mode = EXCLUSIVE');
    checkTables(database, { mustExist: true });
    // SQLite notices missing pages, but would fill up half a page with zeros.
    if (statSync(path).size % Number(database.value('PRAGMA page_size')) !== 0) {
      throw new DemineError('damaged-data', 'it is cut short');
    }
    const beforeCommit = (): void => {
      if (stampOf(path) !== stamp) throw new DatabaseError(new Error(`${given} changed while it was read`));
    };
    return { beforeCommit };
  });
}

/**
 * Runs `schema` in an empty file and connects to it, in such a way that closing really releases the file:
 * Windows cannot rename one that is open. libsql keeps a file open until the statements that were prepared on it
 * are garbage-collected, unless the file was only attached. It has no write-ahead log, so it is whole alone.
 */
export function createSqlite(path: string, schema: string): HallConnection {
  const maker = new SqliteDatabase(path);
  try {
    maker.transaction(() => maker.script(schema));
  } finally {
    maker.close();
  }
  return connectionTo(':memory:', (database) => {
    database.run('ATTACH ? AS backup', path);
    return { beforeClose: () => database.script('DETACH backup') };
  });
}
