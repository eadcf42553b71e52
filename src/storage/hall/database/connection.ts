import type { Kysely, RawBuilder, Transaction } from 'kysely';
import type { HallTables } from './schema.js';

export type Queries = Kysely<HallTables>;

/** All that differs between SQLite and PostgreSQL. */
export interface HallConnection {
  readonly queries: Queries;
  /** Unix milliseconds by the database's clock, which every server process shares. */
  now(): RawBuilder<number>;
  /** A condition that holds if there is such a table. */
  hasTable(table: string): RawBuilder<unknown>;
  /** Ends a `select`, to keep other writers from its rows until the transaction ends. */
  readonly locking: RawBuilder<unknown>;
  /** Keeps other processes from migrating until the transaction ends. */
  lockSchema(transaction: Queries): Promise<unknown>;
  /** Keeps others from taking a name until the transaction ends. */
  lockNames(transaction: Queries): Promise<unknown>;
  /** Tells the database not to try to compress a column whose values are compressed already. */
  storeAsIs(transaction: Queries, table: string, column: string): Promise<unknown>;
}

/** Whatever a database or the way to it throws. */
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

/** Several reads of one moment, which hold up no writer. */
export function inSnapshot<Result>(
  { queries }: HallConnection,
  read: (snapshot: Transaction<HallTables>) => Promise<Result>,
): Promise<Result> {
  return queries.transaction().setIsolationLevel('repeatable read').setAccessMode('read only').execute(read);
}
