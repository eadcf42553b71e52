/** Backs up a hall of fame, which may be in use, to a new SQLite file, and restores it to either database. */
import { randomBytes } from 'node:crypto';
import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import { DemineError } from '../../../engine/errors/error.js';
import { HOST_ERRORS } from '../../../i18n/en/errors/host.js';
import { OWNER_ONLY, removeDatabase } from '../../sqlite/files.js';
import { type HallConnection, inSnapshot, type Queries } from './connection.js';
import { schemaOf, upgradeRows, versionOf } from './migrations.js';
import type { HallTables } from './schema.js';
import { createSqlite } from './sqlite.js';

type Table = Exclude<keyof HallTables, 'demine_hall'>;

/** Each table is read in batches, in the order of its primary key (keyset pagination). */
const PRIMARY_KEYS: Record<Table, string[]> = {
  players: ['id'],
  deals: ['id'],
  games: ['id'],
  bests: ['player', 'ranking'],
  tallies: ['ranking', 'span', 'start'],
  contests: ['id'],
  entries: ['contest', 'player'],
  attempts: ['id'],
};

/** Earlier versions of the schema lack these tables. */
const SINCE_VERSION: Partial<Record<Table, number>> = { contests: 3, entries: 3, attempts: 3 };

/** The number of rows copied from each table. */
export type CopyCounts = Record<Table, number>;

/** Returns the number of rows copied. */
async function copyTable(table: Table, from: Queries, to: Queries, signal?: AbortSignal): Promise<number> {
  // A game that was stored under schema version 1 can take a megabyte.
  const batchSize = table === 'games' ? 8 : 100;
  const key = sql.join(PRIMARY_KEYS[table].map((column) => sql.ref(column)));
  let after = sql``;
  for (let count = 0; ; count += batchSize) {
    // SQLite is synchronous, so an abort is noticed only if we yield to the event loop.
    await nextTurn();
    signal?.throwIfAborted();
    const { rows } = await sql<HallTables[Table]>`
      SELECT * FROM ${sql.table(table)} ${after} ORDER BY ${key} LIMIT ${batchSize}`.execute(from);
    if (rows.length > 0) await to.insertInto(table).values(rows).execute();
    if (rows.length < batchSize) return count + rows.length;
    const last: Record<string, unknown> = { ...rows[batchSize - 1] };
    after = sql`WHERE (${key}) > (${sql.join(PRIMARY_KEYS[table].map((column) => last[column]))})`;
  }
}

/**
 * Copies the tables that this version of the schema has.
 * @internal Exported for the tests.
 */
export async function copyTables(
  from: Queries,
  to: Queries,
  version: number,
  signal?: AbortSignal,
): Promise<CopyCounts> {
  const counts = {} as CopyCounts;
  for (const table of Object.keys(PRIMARY_KEYS) as Table[])
    counts[table] = version < (SINCE_VERSION[table] ?? 1) ? 0 : await copyTable(table, from, to, signal);
  return counts;
}

/** Throws `EEXIST` if the path is taken. */
function createEmpty(path: string): void {
  writeFileSync(path, '', { flag: 'wx', mode: OWNER_ONLY });
}

/** Claims the name first, since a plain rename would replace a file that has appeared during the backup. */
function moveToNewName(from: string, to: string): void {
  createEmpty(to);
  try {
    renameSync(from, to);
  } catch (error) {
    rmSync(to);
    throw error;
  }
}

/**
 * The backup is a consistent snapshot, with the same schema version as its source. It is written to a draft file
 * beside `path` and then renamed, so a failure or an abort leaves nothing behind.
 */
export async function writeBackup(
  source: HallConnection,
  path: string,
  signal?: AbortSignal,
): Promise<CopyCounts> {
  const draft = join(dirname(resolve(path)), `demine-${randomBytes(6).toString('hex')}.part`);
  createEmpty(draft);
  try {
    const copied = await inSnapshot(source, async (snapshot) => {
      const version = await versionOf(source, snapshot);
      const { queries } = createSqlite(draft, schemaOf(version));
      try {
        return await queries.transaction().execute((backup) => copyTables(snapshot, backup, version, signal));
      } finally {
        await queries.destroy();
      }
    });
    moveToNewName(draft, path);
    return copied;
  } finally {
    removeDatabase(draft);
  }
}

/** Copies a snapshot of a hall of fame, of any schema version, into one without players. It is one transaction. */
export function restoreHall(from: HallConnection, to: HallConnection): Promise<CopyCounts> {
  return to.queries.transaction().execute(async (transaction) => {
    await to.lockNames(transaction);
    if (await transaction.selectFrom('players').select('id').limit(1).executeTakeFirst()) {
      throw new DemineError('cannot-write', HOST_ERRORS.hallNotEmpty);
    }
    // These tables can still have rows after every player has left.
    for (const table of ['deals', 'tallies', 'contests'] as const)
      await transaction.deleteFrom(table).execute();
    const { version, copied } = await inSnapshot(from, async (snapshot) => {
      const version = await versionOf(from, snapshot);
      return { version, copied: await copyTables(snapshot, transaction, version) };
    });
    await upgradeRows(transaction, version);
    return copied;
  });
}
