/** The hall of fame's schema, as a list of migrations. The table `demine_hall` has a row for each one that has run. */
import { sql } from 'kysely';
import { DemineError } from '../../../engine/errors/error.js';
import { STORAGE_ERRORS } from '../../../i18n/en/errors/storage.js';
import { skeletonsOf } from '../names.js';
import type { HallConnection, Queries } from './connection.js';

interface Migration {
  /** Statements that both databases understand. */
  readonly schema: string;
  /** A new table whose column `recording` holds values that are compressed already. */
  readonly recordingsIn?: string;
  /** Computes the new columns for the existing rows. */
  backfill?(transaction: Queries): Promise<void>;
}

const FILL_BATCH = 500;

async function fillSkeletons(transaction: Queries): Promise<void> {
  const players = transaction.selectFrom('players').select(['id', 'name']).orderBy('id').limit(FILL_BATCH);
  let batch = await players.execute();
  while (batch.length > 0) {
    const rows = batch.map(({ id, name }) => {
      const { skeleton, upper_skeleton, lower_skeleton } = skeletonsOf(name);
      return sql`(${id}, ${skeleton}, ${upper_skeleton}, ${lower_skeleton})`;
    });
    await sql`
      WITH computed (player, as_written, in_upper, in_lower) AS (VALUES ${sql.join(rows)})
      UPDATE players SET skeleton = as_written, upper_skeleton = in_upper, lower_skeleton = in_lower
      FROM computed WHERE id = player`.execute(transaction);
    batch = await players.where('id', '>', batch[batch.length - 1].id).execute();
  }
}

const VERSIONS_TABLE = 'CREATE TABLE IF NOT EXISTS demine_hall (version INTEGER PRIMARY KEY)';

/** Each step takes the schema from one version to the next, on both databases. Released steps never change. */
const MIGRATIONS: readonly Migration[] = [
  {
    schema: `CREATE TABLE players (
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
    recordingsIn: 'games',
  },
  {
    // Skeletons are not unique, since look-alike names may exist already. Existing games count towards no quota.
    schema: `ALTER TABLE players ADD COLUMN skeleton TEXT NOT NULL DEFAULT '';
   ALTER TABLE players ADD COLUMN upper_skeleton TEXT NOT NULL DEFAULT '';
   ALTER TABLE players ADD COLUMN lower_skeleton TEXT NOT NULL DEFAULT '';
   CREATE INDEX players_by_skeleton ON players (skeleton);
   CREATE INDEX players_by_upper_skeleton ON players (upper_skeleton);
   CREATE INDEX players_by_lower_skeleton ON players (lower_skeleton);
   ALTER TABLE games ADD COLUMN quota_bytes INTEGER NOT NULL DEFAULT 0;
   CREATE INDEX games_in_quota ON games (player, date, id, quota_bytes) WHERE quota_bytes > 0`,
    backfill: fillSkeletons,
  },
  {
    schema: `CREATE TABLE contests (
     id TEXT PRIMARY KEY, organiser TEXT NOT NULL, name TEXT NOT NULL, level TEXT NOT NULL, opens BIGINT NOT NULL,
     closes BIGINT NOT NULL, penalty INTEGER, locked INTEGER NOT NULL, boards INTEGER NOT NULL, layouts TEXT NOT NULL);
   CREATE INDEX contests_by_organiser ON contests (organiser);
   CREATE TABLE entries (
     contest TEXT NOT NULL, player TEXT NOT NULL, date BIGINT NOT NULL, removed INTEGER NOT NULL,
     symmetries TEXT NOT NULL, PRIMARY KEY (contest, player));
   CREATE INDEX entries_by_player ON entries (player);
   CREATE TABLE attempts (
     id TEXT PRIMARY KEY, contest TEXT NOT NULL, player TEXT NOT NULL, board INTEGER NOT NULL, date BIGINT NOT NULL,
     result TEXT NOT NULL, solved INTEGER NOT NULL, hits INTEGER NOT NULL, time BIGINT NOT NULL, refusal TEXT,
     moves INTEGER NOT NULL, moves_hash TEXT NOT NULL, recording TEXT, UNIQUE (contest, player, board))`,
    recordingsIn: 'attempts',
  },
  {
    schema: `ALTER TABLE entries ADD COLUMN locked_name TEXT;
   ALTER TABLE attempts ADD COLUMN mines_hit TEXT NOT NULL DEFAULT '[]'`,
  },
];

export const VERSION = MIGRATIONS.length;

/** The schema's version, or 0 if the database holds no hall of fame yet. Throws if it is too new for this release. */
export async function versionOf({ hasTable }: HallConnection, queries: Queries): Promise<number> {
  const { found } = await queries.selectNoFrom(hasTable('demine_hall').as('found')).executeTakeFirstOrThrow();
  const version = found ? (await queries.selectFrom('demine_hall').select('version').execute()).length : 0;
  if (version > VERSION) throw new DemineError('newer-version', STORAGE_ERRORS.newer);
  return version;
}

/** The SQL script that creates the empty tables of a schema version. */
export function schemaOf(version: number): string {
  const steps = MIGRATIONS.slice(0, version).map(
    ({ schema }, at) => `${schema}; INSERT INTO demine_hall VALUES (${at + 1})`,
  );
  return [VERSIONS_TABLE, ...steps].join(';');
}

/** Fills in the newer columns of rows that were copied from the schema version `from` into the current tables. */
export async function upgradeRows(transaction: Queries, from: number): Promise<void> {
  for (const { backfill } of MIGRATIONS.slice(from)) await backfill?.(transaction);
}

/** Runs in one transaction under a lock. If several processes start at once, one migrates and the rest wait. */
export function migrate(connection: HallConnection): Promise<void> {
  return connection.queries.transaction().execute(async (transaction) => {
    await connection.lockSchema(transaction);
    await sql.raw(VERSIONS_TABLE).execute(transaction);
    for (let version = (await versionOf(connection, transaction)) + 1; version <= VERSION; version++) {
      const { schema, recordingsIn, backfill } = MIGRATIONS[version - 1];
      for (const statement of schema.split(';')) await sql.raw(statement).execute(transaction);
      if (recordingsIn) await connection.disableCompression(transaction, recordingsIn, 'recording');
      await backfill?.(transaction);
      await transaction.insertInto('demine_hall').values({ version }).execute();
    }
  });
}
