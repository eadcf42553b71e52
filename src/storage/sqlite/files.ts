/** Our databases hold keys and private games, so only their owner may read them. */
import { chmodSync, statSync } from 'node:fs';

export const OWNER_ONLY = 0o600;

/** The database itself, and the files that SQLite keeps beside it. */
export function filesOfDatabase(path: string): string[] {
  return ['', '-wal', '-shm', '-journal'].map((suffix) => path + suffix);
}

/** Takes other users' access to a database away. SQLite gives the files that it makes later the same mode. */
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
