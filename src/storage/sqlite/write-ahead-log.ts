/**
 * Parses a SQLite write-ahead log (sqlite.org/fileformat.html), which is a header followed by frames of one page
 * each. The pages that are committed there are newer than those in the database file.
 */
import { existsSync, readFileSync } from 'node:fs';

const HEADER_BYTES = 32;
const FRAME_HEADER_BYTES = 24;

/** The committed pages in a database's log, by page number. */
export function pagesInLog(database: string): Map<number, Buffer> {
  const log = existsSync(`${database}-wal`) ? readFileSync(`${database}-wal`) : Buffer.alloc(0);
  const committed = new Map<number, Buffer>();
  if (log.length < HEADER_BYTES) return committed;
  const frameBytes = FRAME_HEADER_BYTES + log.readUInt32BE(8);
  const salt = log.subarray(16, 24);
  const pending: Buffer[] = [];
  for (let at = HEADER_BYTES; at + frameBytes <= log.length; at += frameBytes) {
    const frame = log.subarray(at, at + frameBytes);
    // Frames that are left over from an earlier log have another salt.
    if (!frame.subarray(8, 16).equals(salt)) break;
    pending.push(frame);
    // Only a transaction's last frame states the size of the database.
    if (frame.readUInt32BE(4) === 0) continue;
    for (const done of pending.splice(0))
      committed.set(done.readUInt32BE(0), done.subarray(FRAME_HEADER_BYTES));
  }
  return committed;
}
