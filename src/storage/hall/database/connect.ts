/** Opens the hall of fame's database, which is a PostgreSQL URL or a SQLite file. Only the driver in use is loaded. */
import { sql } from 'kysely';
import { DemineError } from '../../../engine/error.js';
import { type HallConnection, inSnapshot } from './connection.js';
import { migrate, VERSION, versionOf } from './migrations.js';
import type { SqliteOptions } from './sqlite.js';

interface ConnectOptions extends SqliteOptions {
  /** Gives Unix milliseconds, in place of the database's own clock. */
  readonly clock?: () => number;
}

function isPostgres(location: string): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}

/** Checks that this release can use the schema, and upgrades it if asked to. A failure closes the connection. */
async function checkSchema(
  connection: HallConnection,
  { mustExist, upgrade }: { mustExist?: boolean; upgrade: boolean },
): Promise<void> {
  try {
    const version = await inSnapshot(connection, (snapshot) => versionOf(connection, snapshot));
    if (mustExist && version === 0) throw new DemineError('damaged-data', 'it is empty');
    if (upgrade && version < VERSION) await migrate(connection);
  } catch (error) {
    await connection.queries.destroy();
    throw error;
  }
}

/** Connects for reading and writing, and brings the schema up to date. */
export async function connect(location: string, options: ConnectOptions = {}): Promise<HallConnection> {
  const { mustExist, clock } = options;
  const connection = isPostgres(location)
    ? (await import('./postgres.js')).connectToPostgres(location)
    : (await import('./sqlite.js')).connectToSqlite(location, options);
  await checkSchema(connection, { mustExist, upgrade: true });
  return clock ? { ...connection, now: () => sql`CAST(${clock()} AS BIGINT)` } : connection;
}

/** Connects to the source of a backup or restore. It needs no write access, and keeps its schema version. */
export async function connectToRead(location: string): Promise<HallConnection> {
  const connection = isPostgres(location)
    ? (await import('./postgres.js')).connectToPostgres(location)
    : (await import('./sqlite.js')).readSqlite(location);
  await checkSchema(connection, { mustExist: true, upgrade: false });
  return connection;
}
