/** Demine's own form of a recording, as plain JSON data. docs/data.md describes it. */
import * as v from 'valibot';
import type { Board } from '../../engine/board.js';
import type { Layout } from '../../engine/layout.js';
import { GRADES, MODES } from '../../engine/rules.js';
import {
  CHORDINGS,
  type DealtRecording,
  MAX_EVENTS,
  ORIGINS,
  type Recording,
} from '../../replay/recording.js';
import { NATIVE_ERRORS } from './error-messages.js';
import { type EventLimits, makeEvents, parseEvents } from './event-text.js';
import {
  Count,
  checkVersion,
  Day,
  damaged,
  Id,
  Moment,
  parseStored,
  StoredBoard,
  StoredRules,
  StoredThreeBVRange,
} from './schema.js';

const VERSIONS = [1, 2] as const;

/**
 * Version 2 of a recording or a link adds Quick flag, the 3BV range, training and contests. A game that uses none
 * of them is written as version 1, which every release reads.
 */
export function versionFor({ rules, threeBVRange, training, contest }: Partial<Recording>): 1 | 2 {
  return rules?.quickFlag || threeBVRange || training || contest ? 2 : 1;
}

export const StoredRecording = v.object({
  version: v.picklist(VERSIONS),
  id: Id,
  date: Moment,
  board: StoredBoard,
  mode: v.picklist(MODES),
  rules: StoredRules,
  threeBVRange: v.optional(StoredThreeBVRange),
  logic: v.optional(v.picklist(GRADES)),
  grade: v.optional(v.picklist(GRADES)),
  training: v.optional(v.literal(true)),
  contest: v.optional(v.object({ penalty: v.optional(Count) })),
  origin: v.picklist(ORIGINS),
  day: v.optional(Day),
  questionMarks: v.boolean(),
  chording: v.picklist(CHORDINGS),
  layout: v.nullable(v.string()),
  start: v.nullable(Count),
  events: v.string(),
});

export type StoredRecording = v.InferOutput<typeof StoredRecording>;

/** Each hexadecimal digit holds four cells, with the first cell in the highest bit. */
function makeLayout(layout: Layout): string {
  let text = '';
  for (let at = 0; at < layout.length; at += 4) {
    const digit = (layout[at] << 3) | (layout[at + 1] << 2) | (layout[at + 2] << 1) | layout[at + 3];
    text += '0123456789abcdef'[digit];
  }
  return text;
}

function parseLayout(text: string, { width, height, mines }: Board): Layout {
  const layout = new Uint8Array(width * height);
  if (text.length !== Math.ceil(layout.length / 4) || /[^0-9a-f]/.test(text)) {
    throw damaged('recording', NATIVE_ERRORS.layoutMisfits);
  }
  let count = 0;
  for (let cell = 0, digit = 0; cell < layout.length; cell++) {
    if (cell % 4 === 0) digit = Number.parseInt(text[cell >> 2], 16);
    layout[cell] = (digit >> (3 - (cell & 3))) & 1;
    count += layout[cell];
  }
  if (count !== mines) throw damaged('recording', NATIVE_ERRORS.wrongMineCount(count, mines));
  return layout;
}

export function makeRecording({ layout, events, ...rest }: Recording): StoredRecording {
  return {
    version: versionFor(rest),
    ...rest,
    layout: layout && makeLayout(layout),
    events: makeEvents(events),
  };
}

/** Checks and parses everything but the events, which stay as text. */
export function parseRecordingHeader(data: unknown): Omit<Recording, 'events'> & { events: string } {
  checkVersion('recording', data, VERSIONS.length);
  const { version: _, layout: digits, events, ...rest } = parseStored('recording', StoredRecording, data);
  const layout = digits === null ? null : parseLayout(digits, rest.board);
  if (rest.start !== null && layout?.[rest.start] !== 0)
    throw damaged('recording', NATIVE_ERRORS.unsafeStart);
  return { ...rest, layout, events };
}

export function parseRecording(data: unknown, limits?: EventLimits): Recording {
  const header = parseRecordingHeader(data);
  return { ...header, events: parseEvents(header.events, header.board, limits) };
}

/** Null if the recording is damaged, or has no layout. */
export function tryParseDealtRecording(data: unknown): DealtRecording | null {
  try {
    const { layout, ...rest } = parseRecording(data);
    return layout && { ...rest, layout };
  } catch {
    return null;
  }
}

function hasTooManyEvents(text: string): boolean {
  let count = 0;
  for (let end = text.indexOf(';'); end >= 0; end = text.indexOf(';', end + 1)) count++;
  return count > MAX_EVENTS;
}

/**
 * Drops the pointer's moves from a stored recording that has too many events, which changes no click. It is for the
 * player's own store, where a game may have been saved before there was a limit.
 */
export function trimToEventLimit(data: unknown): unknown {
  const { events } = (data ?? {}) as { events?: unknown };
  if (typeof events !== 'string' || events.length < MAX_EVENTS || !hasTooManyEvents(events)) return data;
  return { ...(data as object), events: events.replace(/\d+ mv [^;]*;/g, '') };
}
