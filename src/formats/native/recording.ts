/** Our own form of a recording, as plain JSON data. docs/data.md describes it. */
import * as v from 'valibot';
import type { Board } from '../../engine/board.js';
import { DemineError } from '../../engine/error.js';
import type { Layout } from '../../engine/layout.js';
import { GRADES, MODES } from '../../engine/rules.js';
import {
  CHORDINGS,
  type GameEvent,
  MAX_EVENTS,
  MOVE_KINDS,
  ORIGINS,
  POINTER_KINDS,
  type Recording,
  SIGNAL_KINDS,
} from '../../replay/recording.js';
import { joinAll } from '../join.js';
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
  for (let cell = 0, digit = 0; cell < layout.length; cell++) {
    if (cell % 4 === 0) digit = Number.parseInt(text[cell >> 2], 16);
    layout[cell] = (digit >> (3 - (cell & 3))) & 1;
    count += layout[cell];
  }
  if (count !== mines) throw damaged('recording', `its layout has ${count} mines, not ${mines}.`);
  return layout;
}

function makeEvent(event: GameEvent): string {
  const head = `${event.time} ${event.kind}`;
  if ('x' in event) return `${head} ${event.x} ${event.y};`;
  if ('cell' in event) return `${head} ${event.cell};`;
  return 'chording' in event ? `${head} ${event.chording};` : `${head};`;
}

/** Each event ends in a semicolon, so that saving a move is appending text. */
export function makeEvents(events: readonly GameEvent[]): string {
  return joinAll(events, makeEvent);
}

export function isOneOf<Word extends string>(words: readonly Word[], word: string): word is Word {
  return words.includes(word as Word);
}

/** A position as a whole number of 32 bits, which takes the least memory. Any other is far off the board. */
export function pointerUnits(position: number): number {
  return (position | 0) === position
    ? position | 0
    : Math.floor(Math.max(-(2 ** 31), Math.min(2 ** 31 - 1, position))) | 0;
}

/** Events share these strings, where each would otherwise keep a copy of its kind. */
const WORDS = new Map<string, string>(
  [...POINTER_KINDS, ...MOVE_KINDS, ...SIGNAL_KINDS].map((word) => [word, word]),
);

const [SPACE, MINUS, ZERO, SEMICOLON] = [32, 45, 48, 59];

/**
 * Reads events from their text in place, as splitting it would take many times its size. Between two reads, `at` is
 * on the space or semicolon that ended the first.
 */
class EventReader {
  readonly #text: string;
  #at = -1;

  constructor(text: string) {
    this.#text = text;
  }

  get ended(): boolean {
    return this.#at + 1 === this.#text.length;
  }

  /** Null if the next event cannot be read. */
  read(cellCount: number): GameEvent | null {
    const event = this.#event(this.#number(), this.#word(), cellCount);
    return this.#isAt(SEMICOLON) ? event : null;
  }

  #event(time: number, word: string, cellCount: number): GameEvent | null {
    const kind = WORDS.get(word) ?? '';
    if (!(time >= 0)) return null;
    if (word === 'chording') {
      const chording = this.#word();
      return isOneOf(CHORDINGS, chording) ? { time, kind: 'chording', chording } : null;
    }
    // The values tell which list the kind must be in, so that each event searches only one.
    if (this.#isAt(SEMICOLON)) return isOneOf(SIGNAL_KINDS, kind) ? { time, kind } : null;
    const first = this.#value();
    if (this.#isAt(SEMICOLON))
      return isOneOf(MOVE_KINDS, kind) && first >= 0 && first < cellCount
        ? { time, kind, cell: first }
        : null;
    const y = this.#value();
    const isPlace = isOneOf(POINTER_KINDS, kind) && !Number.isNaN(first + y);
    return isPlace ? { time, kind, x: pointerUnits(first), y: pointerUnits(y) } : null;
  }

  #isAt(sign: number): boolean {
    return this.#text.charCodeAt(this.#at) === sign;
  }

  #value(): number {
    return this.#isAt(SPACE) ? this.#number() : Number.NaN;
  }

  #number(): number {
    const text = this.#text;
    const negative = text.charCodeAt(this.#at + 1) === MINUS;
    const first = this.#at + (negative ? 2 : 1);
    let at = first;
    let value = 0;
    for (
      let digit = text.charCodeAt(at) - ZERO;
      digit >= 0 && digit <= 9;
      digit = text.charCodeAt(++at) - ZERO
    )
      value = 10 * value + digit;
    this.#at = at;
    return at === first || at > first + 15 ? Number.NaN : negative ? 0 - value : value;
  }

  #word(): string {
    if (!this.#isAt(SPACE)) return '';
    const text = this.#text;
    const first = this.#at + 1;
    let at = first;
    while (text.charCodeAt(at) > SEMICOLON || text.charCodeAt(at) === MINUS) at++;
    this.#at = at;
    return text.slice(first, at);
  }
}

/** The text of some events, which may come in pieces so that it is never in memory as a whole. */
export interface EventText {
  /** How many semicolons there are in all. */
  readonly count: number;
  /** Each ends where an event does, unless the text is cut short. */
  readonly pieces: Iterable<string>;
}

function wholeText(text: string): EventText {
  let count = 0;
  for (let end = text.indexOf(';'); end >= 0 && count <= MAX_EVENTS; end = text.indexOf(';', end + 1))
    count++;
  return { count, pieces: [text] };
}

function readEvents(
  { count, pieces }: EventText,
  cellCount: number,
  take: (event: GameEvent, at: number) => void,
): void {
  if (count > MAX_EVENTS)
    throw new DemineError('too-large', `The recording has more than the limit of ${MAX_EVENTS} events.`);
  let at = 0;
  let latest = 0;
  for (const text of pieces) {
    if (text && !text.endsWith(';')) throw damaged('recording', 'its last event is cut short.');
    for (const reader = new EventReader(text); !reader.ended; at++) {
      const event = reader.read(cellCount);
      if (!event || event.time < latest) throw damaged('recording', `event ${at + 1} cannot be read.`);
      latest = event.time;
      take(event, at);
    }
  }
}

function parseEvents(text: EventText, cellCount: number): GameEvent[] {
  const events = new Array<GameEvent>(Math.min(text.count, MAX_EVENTS));
  readEvents(text, cellCount, (event, at) => (events[at] = event));
  return events;
}

/** Reads a stored recording's events one at a time, for a caller that need not keep them. */
export function forEachEvent({ events, board }: StoredRecording, take: (event: GameEvent) => void): void {
  readEvents(wholeText(events), board.width * board.height, take);
}

/**
 * Drops the pointer's moves from a stored recording that has too many events, which changes no click. It is for the
 * player's own store, where a game may have been saved before there was a limit.
 */
export function trimToEventLimit(data: unknown): unknown {
  const { events } = (data ?? {}) as { events?: unknown };
  if (typeof events !== 'string' || events.length < MAX_EVENTS || wholeText(events).count <= MAX_EVENTS)
    return data;
  return { ...(data as object), events: events.replace(/\d+ mv [^;]*;/g, '') };
}

export function makeRecording({ layout, events, ...rest }: Recording): StoredRecording {
  return { version: VERSION, ...rest, layout: layout && makeLayout(layout), events: makeEvents(events) };
}

export function parseRecording(data: unknown): Recording {
  return parseRecordingWith(data, null);
}

/** `text` stands in for the events in `data`. */
export function parseRecordingWith(data: unknown, text: EventText | null): Recording {
  checkVersion('recording', data, VERSION);
  const { version: _, layout: digits, events, ...rest } = parseStored('recording', Stored, data);
  const layout = digits === null ? null : parseLayout(digits, rest.board);
  if (rest.start !== null && layout?.[rest.start] !== 0) throw damaged('recording', 'its start is not safe.');
  return {
    ...rest,
    layout,
    events: parseEvents(text ?? wholeText(events), rest.board.width * rest.board.height),
  };
}
