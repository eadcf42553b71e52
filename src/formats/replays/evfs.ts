/** Metasweeper's series: EVF files in a row, each with its name. */
import { MAX_SIDE } from '../../engine/board.js';
import { ByteReader } from '../encoding/byte-reader.js';
import { refuse, refuseDamaged, refuseMisnamed } from '../refusal.js';
import { cellCountOf, looksLikeEvf } from './evf.js';
import { decodeName } from './player-name.js';

export interface SeriesGame {
  readonly name: string;
  readonly bytes: Uint8Array;
}

const HEADER_BYTES = 3;
const MAX_GAMES = 10_000;
/** Each board's figures take time for every cell, so a series may have as many as the largest single board. */
const MAX_CELLS = MAX_SIDE ** 2;

/** Whether the first name and length are followed by an EVF. */
export function looksLikeEvfs(bytes: Uint8Array): boolean {
  const nameEnd = bytes.subarray(0, 1024).findIndex((byte, at) => at >= HEADER_BYTES && byte < 32);
  // The limit on size leaves the top of the length empty.
  const sized = nameEnd > HEADER_BYTES && bytes[nameEnd] === 0 && bytes[nameEnd + 1] <= 1;
  return bytes[0] === 0 && sized && looksLikeEvf(bytes.subarray(nameEnd + 5));
}

export function parseEvfs(bytes: Uint8Array): SeriesGame[] {
  if (bytes[0] !== 0) refuseMisnamed('EVFS');
  const cursor = new ByteReader(bytes, 1);
  const checksumBytes = cursor.u16();
  const members = [];
  let cells = 0;
  do {
    if (members.length === MAX_GAMES) refuse('too-large', (t) => t.tooManyGames(MAX_GAMES));
    const member = { name: decodeName(cursor.terminated(), true), bytes: cursor.take(cursor.u32()) };
    if (!looksLikeEvf(member.bytes)) refuseDamaged((t) => t.header);
    cells += cellCountOf(member.bytes);
    if (cells > MAX_CELLS) refuse('too-large', (t) => t.tooManyCells(MAX_CELLS));
    cursor.skip(checksumBytes);
    members.push(member);
  } while (cursor.left > 0);
  return members;
}
