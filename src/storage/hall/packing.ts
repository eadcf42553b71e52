/**
 * How the hall of fame keeps a recording: a line of JSON, and then its events as a link packs them, in Base64.
 * Every byte goes through the database's log, whose pauses for a new file are what a busy server waits for.
 */
import { constants, deflateRawSync } from 'node:zlib';
import { Packer, Unpacker } from '../../formats/link-bytes.js';
import { packEvents, unpackEvents } from '../../formats/link-events.js';
import { makeEvents, makeRecording, type StoredRecording } from '../../formats/recording.js';
import type { Recording } from '../../replay/recording.js';

/** A hand does not repeat itself, so a search for more than runs would cost much and find little. */
const QUICKEST = { strategy: constants.Z_RLE };

export function pack(recording: Recording): string {
  const packer = new Packer();
  packEvents(packer, recording.events);
  const events = deflateRawSync(packer.packed, QUICKEST).toString('base64');
  return `${JSON.stringify(makeRecording({ ...recording, events: [] }))}\n${events}`;
}

export function unpack(packed: string): StoredRecording {
  const [head, events] = packed.split('\n');
  const stored: StoredRecording = JSON.parse(head);
  const unpacker = new Unpacker(Buffer.from(events, 'base64'));
  return { ...stored, events: makeEvents(unpackEvents(unpacker, stored.board.width * stored.board.height)) };
}
