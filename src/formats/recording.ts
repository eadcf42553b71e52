/** Our own form of a recording, as plain JSON data. docs/data.md describes it. */
import * as v from 'valibot';
import { type Board, isWithin } from '../engine/board.js';
import type { Layout } from '../engine/layout.js';
import { GRADES, MODES } from '../engine/rules.js';
import {
  CHORDINGS,
  type GameEvent,
  MOVE_KINDS,
  ORIGINS,
  POINTER_KINDS,
  type Recording,
  SIGNAL_KINDS,
} from '../replay/recording.js';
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
} from './schema.js';

const VERSION = 1;

export const Stored = v.object({
  version: v.literal(VERSION),
  id: Id,
  date: Moment,
  board: StoredBoard,
  mode: v.picklist(MODES),
  rules: StoredRules,
  logic: v.optional(v.picklist(GRADES)),
  grade: v.optional(v.picklist(GRADES)),
  origin: v.picklist(ORIGINS),
  day: v.optional(Day),
  questionMarks: v.boolean(),
  chording: v.picklist(CHORDINGS),
  layout: v.nullable(v.string()),
  start: v.nullable(Count),
  events: v.string(),
});

export type StoredRecording = v.InferOutput<typeof Stored>;

/** Four cells a hexadecimal digit, the first cell in the highest bit. */
function makeLayout(layout: Layout): string {
  let text = '';
  for (let at = 0; at < layout.length; at += 4) {
    text += '0123456789abcdef'[
      (layout[at] << 3) | (layout[at + 1] << 2) | (layout[at + 2] << 1) | layout[at + 3]
    ];
  }
  return text;
}

function parseLayout(text: string, { width, height, mines }: Board): Layout {
  const layout = new Uint8Array(width * height);
  if (text.length !== Math.ceil(layout.length / 4) || /[^0-9a-f]/.test(text)) {
    throw damaged('recording', 'its layout does not fit its board.');
  }
  let count = 0;
  for (let cell = 0; cell < layout.length; cell++) {
    layout[cell] = (Number.parseInt(text[cell >> 2], 16) >> (3 - (cell & 3))) & 1;
    count += layout[cell];
  }
  if (count !== mines) throw damaged('recording', `its layout has ${count} mines, not ${mines}.`);
  return layout;
}

/** Each event ends in a semicolon, so that saving a move is appending text. */
export function makeEvents(events: readonly GameEvent[]): string {
  return events
    .map((event) => {
      const head = `${event.time} ${event.kind}`;
      if ('x' in event) return `${head} ${event.x} ${event.y};`;
      if ('cell' in event) return `${head} ${event.cell};`;
      return 'chording' in event ? `${head} ${event.chording};` : `${head};`;
    })
    .join('');
}

export function isOneOf<Word extends string>(words: readonly Word[], word: string): word is Word {
  return words.includes(word as Word);
}

function parseEvent(text: string, cellCount: number): GameEvent | null {
  const [when, kind, ...values] = text.split(' ');
  const [time, a, b] = [when, ...values].map((word) =>
    /^-?\d{1,15}$/.test(word) ? Number(word) : Number.NaN,
  );
  if (values.length === 2 && isOneOf(POINTER_KINDS, kind)) {
    return Number.isNaN(a + b) ? null : { time, kind, x: a, y: b };
  }
  if (values.length === 1 && isOneOf(MOVE_KINDS, kind)) {
    return isWithin(a, 0, cellCount - 1) ? { time, kind, cell: a } : null;
  }
  if (values.length === 1 && kind === 'chording' && isOneOf(CHORDINGS, values[0])) {
    return { time, kind, chording: values[0] };
  }
  return values.length === 0 && isOneOf(SIGNAL_KINDS, kind) ? { time, kind } : null;
}

function parseEvents(text: string, cellCount: number): GameEvent[] {
  const entries = text.split(';');
  if (entries.pop() !== '') throw damaged('recording', 'its last event is cut short.');
  let latest = 0;
  return entries.map((entry, at) => {
    const event = parseEvent(entry, cellCount);
    if (!event || !(event.time >= latest)) throw damaged('recording', `event ${at + 1} cannot be read.`);
    latest = event.time;
    return event;
  });
}

export function makeRecording({ layout, events, ...rest }: Recording): StoredRecording {
  return { version: VERSION, ...rest, layout: layout && makeLayout(layout), events: makeEvents(events) };
}

export function parseRecording(data: unknown): Recording {
  checkVersion('recording', data, VERSION);
  const { version: _, layout: digits, events, ...rest } = parseStored('recording', Stored, data);
  const layout = digits === null ? null : parseLayout(digits, rest.board);
  if (rest.start !== null && layout?.[rest.start] !== 0) throw damaged('recording', 'its start is not safe.');
  return { ...rest, layout, events: parseEvents(events, rest.board.width * rest.board.height) };
}

/** The recording as our own format can hold it: positions in whole units, and times that never step back. */
export function storable<Any extends Recording>(recording: Any): Any {
  let latest = 0;
  const events = recording.events.map((event) => {
    latest = Math.max(latest, Math.round(event.time));
    return 'x' in event
      ? { ...event, time: latest, x: Math.floor(event.x), y: Math.floor(event.y) }
      : { ...event, time: latest };
  });
  return { ...recording, events };
}
