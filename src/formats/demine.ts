/** Our own replay file: a stored recording and its player's name, as JSON. docs/data.md describes it. */
import * as v from 'valibot';
import { hasCode } from '../engine/error.js';
import { MAX_EVENTS, type Recording } from '../replay/recording.js';
import { parseJson } from './json.js';
import type { OpenedReplay } from './opened.js';
import { makeRecording, parseRecording, storable } from './recording.js';
import { refuse } from './refusal.js';
import { checkVersion, damaged, parseStored } from './schema.js';

const FORMAT = 'demine-replay';
const VERSION = 1;

/** A line of an exported history is the same, without `format` and `version`. */
const Stored = v.object({
  format: v.optional(v.literal(FORMAT)),
  name: v.optional(v.string(), ''),
  recording: v.unknown(),
});

export function makeDemine({ player, recording }: Pick<OpenedReplay, 'player' | 'recording'>): string {
  const stored = makeRecording(storable(recording));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, name: player, recording: stored })}\n`;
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

export function parseDemine(text: string): OpenedReplay {
  if (/^\s*\{\s*"format"\s*:\s*"demine-history"/.test(text)) refuse('unknown-format', (t) => t.history);
  const data = parseJson(text);
  try {
    checkVersion('replay', data, VERSION);
    const stored = parseStored('replay', Stored, data);
    return replayOf(parseRecording(stored.recording), stored.name);
  } catch (error) {
    if (hasCode(error, 'newer-version')) refuse('newer-version', (t) => t.newerDemine);
    if (hasCode(error, 'too-large')) refuse('too-large', (t) => t.tooManyEvents(MAX_EVENTS));
    if (hasCode(error, 'damaged-data')) refuse('damaged-data', (t) => t.invalid(error.message));
    throw error;
  }
}
