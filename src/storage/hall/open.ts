import type { Connection } from './connection.js';
import { migrate } from './migrations.js';

export function isPostgres(location: string): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}

/** Connects to a PostgreSQL URL or a SQLite file, and brings its schema up to date. */
export async function connect(location: string): Promise<Connection> {
  const connection = isPostgres(location)
    ? (await import('./postgres.js')).connectToPostgres(location)
    : (await import('./sqlite.js')).connectToSqlite(location);
  try {
    await migrate(connection);
    return connection;
  } catch (error) {
    await connection.queries.destroy();
    throw error;
  }
}
