/** Our own form of a recording, as plain JSON data. docs/data.md describes it. */
import * as v from 'valibot';
import { type Board, isWithin } from '../engine/board.js';
import { DemineError } from '../engine/error.js';
import type { Layout } from '../engine/layout.js';
import { GRADES, MODES } from '../engine/rules.js';
import {
  CHORDINGS,
  type GameEvent,
  MAX_EVENTS,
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

/** A position as a whole number of 32 bits, which takes the least memory. Any other is far off the board. */
export function pointerUnits(position: number): number {
  return Math.floor(Math.max(-(2 ** 31), Math.min(2 ** 31 - 1, position))) | 0;
}

/** Events share these strings, where each would otherwise keep a copy of its kind. */
const WORDS = new Map<string, string>(
  [...POINTER_KINDS, ...MOVE_KINDS, ...SIGNAL_KINDS, ...CHORDINGS, 'chording'].map((word) => [word, word]),
);

const [SPACE, MINUS, ZERO, SEMICOLON] = [32, 45, 48, 59];

/** Reads the text in place, as splitting it would take many times its size. */
function parseEvents(text: string, cellCount: number): GameEvent[] {
  let count = 0;
  for (let end = text.indexOf(';'); end >= 0; end = text.indexOf(';', end + 1)) {
    if (++count > MAX_EVENTS)
      throw new DemineError('too-large', `The recording has more than the limit of ${MAX_EVENTS} events.`);
  }
  if (text && !text.endsWith(';')) throw damaged('recording', 'its last event is cut short.');

  // Each reader leaves `at` on the sign that follows what it read, and begins by stepping over that sign.
  let at = -1;
  const number = (): number => {
    const negative = text.charCodeAt(++at) === MINUS;
    const first = negative ? ++at : at;
    let value = 0;
    for (
      let digit = text.charCodeAt(at) - ZERO;
      digit >= 0 && digit <= 9;
      digit = text.charCodeAt(++at) - ZERO
    )
      value = 10 * value + digit;
    return at === first || at > first + 15 ? Number.NaN : negative ? 0 - value : value;
  };
  const word = (): string => {
    const first = ++at;
    while (text.charCodeAt(at) > SPACE && text.charCodeAt(at) !== SEMICOLON) at++;
    return WORDS.get(text.slice(first, at)) ?? '';
  };
  const more = (): boolean => text.charCodeAt(at) === SPACE;
  const value = (): number => (more() ? number() : Number.NaN);
  const event = (time: number, kind: string): GameEvent | null => {
    if (isOneOf(POINTER_KINDS, kind)) {
      const x = value();
      const y = value();
      return Number.isNaN(x + y) ? null : { time, kind, x: pointerUnits(x), y: pointerUnits(y) };
    }
    if (isOneOf(MOVE_KINDS, kind)) {
      const cell = value();
      return isWithin(cell, 0, cellCount - 1) ? { time, kind, cell } : null;
    }
    if (kind !== 'chording') return isOneOf(SIGNAL_KINDS, kind) ? { time, kind } : null;
    const chording = more() ? word() : '';
    return isOneOf(CHORDINGS, chording) ? { time, kind, chording } : null;
  };

  let latest = 0;
  return Array.from({ length: count }, (_, index) => {
    const time = number();
    const read = time >= latest && more() && event(time, word());
    if (!read || text.charCodeAt(at) !== SEMICOLON)
      throw damaged('recording', `event ${index + 1} cannot be read.`);
    latest = time;
    return read;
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
  const events = recording.events.map((event): GameEvent => {
    const time = Math.max(latest, Math.round(event.time));
    latest = time;
    // An event that needs no mending is shared, as a long game has no room for a copy of each.
    if (!('x' in event)) return time === event.time ? event : { ...event, time };
    const x = pointerUnits(event.x);
    const y = pointerUnits(event.y);
    return time === event.time && x === event.x && y === event.y ? event : { time, kind: event.kind, x, y };
  });
  return { ...recording, events };
}
