/** Demine's own replay file: a stored recording and its player's name, as JSON. docs/data.md describes it. */
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { hasCode } from '../../engine/errors/error.js';
import { MAX_EVENTS, type Recording } from '../../replay/recording.js';
import { indexOfText } from '../encoding/byte-reader.js';
import { parseJson } from '../encoding/json.js';
import { decodeText } from '../encoding/text.js';
import { FILE_ERRORS } from '../error-messages.js';
import type { OpenedReplay } from '../opened.js';
import { refuse } from '../refusal.js';
import { MAX_NAME_IN_FILE } from '../replays/player-name.js';
import { NATIVE_ERRORS } from './error-messages.js';
import { makeEvents, parseEvents } from './event-text.js';
import { unpackRecording } from './packed-recording.js';
import { makeRecording } from './recording.js';
import { checkVersion, damaged, parseStored } from './schema.js';
import { toStorable } from './storable.js';

const FORMAT = 'demine-replay';
const VERSION = 1;
const EVENTS_KEY = '"events":"';
const BATCH = 4096;

/** A line of an exported history is the same, without `format` and `version`. */
const ReplayFile = v.object({
  format: v.optional(v.literal(FORMAT)),
  name: v.optional(v.string(), ''),
  program: v.optional(v.string()),
  dateIsLocal: v.optional(v.boolean()),
  dealtElsewhere: v.optional(v.boolean()),
  recording: v.unknown(),
});

/** The events are encoded in batches, because their whole text would be copied at each step from JSON to bytes. */
export function makeDemine(replay: OpenedReplay): Uint8Array {
  const { player: name, program, dateIsLocal, dealtElsewhere } = replay;
  const { events, ...rest } = toStorable(replay.recording);
  const recording = makeRecording({ ...rest, events: [] });
  const file = { format: FORMAT, version: VERSION, name, program, dateIsLocal, dealtElsewhere, recording };
  const json = JSON.stringify(file);
  const gap = json.lastIndexOf(EVENTS_KEY) + EVENTS_KEY.length;
  const parts = [utf8ToBytes(json.slice(0, gap))];
  for (let at = 0; at < events.length; at += BATCH)
    parts.push(utf8ToBytes(makeEvents(events.slice(at, at + BATCH))));
  return concatBytes(...parts, utf8ToBytes(`${json.slice(gap)}\n`));
}

/** Wraps one of Demine's own recordings as a replay. */
export function replayOf({ layout, ...rest }: Recording, player: string): OpenedReplay {
  if (!layout) throw damaged('replay', NATIVE_ERRORS.noLayout);
  const recording = { ...rest, layout };
  return { kind: 'replay', format: 'demine', version: String(VERSION), player, recording };
}

/** Opens a recording of the history, whose events may be packed, and which may have been imported. */
export function storedReplay(data: unknown, player: string): OpenedReplay {
  const { recording, source } = unpackRecording(data);
  const isFair = source && !source.knownLayout && !source.helped;
  return {
    ...replayOf(recording, player),
    ...(source && { program: source.program }),
    ...(source?.helped && { helped: true }),
    ...(source?.dateIsLocal && { dateIsLocal: true }),
    ...(isFair && recording.origin === 'imported' && { dealtElsewhere: true }),
  };
}

export function looksLikeDemine(head: string): boolean {
  return /^\s*\{/.test(head) && /"recording"|"demine-(?:replay|history)"/.test(head);
}

/** Room for all that is not events, with the largest layout. */
const MAX_HEAD_BYTES = 2 ** 19;
const QUOTE = 34;
const BACKSLASH = 92;

/**
 * Parses the JSON around the events, and leaves those as bytes. They are nearly all of a long game, and parsing the
 * whole file would hold them three times over. Returns null for a file that is not laid out as Demine writes it.
 */
function splitOffEvents(bytes: Uint8Array): { data: unknown; events?: Uint8Array } | null {
  const key = indexOfText(bytes.subarray(0, MAX_HEAD_BYTES), EVENTS_KEY);
  if (key < 0) return null;
  const from = key + EVENTS_KEY.length;
  const end = bytes.indexOf(QUOTE, from);
  const events = bytes.subarray(from, end);
  if (end < 0 || bytes.length - end > MAX_HEAD_BYTES || events.includes(BACKSLASH)) return null;
  const data = parseJson(decodeText(bytes.subarray(0, from)) + decodeText(bytes.subarray(end)));
  return (data as { recording?: { events?: unknown } }).recording?.events === '' ? { data, events } : null;
}

export function parseDemine(bytes: Uint8Array): OpenedReplay {
  const head = decodeText(bytes.subarray(0, 200));
  if (/^\s*\{\s*"format"\s*:\s*"demine-history"/.test(head)) refuse('unknown-format', FILE_ERRORS.isHistory);
  const { data, events: eventBytes } = splitOffEvents(bytes) ?? { data: parseJson(decodeText(bytes)) };
  try {
    checkVersion('replay', data, VERSION);
    const { name, program, recording, dateIsLocal, dealtElsewhere } = parseStored('replay', ReplayFile, data);
    const replay = storedReplay(recording, name.slice(0, MAX_NAME_IN_FILE));
    const events = eventBytes ? parseEvents(eventBytes, replay.recording.board) : replay.recording.events;
    return {
      ...replay,
      recording: { ...replay.recording, events },
      ...(program && { program: program.slice(0, MAX_NAME_IN_FILE) }),
      ...(dateIsLocal && { dateIsLocal }),
      ...(dealtElsewhere && { dealtElsewhere }),
    };
  } catch (error) {
    if (hasCode(error, 'newer-version')) refuse('newer-version', FILE_ERRORS.newerDemine);
    if (hasCode(error, 'too-large')) refuse('too-large', FILE_ERRORS.tooManyEvents(MAX_EVENTS));
    throw error;
  }
}
