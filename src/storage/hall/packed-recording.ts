/**
 * How the hall of fame keeps a recording: a line of JSON, and then its events as a link packs them, in Base64.
 * Every byte goes through the database's log, whose pauses for a new file are what a busy server waits for.
 */
import { constants, deflateRawSync } from 'node:zlib';
import { DemineError } from '../../engine/error.js';
import { makeEvents } from '../../formats/native/event-text.js';
import { Packer, Unpacker } from '../../formats/native/link-bytes.js';
import { packEvents, unpackEvents } from '../../formats/native/link-events.js';
import { makeRecording, type StoredRecording } from '../../formats/native/recording.js';
import type { Recording } from '../../replay/recording.js';

/** A hand does not repeat itself, so a search for more than runs would cost much and find little. */
const QUICKEST = { strategy: constants.Z_RLE };

export function packRecording(recording: Recording): string {
  const packer = new Packer();
  packEvents(packer, recording.events);
  const events = deflateRawSync(packer.packed, QUICKEST).toString('base64');
  return `${JSON.stringify(makeRecording({ ...recording, events: [] }))}\n${events}`;
}

/** The room for one recording. A mouse that reports 240 times a second fills about 800 bytes a second. */
const BASE_BYTES = 32 * 1024;
const BYTES_PER_SECOND = 1024;
const MAX_BYTES = 256 * 1024;

/**
 * Packs a win of `time` milliseconds into the room that so long a game gets. Until it fits, every second move of
 * the pointer is left out, which changes no click. Throws if the other events alone take too much.
 */
export function packWin(recording: Recording, time: number): string {
  const room = Math.min(MAX_BYTES, BASE_BYTES + (BYTES_PER_SECOND * time) / 1000);
  for (let { events } = recording; ; ) {
    const packed = packRecording({ ...recording, events });
    if (packed.length <= room) return packed;
    let moves = 0;
    events = events.filter(({ kind }) => kind !== 'mv' || ++moves % 2 === 0);
    if (moves === 0) throw new DemineError('too-large', 'The recording has too many clicks for its time.');
  }
}

export function unpackRecording(packed: string): StoredRecording {
  const [head, events] = packed.split('\n');
  const stored: StoredRecording = JSON.parse(head);
  const unpacker = new Unpacker(Buffer.from(events, 'base64'));
  return { ...stored, events: makeEvents(unpackEvents(unpacker, stored.board.width * stored.board.height)) };
}
