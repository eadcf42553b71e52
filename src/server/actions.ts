import { parseRecording, type StoredRecording } from '../formats/recording.js';
import { damaged } from '../formats/schema.js';
import { type GameEvent, POINTER_KINDS, type Recording } from '../replay/recording.js';
import { reject } from './failure.js';

/** Several times what the largest level takes, with a press and a release for each click. */
export const MAX_ACTIONS = 20_000;

const [SPACE, MINUS, ZERO, SEMICOLON] = [...' -0;'].map((character) => character.charCodeAt(0));

const codeOf = (text: string, at: number): number => text.charCodeAt(at) * 65_536 + text.charCodeAt(at + 1);

const POINTER_KIND_OF = new Map(POINTER_KINDS.map((kind) => [codeOf(kind, 0), kind]));

/** Reads the text in place, as cutting it into words would take most of a busy server's time. */
class Cursor {
  readonly #text: string;
  at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  /** A whole number and the character after it, or NaN. */
  number(ending: number): number {
    const text = this.#text;
    const negative = text.charCodeAt(this.at) === MINUS;
    const first = negative ? this.at + 1 : this.at;
    let value = 0;
    let at = first;
    let code = text.charCodeAt(at);
    for (; code >= ZERO && code <= ZERO + 9; code = text.charCodeAt(++at)) value = value * 10 + code - ZERO;
    if (code !== ending || at === first || at > first + 15) return Number.NaN;
    this.at = at + 1;
    return negative ? -value : value;
  }
}

/**
 * As `parseRecording`, but without the pointer's moves, which are most of the events and decide nothing: each
 * press and release has its own place. The moves are still checked, as others will open the recording.
 */
export function parseActions(stored: StoredRecording): Recording {
  const text = stored.events;
  const cursor = new Cursor(text);
  /** Null stands for the next of `others`, which are left to the format's own parser. */
  const actions: (GameEvent | null)[] = [];
  let others = '';
  for (let latest = 0, count = 1; cursor.at < text.length; count++) {
    const start = cursor.at;
    const time = cursor.number(SPACE);
    const kind = text.charCodeAt(cursor.at + 2) === SPACE && POINTER_KIND_OF.get(codeOf(text, cursor.at));
    let readable = time >= latest;
    if (kind) {
      cursor.at += 3;
      const x = cursor.number(SPACE);
      const y = cursor.number(SEMICOLON);
      readable &&= !Number.isNaN(x + y);
      if (kind !== 'mv') actions.push({ time, kind, x, y });
    } else {
      cursor.at = text.indexOf(';', start) + 1 || text.length;
      others += text.slice(start, cursor.at);
      actions.push(null);
    }
    if (!readable) throw damaged('recording', `event ${count} cannot be read.`);
    if (actions.length > MAX_ACTIONS) {
      reject('too-large', `A recording can have at most ${MAX_ACTIONS} events besides the pointer's moves.`);
    }
    latest = time;
  }
  const recording = parseRecording({ ...stored, events: others });
  let next = 0;
  return { ...recording, events: actions.map((action) => action ?? recording.events[next++]) };
}
