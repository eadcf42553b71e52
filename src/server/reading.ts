import { parseRecording, type StoredRecording } from '../formats/native/recording.js';
import { damaged } from '../formats/native/schema.js';
import { type GameEvent, POINTER_KINDS, type PointerInput, type Recording } from '../replay/recording.js';
import { reject } from './failure.js';

/** Several times what the largest level takes, with a press and a release for each click. */
export const MAX_ACTIONS = 20_000;

/** Longer than any event that can be read. */
const MAX_EVENT_BYTES = 64;

const SPACE = 0x20;
const MINUS = 0x2d;
const ZERO = 0x30;
const SEMICOLON = 0x3b;

const codeOf = (first: number, second: number): number => first * 256 + second;

const POINTER_KIND_OF = Array<PointerInput['kind'] | false>(2 ** 16).fill(false);
for (const kind of POINTER_KINDS) POINTER_KIND_OF[codeOf(kind.charCodeAt(0), kind.charCodeAt(1))] = kind;

/** Reads the text in place and as bytes: cutting it into words would take most of a busy server's time. */
class Cursor {
  readonly bytes: Buffer;
  at = 0;

  /** It ends in a zero, which stops any number. */
  constructor(text: string) {
    this.bytes = Buffer.from(`${text}\0`);
  }

  /** A whole number and the character after it, or NaN. */
  number(ending: number): number {
    const { bytes } = this;
    const negative = bytes[this.at] === MINUS;
    const first = negative ? this.at + 1 : this.at;
    let value = 0;
    let at = first;
    let code = bytes[at];
    for (; code >= ZERO && code <= ZERO + 9; code = bytes[++at]) value = value * 10 + code - ZERO;
    if (code !== ending || at === first || at > first + 15) return Number.NaN;
    this.at = at + 1;
    return negative ? -value : value;
  }
}

/** A whole number of 32 bits, and not minus zero. What becomes of any other number is for the format to say. */
const isPlain = (value: number): boolean => Object.is(value, value | 0);

/** As `parseRecording`, but quick with the pointer's events, which are nearly all of them. */
export function readRecording(stored: StoredRecording): Recording {
  const cursor = new Cursor(stored.events);
  const { bytes } = cursor;
  const end = bytes.length - 1;
  const events: GameEvent[] = [];
  /** The other events are left to the format's own parser, and these places kept for them. */
  const places: number[] = [];
  let others = '';
  for (let latest = 0, actions = 0; cursor.at < end; ) {
    const start = cursor.at;
    const time = cursor.number(SPACE);
    const kind =
      bytes[cursor.at + 2] === SPACE && POINTER_KIND_OF[codeOf(bytes[cursor.at], bytes[cursor.at + 1])];
    let readable = time >= latest;
    if (kind) cursor.at += 3;
    const x = kind ? cursor.number(SPACE) : Number.NaN;
    const y = kind ? cursor.number(SEMICOLON) : Number.NaN;
    const plain = kind && isPlain(time) && isPlain(x) && isPlain(y);
    if (plain) {
      events.push({ time, kind, x, y });
    } else {
      cursor.at = bytes.indexOf(SEMICOLON, start) + 1 || end;
      readable &&= cursor.at - start <= MAX_EVENT_BYTES;
      others += bytes.toString('utf8', start, cursor.at);
      places.push(events.push({ time, kind: 'pause' }) - 1);
    }
    if (!readable) throw damaged('recording', `event ${events.length} cannot be read.`);
    // No real pointer's move needs the slow parser, so one that does counts towards the limit.
    if (!(plain && kind === 'mv') && ++actions > MAX_ACTIONS) {
      reject('too-large', `A recording can have at most ${MAX_ACTIONS} events besides the pointer's moves.`);
    }
    latest = time;
  }
  const recording = parseRecording({ ...stored, events: others });
  for (const [at, place] of places.entries()) events[place] = recording.events[at];
  return { ...recording, events };
}
