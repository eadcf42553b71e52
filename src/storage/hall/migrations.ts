import { sql } from 'kysely';
import { DemineError } from '../../engine/error.js';
import type { Connection } from './connection.js';

/** Each step takes the schema from one version to the next, on both databases. Released steps never change. */
const MIGRATIONS = [
  `CREATE TABLE players (
     id TEXT PRIMARY KEY, secret_hash TEXT NOT NULL UNIQUE, name TEXT NOT NULL, name_key TEXT NOT NULL UNIQUE);
   CREATE TABLE deals (
     id TEXT PRIMARY KEY, player TEXT NOT NULL, level TEXT NOT NULL, mode TEXT NOT NULL, date BIGINT NOT NULL,
     start INTEGER NOT NULL, mines TEXT NOT NULL, grade TEXT, refusal TEXT);
   CREATE INDEX deals_by_player ON deals (player);
   CREATE INDEX open_deals ON deals (date) WHERE refusal IS NULL;
   CREATE TABLE games (
     id TEXT PRIMARY KEY, player TEXT NOT NULL, level TEXT NOT NULL, mode TEXT NOT NULL, date BIGINT NOT NULL,
     time INTEGER NOT NULL, rank_all INTEGER NOT NULL, rank_week INTEGER NOT NULL, recording TEXT NOT NULL);
   CREATE INDEX games_by_player ON games (player);
   CREATE TABLE bests (
     player TEXT NOT NULL, ranking TEXT NOT NULL, time INTEGER NOT NULL, date BIGINT NOT NULL,
     game TEXT NOT NULL, PRIMARY KEY (player, ranking));
   CREATE INDEX bests_in_order ON bests (ranking, time, date, game);
   CREATE TABLE tallies (
     ranking TEXT NOT NULL, span INTEGER NOT NULL, start INTEGER NOT NULL, players INTEGER NOT NULL,
     PRIMARY KEY (ranking, span, start))`,
];

/** One transaction under a lock: of several processes that start at once, one migrates and the rest wait. */
export function migrate({ queries, lockSchema, storeAsIs }: Connection): Promise<void> {
  return queries.transaction().execute(async (transaction) => {
    await lockSchema(transaction);
    await sql`CREATE TABLE IF NOT EXISTS demine_hall (version INTEGER PRIMARY KEY)`.execute(transaction);
    const done = (await transaction.selectFrom('demine_hall').select('version').execute()).length;
    if (done > MIGRATIONS.length)
      throw new DemineError('newer-version', 'it is from a newer version of Demine');
    for (let version = done + 1; version <= MIGRATIONS.length; version++) {
      for (const statement of MIGRATIONS[version - 1].split(';'))
        await sql.raw(statement).execute(transaction);
      if (version === 1) await storeAsIs(transaction, 'games', 'recording');
      await transaction.insertInto('demine_hall').values({ version }).execute();
    }
  });
}
