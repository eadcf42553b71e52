/** The files of a SQLite database on disk. Ours hold secrets and private games, so only their owner may read them. */
import { chmodSync, rmSync, statSync } from 'node:fs';

export const OWNER_ONLY = 0o600;

/** The database itself, and the files that SQLite keeps beside it. */
export function filesOfDatabase(path: string): string[] {
  return ['', '-wal', '-shm', '-journal'].map((suffix) => path + suffix);
}

export function removeDatabase(path: string): void {
  for (const file of filesOfDatabase(path)) rmSync(file, { force: true });
}

/** Removes other users' access to a database. SQLite gives the same mode to the files that it creates later. */
export function makePrivate(path: string): void {
  for (const file of filesOfDatabase(path)) {
    try {
      const status = statSync(file);
      if (status.isFile() && status.mode & 0o077) chmodSync(file, status.mode & 0o700);
    } catch {
      // The file is not there, belongs to someone else, or is on a read-only disk.
    }
  }
}
