import { DemineError } from '../../../engine/error.js';
import { type HallConnection, inSnapshot } from './connection.js';
import { migrate, VERSION, versionOf } from './migrations.js';
import type { SqliteOptions } from './sqlite.js';

export function isPostgres(location: string): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}

/** Gives `prepare` the schema's version, and closes the connection if either fails. */
async function prepared(
  connection: HallConnection,
  mustExist: boolean,
  prepare?: (version: number) => Promise<void>,
): Promise<HallConnection> {
  try {
    const version = await inSnapshot(connection, (snapshot) => versionOf(connection, snapshot));
    if (mustExist && version === 0) throw new DemineError('damaged-data', 'it is empty');
    await prepare?.(version);
    return connection;
  } catch (error) {
    await connection.queries.destroy();
    throw error;
  }
}

/** Connects to a PostgreSQL URL or a SQLite file, and brings its schema up to date. */
export async function connect(location: string, options: SqliteOptions = {}): Promise<HallConnection> {
  const connection = isPostgres(location)
    ? (await import('./postgres.js')).connectToPostgres(location)
    : (await import('./sqlite.js')).connectToSqlite(location, options);
  return prepared(connection, options.mustExist ?? false, async (version) => {
    if (version < VERSION) await migrate(connection);
  });
}

/** Connects to the source of a copy, which stays at the version that it has and needs no write access. */
export async function connectToRead(location: string): Promise<HallConnection> {
  const connection = isPostgres(location)
    ? (await import('./postgres.js')).connectToPostgres(location)
    : (await import('./sqlite.js')).readSqlite(location);
  return prepared(connection, true);
}
