/**
 * An imported game's id is a hash of its content: the board, the layout, and when each cell was opened. That much
 * survives every conversion between formats, which may change the name, the date, the pointer's path and even the clicks.
 */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { EXPLODED, isClue } from '../../engine/cell.js';
import { Playback } from '../../replay/playback.js';
import type { Recording } from '../../replay/recording.js';

const PREFIX = 'c-';
const HASH_BYTES = 10;

export function isContentId(id: string): boolean {
  return id.startsWith(PREFIX);
}

/** Every replay of another program has the id `imported`, and a link's id is only its checksum. */
export function isPlaceholderId(id: string): boolean {
  return id === 'imported' || id.startsWith('link-');
}

/** Plays a recording to its end, and returns that playback with the id. */
export function identify(recording: Recording): { id: string; playback: Playback } {
  const { board, layout, events } = recording;
  const playback = new Playback({ ...recording, events: [] });
  const { game } = playback;
  // For each cell, one more than the game time at which it was opened. It is 0 for a cell that is not open.
  const openedAt = new Uint32Array(board.width * board.height);
  for (const event of events) {
    for (const cell of playback.apply(event).changed) {
      const look = game.looks[cell];
      openedAt[cell] = isClue(look) || look === EXPLODED ? playback.duration + 1 : 0;
    }
  }
  const content = new DataView(new ArrayBuffer(4 + 5 * openedAt.length));
  content.setUint32(0, board.width);
  openedAt.forEach((time, cell) => {
    content.setUint8(4 + 5 * cell, layout?.[cell] ?? 0);
    content.setUint32(5 + 5 * cell, time);
  });
  const hash = sha256(new Uint8Array(content.buffer)).subarray(0, HASH_BYTES);
  return { id: PREFIX + BigInt(`0x${bytesToHex(hash)}`).toString(36), playback };
}
