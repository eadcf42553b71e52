/** A thin, synchronous wrapper around libsql, the SQLite binding. It caches statements and avoids libsql's crashes. */
import { createRequire } from 'node:module';
import type Libsql from 'libsql';
import { DemineError, hasCode } from '../../engine/errors/error.js';
import { STORAGE_ERRORS } from '../../i18n/en/errors/storage.js';

/** How long to wait for another process's write to end. */
const BUSY_TIMEOUT_MS = 10_000;

/** Strings and numbers only: libsql aborts the process when it is given a boolean or a lone Buffer. */
type Value = string | number;

/** Loaded on first use, so that a platform without its binary can still play. */
function loadLibsql(): typeof Libsql {
  try {
    return createRequire(import.meta.url)('libsql');
  } catch {
    throw new DemineError('unsupported', STORAGE_ERRORS.noSqlite(process.platform, process.arch));
  }
}

/** Whether an error means that the database file is damaged. */
export function isDamage(error: unknown): boolean {
  return (
    hasCode(error, 'damaged-data') || /malformed|not a database|unsupported file format/.test(String(error))
  );
}

function decodeBlob(value: Value | ArrayBuffer | null): Value {
  if (value === null) return '';
  return typeof value === 'object' ? Buffer.from(value).toString() : value;
}

export class SqliteDatabase {
  readonly #connection: Libsql.Database;
  readonly #statements = new Map<string, Libsql.Statement>();
  #isAttached = false;

  /**
   * Opens a file in such a way that `close` releases it at once, as Windows needs before a rename. libsql otherwise
   * keeps a file open until its statements are garbage-collected. The file is attached to a database in memory
   * under the schema name `file`, so its tables must exist already, and a `PRAGMA` must name that schema.
   */
  static attach(location: string): SqliteDatabase {
    const database = new SqliteDatabase(':memory:', (memory) => memory.run('ATTACH ? AS file', location));
    database.#isAttached = true;
    return database;
  }

  /** `location` is a path or a `file:` URI. `setUp` checks and configures the database, which is closed if it throws. */
  constructor(location: string, setUp?: (database: SqliteDatabase) => void) {
    const Connection = loadLibsql();
    this.#connection = new Connection(location);
    try {
      this.script(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
      setUp?.(this);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** Runs one or more statements that have no parameters. */
  script(sql: string): void {
    this.#connection.exec(sql);
  }

  /** Returns the number of rows changed. */
  run(sql: string, ...values: Value[]): number {
    return this.#prepare(sql).run(values).changes;
  }

  /** Blobs come back as text. Select stored text with `CAST(… AS BLOB)`, as libsql aborts on invalid UTF-8. */
  rows<Row extends Value[]>(sql: string, ...values: Value[]): Row[] {
    const rows = this.#prepare(sql).raw().all(values) as (Value | ArrayBuffer | null)[][];
    return rows.map((row) => row.map(decodeBlob)) as Row[];
  }

  /** The first column of the first row. */
  value(sql: string, ...values: Value[]): Value | undefined {
    return this.rows(sql, ...values)[0]?.[0];
  }

  /** Returns rows as objects. It serves the query builder, whose values are untyped and so are checked here. */
  query(sql: string, values: readonly unknown[]): unknown[] {
    if (!values.every((value) => value === null || typeof value === 'string' || typeof value === 'number')) {
      throw new TypeError('Only strings, numbers and null can be bound.');
    }
    const statement = this.#prepare(sql);
    if (statement.reader) return statement.all(values);
    statement.run(values);
    return [];
  }

  useWriteAheadLog(): void {
    // Changing the journal mode does not wait for a lock, and another process may be doing the same.
    for (let tries = 1; ; tries++) {
      try {
        this.script('PRAGMA journal_mode = WAL');
        break;
      } catch (error) {
        if (tries === 100 || (error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
        // This is a synchronous sleep of 20 ms.
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
      }
    }
  }

  /** Copies the write-ahead log into the database file, so that this one file is complete. libsql's `close` does not. */
  checkpoint(): void {
    try {
      this.script('PRAGMA wal_checkpoint(PASSIVE)');
    } catch {
      // Nothing is lost: the changes stay in the log.
    }
  }

  get inTransaction(): boolean {
    return this.#connection.inTransaction;
  }

  /** Takes the write lock at the start. SQLite would not wait for it in a transaction that has already read. */
  transaction<Result>(work: () => Result): Result {
    this.script('BEGIN IMMEDIATE');
    try {
      const result = work();
      this.script('COMMIT');
      return result;
    } finally {
      if (this.inTransaction) this.script('ROLLBACK');
    }
  }

  close(): void {
    try {
      if (this.#isAttached) this.script('DETACH file');
    } finally {
      this.#connection.close();
    }
  }

  #prepare(sql: string): Libsql.Statement {
    const statement = this.#statements.get(sql) ?? this.#connection.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}
