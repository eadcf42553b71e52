import { Kysely, PostgresDialect, type PostgresPoolClient, sql } from 'kysely';
import pg from 'pg';
import { DemineError } from '../../engine/error.js';
import { type Connection, DatabaseError } from './connection.js';

/** "Dmne". */
const SCHEMA_LOCK = 0x446d6e65;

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

export function connectToPostgres(url: string): Connection {
  const types = new pg.TypeOverrides();
  // Dates and counts are far below 2^53.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    types,
    keepAlive: true,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: QUERY_TIMEOUT_MS,
    // A server process that freezes must not keep its locks from the others.
    idle_in_transaction_session_timeout: QUERY_TIMEOUT_MS,
  });
  // A lost connection fails its next query. Unheard, these events would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  return {
    queries: new Kysely({
      dialect: new PostgresDialect({ pool: { connect: () => borrow(pool), end: () => pool.end() } }),
    }),
    now: () => sql`CAST(extract(epoch FROM clock_timestamp()) * 1000 AS BIGINT)`,
    locking: sql`FOR UPDATE`,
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
