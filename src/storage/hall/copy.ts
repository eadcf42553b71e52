import { sql } from 'kysely';
import { DemineError } from '../../engine/error.js';
import { type Connection, inSnapshot, type Queries } from './connection.js';
import type { Tables } from './schema.js';

type Table = Exclude<keyof Tables, 'demine_hall'>;

/** Each table's primary key, by which it is read a batch at a time. */
const KEYS: Record<Table, string[]> = {
  players: ['id'],
  deals: ['id'],
  games: ['id'],
  bests: ['player', 'ranking'],
  tallies: ['ranking', 'span', 'start'],
};

/** A game can take a megabyte. */
const BATCH = 100;

async function copyTable(table: Table, from: Queries, to: Queries): Promise<number> {
  const key = sql.join(KEYS[table].map((column) => sql.ref(column)));
  let after = sql``;
  for (let count = 0; ; count += BATCH) {
    const { rows } = await sql<Tables[Table]>`
      SELECT * FROM ${sql.table(table)} ${after} ORDER BY ${key} LIMIT ${BATCH}`.execute(from);
    if (rows.length > 0) await to.insertInto(table).values(rows).execute();
    if (rows.length < BATCH) return count + rows.length;
    const last: Record<string, unknown> = { ...rows[BATCH - 1] };
    after = sql`WHERE (${key}) > (${sql.join(KEYS[table].map((column) => last[column]))})`;
  }
}

/** Copies one moment of a hall of fame, which may be in use, into an empty one: all of it or nothing. */
export function copyHall(from: Connection, to: Connection): Promise<{ players: number; games: number }> {
  return inSnapshot(from, (snapshot) =>
    to.queries.transaction().execute(async (transaction) => {
      await to.lockSchema(transaction);
      if (await transaction.selectFrom('players').select('id').limit(1).executeTakeFirst()) {
        throw new DemineError('cannot-write', 'The hall of fame is not empty. Restore into a new database.');
      }
      // What a hall of fame whose players have all left still holds.
      for (const table of ['deals', 'tallies'] as const) await transaction.deleteFrom(table).execute();
      const counts = {} as Record<Table, number>;
      for (const table of Object.keys(KEYS) as Table[]) {
        counts[table] = await copyTable(table, snapshot, transaction);
      }
      return { players: counts.players, games: counts.games };
    }),
  );
}
