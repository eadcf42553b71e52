/** Connects the hall of fame to PostgreSQL, through a pool that recovers when the database restarts. */
import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  PostgresDialect,
  PostgresDriver,
  type PostgresPoolClient,
  sql,
  type TransactionSettings,
} from 'kysely';
import pg from 'pg';
import { DemineError } from '../../../engine/errors/error.js';
import { STORAGE_ERRORS } from '../../../i18n/en/errors/storage.js';
import { DatabaseError, type HallConnection } from './connection.js';

/** The keys of our advisory locks. The first is "Dmne" in ASCII. */
const SCHEMA_LOCK = 0x446d6e65;
const NAMES_LOCK = SCHEMA_LOCK + 1;

const CONNECT_TIMEOUT_MS = 4000;
const QUERY_TIMEOUT_MS = 15_000;

/** Takes a client from the pool. It is discarded after any failure, so that a restarted database gets fresh ones. */
async function checkOut(pool: pg.Pool): Promise<PostgresPoolClient> {
  const client = await pool.connect().catch((error) => Promise.reject(new DatabaseError(error)));
  let failed = false;
  const query = (text: string, values: unknown[]): Promise<unknown> =>
    client.query(text, values).catch((error) => {
      failed = true;
      throw new DatabaseError(error);
    });
  return { query, release: () => client.release(failed) } as PostgresPoolClient;
}

/**
 * Ends transactions that go idle, so that a frozen server process cannot hold its locks for ever. The timeout is set
 * in each transaction: PgBouncer refuses it as a startup parameter, and would leak a session's setting to others.
 */
class IdleTimeoutDriver extends PostgresDriver {
  override async beginTransaction(
    connection: DatabaseConnection,
    settings: TransactionSettings,
  ): Promise<void> {
    await super.beginTransaction(connection, settings);
    const limit = `SET LOCAL idle_in_transaction_session_timeout = ${QUERY_TIMEOUT_MS}`;
    await connection.executeQuery(CompiledQuery.raw(limit));
  }
}

export function connectToPostgres(url: string): HallConnection {
  const types = new pg.TypeOverrides();
  // Dates and counts are far below 2^53.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    types,
    keepAlive: true,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: QUERY_TIMEOUT_MS,
  });
  // An `error` event without a listener would end the process. A lost connection fails its next query anyway.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  const config = { pool: { connect: () => checkOut(pool), end: () => pool.end() } };
  const dialect = new PostgresDialect(config);
  dialect.createDriver = () => new IdleTimeoutDriver(config);
  return {
    queries: new Kysely({ dialect }),
    now: () => sql`CAST(extract(epoch FROM clock_timestamp()) * 1000 AS BIGINT)`,
    hasTable: (table) => sql`to_regclass(${table}) IS NOT NULL`,
    forUpdate: sql`FOR UPDATE`,
    lockNames: (transaction) => sql`SELECT pg_advisory_xact_lock(${NAMES_LOCK})`.execute(transaction),
    disableCompression: (transaction, table, column) =>
      sql`ALTER TABLE ${sql.id(table)} ALTER ${sql.id(column)} SET STORAGE EXTERNAL`.execute(transaction),
    async lockSchema(transaction) {
      const { rows } = await sql<{ encoding: string }>`
        SELECT pg_advisory_xact_lock(${SCHEMA_LOCK}), getdatabaseencoding() AS encoding`.execute(transaction);
      const [{ encoding }] = rows;
      if (encoding === 'UTF8' || encoding === 'SQL_ASCII') return;
      throw new DemineError('invalid-option', STORAGE_ERRORS.encoding(encoding));
    },
  };
}
