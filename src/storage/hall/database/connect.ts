/** Opens the hall of fame's database, which is a PostgreSQL URL or a SQLite file. Only the driver in use is loaded. */
import { sql } from 'kysely';
import { DemineError } from '../../../engine/errors/error.js';
import { STORAGE_ERRORS } from '../../../i18n/en/errors/storage.js';
import { type HallAccess, type HallConnection, inSnapshot } from './connection.js';
import { migrate, VERSION, versionOf } from './migrations.js';

interface ConnectOptions {
  readonly access?: HallAccess;
  /** Returns Unix milliseconds, in place of the database's own clock. */
  readonly clock?: () => number;
  /** How long SQLite waits for another process to release its lock. */
  readonly lockWaitMs?: number;
}

export function isPostgres(location: string): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}

/** Connects, checks that this release can use the schema, and upgrades it unless the access is read-only. */
export async function connect(location: string, options: ConnectOptions = {}): Promise<HallConnection> {
  const { access = 'create', clock, lockWaitMs } = options;
  const connection = isPostgres(location)
    ? (await import('./postgres.js')).connectToPostgres(location)
    : (await import('./sqlite.js')).connectToSqlite(location, access, lockWaitMs);
  try {
    const version = await inSnapshot(connection, (snapshot) => versionOf(connection, snapshot));
    if (access !== 'create' && version === 0) throw new DemineError('damaged-data', STORAGE_ERRORS.empty);
    if (access !== 'read-only' && version < VERSION) await migrate(connection);
  } catch (error) {
    await connection.queries.destroy();
    throw error;
  }
  return clock ? { ...connection, now: () => sql`CAST(${clock()} AS BIGINT)` } : connection;
}
