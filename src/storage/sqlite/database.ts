import { createRequire } from 'node:module';
import type Libsql from 'libsql';
import { DemineError, hasCode } from '../../engine/error.js';

/** How long to wait for another process's write to end. */
const BUSY_TIMEOUT_MS = 10_000;

/** Strings and numbers only: libsql aborts the process when it is given a boolean or a lone Buffer. */
type Value = string | number;

/** Loaded on first use, so that a platform without its binary can still play. */
function loadLibsql(): typeof Libsql {
  try {
    return createRequire(import.meta.url)('libsql');
  } catch {
    throw new DemineError(
      'unsupported',
      `libsql, the SQLite library, has no working binary here for ${process.platform} on ${process.arch}`,
    );
  }
}

export function isDamage(error: unknown): boolean {
  return (
    hasCode(error, 'damaged-data') || /malformed|not a database|unsupported file format/.test(String(error))
  );
}

/** A SQLite file, through the few calls that the store needs. */
export class SqliteDatabase {
  readonly #connection: Libsql.Database;
  readonly #statements = new Map<string, Libsql.Statement>();

  constructor(path: string) {
    const Connection = loadLibsql();
    this.#connection = new Connection(path);
    this.script(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
  }

  script(sql: string): void {
    this.#connection.exec(sql);
  }

  /** Gives the number of rows changed. */
  run(sql: string, ...values: Value[]): number {
    return this.#prepare(sql).run(values).changes;
  }

  /** Select stored text as a blob, which comes back as text: libsql aborts on text that is not UTF-8. */
  rows<Row extends Value[]>(sql: string, ...values: Value[]): Row[] {
    const rows = this.#prepare(sql).raw().all(values) as (Value | ArrayBuffer | null)[][];
    return rows.map((row) =>
      row.map((one) => (typeof one === 'object' ? Buffer.from(one ?? new ArrayBuffer(0)).toString() : one)),
    ) as Row[];
  }

  value(sql: string, ...values: Value[]): Value | undefined {
    return this.rows(sql, ...values)[0]?.[0];
  }

  /** Rows by their column names, for SQL that is put together elsewhere and so has not been type-checked. */
  query(sql: string, values: readonly unknown[]): unknown[] {
    if (!values.every((one) => one === null || typeof one === 'string' || typeof one === 'number')) {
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
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
      }
    }
  }

  get inTransaction(): boolean {
    return this.#connection.inTransaction;
  }

  /** Takes the write lock first, as a reader that later wants it would fail without waiting. */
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
    this.#connection.close();
  }

  #prepare(sql: string): Libsql.Statement {
    const statement = this.#statements.get(sql) ?? this.#connection.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}
