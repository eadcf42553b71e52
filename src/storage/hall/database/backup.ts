/** Backs up a hall of fame, which may be in use, to a new SQLite file. */
import { randomBytes } from 'node:crypto';
import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { OWNER_ONLY, removeDatabase } from '../../sqlite/files.js';
import { type HallConnection, inSnapshot } from './connection.js';
import { type CopyCounts, copyTables } from './copy.js';
import { schemaOf, versionOf } from './migrations.js';
import { createSqlite } from './sqlite.js';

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
      const { queries } = createSqlite(draft, schemaOf(await versionOf(source, snapshot)));
      try {
        return await queries.transaction().execute((backup) => copyTables(snapshot, backup, signal));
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
