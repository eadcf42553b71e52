import { existsSync, readFileSync } from 'node:fs';

const HEADER_BYTES = 32;
const FRAME_HEADER_BYTES = 24;

/**
 * By their numbers, the pages that are committed in a database's write-ahead log, and so newer than those in its
 * file. The log is a header and then frames of one page each. Frames left from an earlier log have another salt.
 */
export function pagesInLog(database: string): Map<number, Buffer> {
  const log = existsSync(`${database}-wal`) ? readFileSync(`${database}-wal`) : Buffer.alloc(0);
  const committed = new Map<number, Buffer>();
  if (log.length < HEADER_BYTES) return committed;
  const frameBytes = FRAME_HEADER_BYTES + log.readUInt32BE(8);
  const salt = log.subarray(16, 24);
  const pending: Buffer[] = [];
  for (let at = HEADER_BYTES; at + frameBytes <= log.length; at += frameBytes) {
    const frame = log.subarray(at, at + frameBytes);
    if (!frame.subarray(8, 16).equals(salt)) break;
    pending.push(frame);
    // Only a transaction's last frame states the size of the database.
    if (frame.readUInt32BE(4) === 0) continue;
    for (const one of pending.splice(0)) committed.set(one.readUInt32BE(0), one.subarray(FRAME_HEADER_BYTES));
  }
  return committed;
}
