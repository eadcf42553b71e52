/** Our own replay file: a stored recording and its player's name, as JSON. docs/data.md describes it. */
import * as v from 'valibot';
import { hasCode } from '../engine/error.js';
import { MAX_EVENTS, type Recording } from '../replay/recording.js';
import { parseJson } from './json.js';
import { MAX_NAME_LENGTH } from './names.js';
import type { OpenedReplay } from './opened.js';
import { makeRecording, parseRecording, storable } from './recording.js';
import { refuse } from './refusal.js';
import { checkVersion, damaged, parseStored } from './schema.js';
import { decode } from './text.js';

const FORMAT = 'demine-replay';
const VERSION = 1;

/** A line of an exported history is the same, without `format` and `version`. */
const Stored = v.object({
  format: v.optional(v.literal(FORMAT)),
  name: v.optional(v.string(), ''),
  dateIsLocal: v.optional(v.boolean()),
  dealtElsewhere: v.optional(v.boolean()),
  recording: v.unknown(),
});

export function makeDemine(replay: Omit<OpenedReplay, 'kind' | 'format' | 'version'>): string {
  const { player: name, dateIsLocal, dealtElsewhere } = replay;
  const recording = makeRecording(storable(replay.recording));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, name, dateIsLocal, dealtElsewhere, recording })}\n`;
}

export function replayOf({ layout, ...rest }: Recording, player: string): OpenedReplay {
  if (!layout) throw damaged('replay', 'it holds no layout.');
  return {
    kind: 'replay',
    format: 'demine',
    version: String(VERSION),
    player,
    recording: { ...rest, layout },
  };
}

export function looksLikeDemine(head: string): boolean {
  return /^\s*\{/.test(head) && /"recording"|"demine-(?:replay|history)"/.test(head);
}

/** A function of its own, so that the text is garbage by the time that the events take their memory. */
function jsonIn(bytes: Uint8Array): unknown {
  const text = decode(bytes);
  if (/^\s*\{\s*"format"\s*:\s*"demine-history"/.test(text)) refuse('unknown-format', (t) => t.history);
  return parseJson(text);
}

export function parseDemine(bytes: Uint8Array): OpenedReplay {
  const data = jsonIn(bytes);
  try {
    checkVersion('replay', data, VERSION);
    const { name, recording, dateIsLocal, dealtElsewhere } = parseStored('replay', Stored, data);
    return {
      ...replayOf(parseRecording(recording), name.slice(0, MAX_NAME_LENGTH)),
      ...(dateIsLocal && { dateIsLocal }),
      ...(dealtElsewhere && { dealtElsewhere }),
    };
  } catch (error) {
    if (hasCode(error, 'newer-version')) refuse('newer-version', (t) => t.newerDemine);
    if (hasCode(error, 'too-large')) refuse('too-large', (t) => t.tooManyEvents(MAX_EVENTS));
    if (hasCode(error, 'damaged-data')) refuse('damaged-data', (t) => t.invalid(error.message));
    throw error;
  }
}
