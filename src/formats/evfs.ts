/** Metasweeper's series: EVF files in a row, each with its name. */
import { Cursor } from './bytes.js';
import { looksLikeEvf } from './evf.js';
import { decodeName } from './names.js';
import { fault, misnamed } from './refusal.js';

export interface Member {
  readonly name: string;
  readonly bytes: Uint8Array;
}

const HEADER_BYTES = 3;

/** Whether the first name and length are followed by an EVF. */
export function looksLikeEvfs(bytes: Uint8Array): boolean {
  const nameEnd = bytes.subarray(0, 1024).findIndex((byte, at) => at >= HEADER_BYTES && byte < 32);
  // The limit on size leaves the top of the length empty.
  const sized = nameEnd > HEADER_BYTES && bytes[nameEnd] === 0 && bytes[nameEnd + 1] <= 1;
  return bytes[0] === 0 && sized && looksLikeEvf(bytes.subarray(nameEnd + 5));
}

export function* membersOf(bytes: Uint8Array): Generator<Member> {
  if (bytes[0] !== 0) misnamed('EVFS');
  const cursor = new Cursor(bytes, 1);
  const checksumBytes = cursor.u16();
  do {
    const member = { name: decodeName(cursor.terminated(), true), bytes: cursor.take(cursor.u32()) };
    if (!looksLikeEvf(member.bytes)) fault((t) => t.header);
    cursor.skip(checksumBytes);
    yield member;
  } while (cursor.left > 0);
}
