import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  PostgresAdapter,
  PostgresDriver,
  PostgresIntrospector,
  type PostgresPoolClient,
  PostgresQueryCompiler,
  sql,
  type TransactionSettings,
} from 'kysely';
import pg from 'pg';
import { DemineError } from '../../../engine/error.js';
import { DatabaseError, type HallConnection } from './connection.js';

/** "Dmne". */
const SCHEMA_LOCK = 0x446d6e65;
const NAMES_LOCK = SCHEMA_LOCK + 1;

const CONNECT_TIMEOUT_MS = 4000;
const QUERY_TIMEOUT_MS = 15_000;

/** A client on which anything has failed is thrown away, so that a restarted database gets fresh ones. */
async function borrow(pool: pg.Pool): Promise<PostgresPoolClient> {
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
 * A server process that freezes must not keep its locks from the others. The timeout is set in each transaction,
 * since PgBouncer refuses it as a startup parameter, and would pass a session's setting on to other clients.
 */
class TimeLimitedDriver extends PostgresDriver {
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
  // A lost connection fails its next query. Unheard, these events would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  return {
    queries: new Kysely({
      dialect: {
        createDriver: () =>
          new TimeLimitedDriver({ pool: { connect: () => borrow(pool), end: () => pool.end() } }),
        createAdapter: () => new PostgresAdapter(),
        createQueryCompiler: () => new PostgresQueryCompiler(),
        createIntrospector: (queries) => new PostgresIntrospector(queries),
      },
    }),
    now: () => sql`CAST(extract(epoch FROM clock_timestamp()) * 1000 AS BIGINT)`,
    hasTable: (table) => sql`to_regclass(${table}) IS NOT NULL`,
    locking: sql`FOR UPDATE`,
    lockNames: (transaction) => sql`SELECT pg_advisory_xact_lock(${NAMES_LOCK})`.execute(transaction),
    storeAsIs: (transaction, table, column) =>
      sql`ALTER TABLE ${sql.id(table)} ALTER ${sql.id(column)} SET STORAGE EXTERNAL`.execute(transaction),
    async lockSchema(transaction) {
      const { rows } = await sql<{ encoding: string }>`
        SELECT pg_advisory_xact_lock(${SCHEMA_LOCK}), getdatabaseencoding() AS encoding`.execute(transaction);
      const [{ encoding }] = rows;
      if (encoding === 'UTF8' || encoding === 'SQL_ASCII') return;
      throw new DemineError('invalid-option', `its encoding is ${encoding}, and names need UTF8`);
    },
  };
}
