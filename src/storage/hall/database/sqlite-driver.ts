/**
 * A Kysely driver for libsql that waits for locks without blocking the event loop. If a prepared statement fails on
 * a lock, libsql does not reset it, and the connection never commits again. So every statement runs in a
 * transaction, which takes its lock first with an unprepared `BEGIN`.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import type { CompiledQuery, DatabaseConnection, Driver, QueryResult, TransactionSettings } from 'kysely';
import type { SqliteDatabase } from '../../sqlite/database.js';
import { DatabaseError } from './connection.js';

/** A plain `BEGIN` takes no lock until something is read. */
const BEGIN_READING = 'BEGIN; PRAGMA schema_version';
const BEGIN_WRITING = 'BEGIN IMMEDIATE';

const LOCK_WAIT_MS = 10_000;
const LONGEST_PAUSE_MS = 25;

export interface DriverOptions {
  /** How long to wait for another process to release its lock. */
  readonly lockWaitMs?: number;
  /** Can throw to make the transaction fail. */
  beforeCommit?(): void;
  beforeClose?(): void;
}

function wrappingErrors<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new DatabaseError(error);
  }
}

/** There is only one connection, so `acquireConnection` is a mutex that serves its callers in order. */
export class SqliteDriver implements Driver, DatabaseConnection {
  readonly #database: SqliteDatabase;
  readonly #options: DriverOptions;
  /** The first in the queue holds the connection. */
  readonly #queue: ((connection: DatabaseConnection) => void)[] = [];
  #inTransaction = false;
  #closed = false;

  constructor(database: SqliteDatabase, options: DriverOptions) {
    this.#database = database;
    this.#options = options;
    // SQLite's own wait would block the whole server, so `#begin` does the waiting.
    database.script('PRAGMA busy_timeout = 0');
  }

  async init(): Promise<void> {}

  acquireConnection(): Promise<DatabaseConnection> {
    return new Promise((grant) => {
      this.#queue.push(grant);
      if (this.#queue.length === 1) grant(this);
    });
  }

  async releaseConnection(): Promise<void> {
    this.#queue.shift();
    this.#queue[0]?.(this);
  }

  beginTransaction(_: DatabaseConnection, { accessMode }: TransactionSettings): Promise<void> {
    return this.#begin(accessMode === 'read only' ? BEGIN_READING : BEGIN_WRITING);
  }

  async commitTransaction(): Promise<void> {
    this.#options.beforeCommit?.();
    wrappingErrors(() => this.#database.script('COMMIT'));
    this.#inTransaction = false;
  }

  async rollbackTransaction(): Promise<void> {
    this.#inTransaction = false;
    // After some errors, such as a full disk, SQLite has rolled back already.
    if (this.#database.inTransaction) wrappingErrors(() => this.#database.script('ROLLBACK'));
  }

  async executeQuery<Row>({ sql, parameters, query }: CompiledQuery): Promise<QueryResult<Row>> {
    const run = (): Row[] => wrappingErrors(() => this.#database.query(sql, parameters)) as Row[];
    if (this.#inTransaction) return { rows: run() };
    await this.#begin(query.kind === 'SelectQueryNode' ? BEGIN_READING : BEGIN_WRITING);
    try {
      const rows = run();
      await this.commitTransaction();
      return { rows };
    } catch (error) {
      await this.rollbackTransaction();
      throw error;
    }
  }

  streamQuery(): never {
    throw new TypeError('Queries are not streamed.');
  }

  async destroy(): Promise<void> {
    await this.acquireConnection();
    this.#closed = true;
    await this.releaseConnection();
    this.#options.beforeClose?.();
    wrappingErrors(() => this.#database.close());
  }

  /** Polls for the file's lock. Between tries it releases the connection, so that readers are still answered. */
  async #begin(script: string): Promise<void> {
    const deadline = performance.now() + (this.#options.lockWaitMs ?? LOCK_WAIT_MS);
    for (let tries = 1; !this.#closed; tries++) {
      try {
        this.#database.script(script);
        this.#inTransaction = true;
        return;
      } catch (thrown) {
        await this.rollbackTransaction();
        const error = new DatabaseError(thrown);
        if (!error.code?.startsWith('SQLITE_BUSY') || performance.now() >= deadline) throw error;
      }
      await this.releaseConnection();
      await sleep(Math.min(tries, LONGEST_PAUSE_MS));
      await this.acquireConnection();
    }
    throw new DatabaseError(new Error('the database is closed'));
  }
}
