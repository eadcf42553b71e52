import { randomBytes } from 'node:crypto';
import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { filesOfDatabase, OWNER_ONLY } from '../../sqlite/files.js';
import { type HallConnection, inSnapshot } from './connection.js';
import { type CopyCounts, copyTables } from './copy.js';
import { schemaOf, versionOf } from './migrations.js';
import { createSqlite } from './sqlite.js';

/** Throws if anything has that name. */
function createEmpty(path: string): void {
  writeFileSync(path, '', { flag: 'wx', mode: OWNER_ONLY });
}

/** A plain rename would replace a file that has appeared since the backup began. */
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
 * Copies one moment of a hall of fame, which may be in use, to a new SQLite file of the same version. It is
 * written beside its place and then moved there, so a failure leaves nothing behind.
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
    for (const file of filesOfDatabase(draft)) rmSync(file, { force: true });
  }
}
