/**
 * The compact form in which the hall of fame stores a recording: a line of JSON, and then the events in a link's
 * binary encoding, deflated and in Base64. Size matters because every byte goes through the database's write-ahead
 * log, and commits stall whenever that needs a new file.
 */
import { constants, deflateRawSync } from 'node:zlib';
import { DemineError } from '../../engine/errors/error.js';
import { verbatim } from '../../engine/errors/reason.js';
import { makeEvents } from '../../formats/native/event-text.js';
import { Packer, Unpacker } from '../../formats/native/link-bytes.js';
import { packEvents, unpackEvents } from '../../formats/native/link-events.js';
import { makeRecording, type StoredRecording } from '../../formats/native/recording.js';
import type { Recording } from '../../replay/recording.js';

/** Pointer movement has few long repeats, so deflate's full search would cost much and find little. */
const RUN_LENGTH_ONLY = { strategy: constants.Z_RLE };

/** @internal Exported for the tests. */
export function packWholeGame(recording: Recording): string {
  const packer = new Packer();
  packEvents(packer, recording.events);
  const events = deflateRawSync(packer.packed, RUN_LENGTH_ONLY).toString('base64');
  return `${JSON.stringify(makeRecording({ ...recording, events: [] }))}\n${events}`;
}

/** The size limit of a packed recording. A mouse that reports 240 times a second fills about 800 bytes a second. */
const BASE_BYTES = 32 * 1024;
const BYTES_PER_SECOND = 1024;
const MAX_BYTES = 256 * 1024;

/**
 * Packs a game of `time` milliseconds within its size limit. Until it fits, every second pointer move is dropped,
 * which changes no click. Throws if it is too large even without any pointer moves.
 */
export function packGame(recording: Recording, time: number): string {
  const limit = Math.min(MAX_BYTES, BASE_BYTES + (BYTES_PER_SECOND * time) / 1000);
  for (let { events } = recording; ; ) {
    const packed = packWholeGame({ ...recording, events });
    if (packed.length <= limit) return packed;
    let moves = 0;
    events = events.filter(({ kind }) => kind !== 'mv' || ++moves % 2 === 0);
    if (moves === 0)
      throw new DemineError('too-large', verbatim('The recording has too many clicks for its time.'));
  }
}

export function unpackGame(packed: string): StoredRecording {
  const [head, events] = packed.split('\n');
  const stored: StoredRecording = JSON.parse(head);
  const unpacker = new Unpacker(Buffer.from(events, 'base64'));
  return { ...stored, events: makeEvents(unpackEvents(unpacker, stored.board.width * stored.board.height)) };
}
