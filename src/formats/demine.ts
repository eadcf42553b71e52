/** Our own replay file: a stored recording and its player's name, as JSON. docs/data.md describes it. */
import * as v from 'valibot';
import { DemineError } from '../engine/error.js';
import type { Recording } from '../replay/recording.js';
import type { OpenedReplay } from './opened.js';
import { makeRecording, parseRecording, storable } from './recording.js';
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

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw damaged('replay', 'it is cut short, or is not one JSON object.');
  }
}

export function parseDemine(text: string): OpenedReplay {
  if (/"format"\s*:\s*"demine-history"/.test(text.slice(0, 200))) {
    throw new DemineError(
      'unknown-format',
      'This is a whole history. Import it into the records, or save one of its lines as a file.',
    );
  }
  const data = parseJson(text);
  checkVersion('replay', data, VERSION);
  const stored = parseStored('replay', Stored, data);
  return replayOf(parseRecording(stored.recording), stored.name);
}
