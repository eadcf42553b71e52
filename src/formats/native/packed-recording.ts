/**
 * A finished game's recording as the history keeps it. Its events are in a link's encoding, which takes a tenth of the
 * room of their text. They are packed in blocks, so that a game of millions of events needs little memory.
 */
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import * as v from 'valibot';
import { DemineError } from '../../engine/errors/error.js';
import { type GameEvent, MAX_EVENTS, type Recording } from '../../replay/recording.js';
import { NATIVE_ERRORS } from './error-messages.js';
import { forEachEvent } from './event-text.js';
import { Packer, Unpacker } from './link-bytes.js';
import { packEvents, unpackEvents } from './link-events.js';
import { makeRecording, parseRecordingHeader, type StoredRecording } from './recording.js';
import { damaged, parseStored } from './schema.js';
import { Source } from './source.js';

const EVENTS_IN_BLOCK = 2 ** 16;

/** Pointer movement has few long repeats, so a deeper search would cost much and find little. */
const DEFLATE_LEVEL = 1;

const PackedFields = v.object({
  source: v.optional(Source),
  packedEvents: v.optional(v.array(v.string())),
});

export type PackedRecording = Omit<StoredRecording, 'events'> & { source?: Source; packedEvents: string[] };

export type RecordingHeader = Omit<Recording, 'events'>;

/** Calls `take` with each event, in order. */
type EventWalk = (take: (event: GameEvent) => void) => void;

function packBlock(events: readonly GameEvent[]): string {
  const packer = new Packer();
  packEvents(packer, events);
  return toBase64(packer.finish(DEFLATE_LEVEL));
}

function packBlocks(walk: EventWalk): string[] {
  const blocks: string[] = [];
  const events: GameEvent[] = [];
  walk((event) => {
    if (events.push(event) === EVENTS_IN_BLOCK) blocks.push(packBlock(events.splice(0)));
  });
  return events.length > 0 ? [...blocks, packBlock(events)] : blocks;
}

/** Returns no events if the block is damaged. */
function unpackBlock(block: string, cellCount: number): GameEvent[] {
  try {
    const unpacker = new Unpacker(fromBase64(block));
    const events = unpackEvents(unpacker, cellCount);
    return unpacker.ended ? events : [];
  } catch {
    return [];
  }
}

function walkBlocks(blocks: readonly string[], cellCount: number, take: (event: GameEvent) => void): void {
  let count = 0;
  let latest = 0;
  for (const block of blocks) {
    const events = unpackBlock(block, cellCount);
    if (events.length === 0 || events[0].time < latest)
      throw damaged('recording', NATIVE_ERRORS.badEvent(count + 1));
    count += events.length;
    if (count > MAX_EVENTS) throw new DemineError('too-large', NATIVE_ERRORS.tooManyEvents(MAX_EVENTS));
    latest = events[events.length - 1].time;
    for (const event of events) take(event);
  }
}

function withBlocks(header: RecordingHeader, packedEvents: string[], source?: Source): PackedRecording {
  const { events: _, ...fields } = makeRecording({ ...header, events: [] });
  return { ...fields, version: 2, ...(source && { source }), packedEvents };
}

/** The events must have whole numbers, and times that never step back. `toStorable` sees to that. */
export function packRecording(recording: Recording, source?: Source): PackedRecording {
  const blocks = packBlocks((take) => recording.events.forEach(take));
  return withBlocks(recording, blocks, source);
}

/** A stored recording whose events have yet to be read. Both of its functions throw at the first fault in them. */
export interface RecordingReader {
  readonly header: RecordingHeader;
  readonly source?: Source;
  readonly forEachEvent: EventWalk;
  /** Does the work of `forEachEvent`, and returns the recording in its packed form. */
  pack(take: (event: GameEvent) => void): PackedRecording;
}

/** Checks all but the events of a recording, whether those are packed or text. */
export function recordingReader(data: unknown): RecordingReader {
  const isPacked = typeof data === 'object' && data !== null && 'packedEvents' in data;
  const { events: text, ...header } = parseRecordingHeader(isPacked ? { ...data, events: '' } : data);
  const { source, packedEvents } = parseStored('recording', PackedFields, data);
  const { board } = header;
  const walk: EventWalk = (take) =>
    packedEvents
      ? walkBlocks(packedEvents, board.width * board.height, take)
      : forEachEvent(text, board, take);
  const pack = (take: (event: GameEvent) => void): PackedRecording => {
    if (packedEvents) walk(take);
    const takeAndPack: EventWalk = (add) =>
      walk((event) => {
        take(event);
        add(event);
      });
    return withBlocks(header, packedEvents ?? packBlocks(takeAndPack), source);
  };
  return { header, source, forEachEvent: walk, pack };
}

/** Reads a recording whole, whether its events are packed or text. */
export function unpackRecording(data: unknown): { recording: Recording; source?: Source } {
  const reader = recordingReader(data);
  const events: GameEvent[] = [];
  reader.forEachEvent((event) => events.push(event));
  return { recording: { ...reader.header, events }, source: reader.source };
}
