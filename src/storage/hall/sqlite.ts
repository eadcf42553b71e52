import {
  type DatabaseConnection,
  type Driver,
  Kysely,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  sql,
} from 'kysely';
import { DemineError } from '../../engine/error.js';
import { Database } from '../database.js';
import { type Connection, DatabaseError } from './connection.js';

/** Kysely's own driver would bind unguarded values, prepare each statement anew, and lock too late. */
function driverFor(database: Database): Driver {
  const run = (statement: string, values: readonly unknown[] = []): unknown[] => {
    try {
      return database.query(statement, values);
    } catch (error) {
      throw new DatabaseError(error);
    }
  };
  const connection: DatabaseConnection = {
    executeQuery: async <Row>(query: { sql: string; parameters: readonly unknown[] }) => ({
      rows: run(query.sql, query.parameters) as Row[],
    }),
    streamQuery: () => {
      throw new TypeError('Queries are not streamed.');
    },
  };
  // There is one connection, and its users take turns.
  let lastTurn = Promise.resolve();
  let endTurn = (): void => {};
  return {
    init: async () => {},
    acquireConnection: () =>
      new Promise((grant) => {
        lastTurn = lastTurn.then(
          () =>
            new Promise((end) => {
              endTurn = end;
              grant(connection);
            }),
        );
      }),
    releaseConnection: async () => endTurn(),
    beginTransaction: async (_, { accessMode }) =>
      void run(accessMode === 'read only' ? 'BEGIN' : 'BEGIN IMMEDIATE'),
    commitTransaction: async () => void run('COMMIT'),
    rollbackTransaction: async () => void (database.inTransaction && run('ROLLBACK')),
    async destroy() {
      await lastTurn;
      // libsql leaves the log behind while a statement is still prepared, and the file should be whole alone.
      run('PRAGMA wal_checkpoint(PASSIVE)');
      database.close();
    },
  };
}

/** Makes the file if need be. One that belongs to something else is left as it was. */
export function connectToSqlite(path: string): Connection {
  const database = new Database(path);
  try {
    const tables = database.rows<[string]>('SELECT CAST(name AS BLOB) FROM sqlite_schema').flat();
    if (tables.length > 0 && !tables.includes('demine_hall')) {
      throw new DemineError('damaged-data', 'it is a database of something else');
    }
    database.useWriteAheadLog();
    // A game that was acknowledged must outlast a power cut too.
    database.script('PRAGMA synchronous = FULL');
  } catch (error) {
    database.close();
    throw error;
  }
  return {
    queries: new Kysely({
      dialect: {
        createDriver: () => driverFor(database),
        createAdapter: () => new SqliteAdapter(),
        createQueryCompiler: () => new SqliteQueryCompiler(),
        createIntrospector: (queries) => new SqliteIntrospector(queries),
      },
    }),
    now: () => sql`CAST(round(unixepoch('subsec') * 1000) AS INTEGER)`,
    // A transaction that may write has the whole file to itself from its start.
    locking: sql``,
    lockSchema: async () => {},
    storeAsIs: async () => {},
  };
}
