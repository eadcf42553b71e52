/** The interface through which the hall of fame uses either SQLite or PostgreSQL. */
import type { Kysely, RawBuilder, Transaction } from 'kysely';
import type { HallTables } from './schema.js';

/** A Kysely query builder, on the whole database or within a transaction. */
export type Queries = Kysely<HallTables>;

/**
 * `create` makes the hall of fame if it is missing. `existing` does not, so that a mistyped path is an error.
 * `read-only` does not even upgrade the schema, and is for the source of a backup or restore.
 */
export type HallAccess = 'create' | 'existing' | 'read-only';

/** A query builder, with every piece of SQL that differs between the two databases. */
export interface HallConnection {
  readonly queries: Queries;
  /** Unix milliseconds by the database's clock, which every server process shares. */
  now(): RawBuilder<number>;
  /** A condition that holds if there is such a table. */
  hasTable(table: string): RawBuilder<unknown>;
  /** A suffix for a `select` that locks its rows against other writers until the transaction ends. */
  readonly forUpdate: RawBuilder<unknown>;
  /** Keeps other processes from migrating until the transaction ends. */
  lockSchema(transaction: Queries): Promise<unknown>;
  /** Keeps others from taking a name until the transaction ends. */
  lockNames(transaction: Queries): Promise<unknown>;
  /** Tells the database not to try to compress a column whose values are compressed already. */
  disableCompression(transaction: Queries, table: string, column: string): Promise<unknown>;
}

/** Wraps any error from a database or from the connection to it. */
export class DatabaseError extends Error {
  override readonly name = 'DatabaseError';
  readonly code: string | undefined;

  constructor(cause: unknown) {
    const { message, code } = cause as NodeJS.ErrnoException;
    // A connection that fails on each of several addresses has no message of its own.
    super(message || code, { cause });
    this.code = code;
  }
}

/** Runs reads on one consistent snapshot of the database, without blocking any writer. */
export function inSnapshot<Result>(
  { queries }: HallConnection,
  read: (snapshot: Transaction<HallTables>) => Promise<Result>,
): Promise<Result> {
  return queries.transaction().setIsolationLevel('repeatable read').setAccessMode('read only').execute(read);
}

/** Unix milliseconds by the database's clock. */
export async function readClock({ now }: HallConnection, queries: Queries): Promise<number> {
  return (await queries.selectNoFrom(now().as('now')).executeTakeFirstOrThrow()).now;
}
