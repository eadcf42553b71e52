/** RAWVF, the text that most replays can be turned into: a header, the board, then an event a line. */
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { Playback } from '../../replay/playback.js';
import { CELL_UNITS, POINTER_KINDS } from '../../replay/recording.js';
import { checkStated, type Minefield, minefieldOf } from '../boards/minefield.js';
import { keyOf, LineScanner } from '../encoding/line-scanner.js';
import { decode, encodingOf } from '../encoding/text.js';
import type { OpenedReplay } from '../opened.js';
import { refuse, refuseDamaged, refuseMisnamed } from '../refusal.js';
import { type FileDate, parseTimestamp } from './dates.js';
import { decodeName } from './player-name.js';
import { type ForeignKind, ReplayBuilder } from './replay-builder.js';

const MAX_HEADER_LINES = 1000;
const CHEATS = ['Autoflag', 'Lawnmower', 'ElmarTechnique', 'NonoMouse', 'SuperFlag'];
const [STAR, COLON, BRACKET] = [42, 58, 40];

const KINDS = new Map<number, ForeignKind>(
  ([...POINTER_KINDS, 'mt', 'pf', 'cc'] as const).map((kind) => [keyOf(kind), kind]),
);
const LAST_LETTER = keyOf('z');
const SCROLLS = ['sx', 'sy'].map(keyOf);
const BOARD_CHANGES = ['board', 'reset'].map(keyOf);
const ENDINGS = ['won', 'boom', 'blast', 'lost', 'nonstandard'].map(keyOf);

/** A header's time may be rounded to hundredths. */
const TIME_SLACK_MS = 20;
/** The clones stop a game here, with no event. */
const TIME_OUT_MS = 999_000;

/** Keys are in lower case. */
type Header = Map<string, string>;

export function looksLikeRawvf(text: string): boolean {
  return /^[ \t]*(?:board|rawvf_version|width)[ \t]*:/im.test(text);
}

function unreadable(scanner: LineScanner): never {
  if (scanner.endsInLine()) refuseDamaged((t) => t.cutShort);
  const line = scanner.lineNumber();
  refuseDamaged((t) => t.line(line));
}

function readHeader(scanner: LineScanner): Header {
  const header: Header = new Map();
  for (let lines = 0; lines < MAX_HEADER_LINES && scanner.more(); lines++) {
    const line = scanner.restOfLine();
    const colon = line.indexOf(COLON);
    if (colon < 0) continue;
    const key = decodeName(line.subarray(0, colon), true).toLowerCase();
    if (key === 'board') return header;
    header.set(key, decodeName(line.subarray(colon + 1)));
  }
  return header.has('width') || header.has('rawvf_version')
    ? refuseDamaged((t) => t.noBoard)
    : refuseMisnamed('RAWVF');
}

function wholeNumber(header: Header, key: string, usual = ''): number {
  const text = header.get(key.toLowerCase()) || usual;
  return /^\d{1,9}$/.test(text) ? Number(text) : refuseDamaged((t) => t.key(key));
}

function isOn(header: Header, key: string): boolean {
  return !/^(?:off|0|no|false|)$/i.test(header.get(key.toLowerCase()) ?? '');
}

/** The timestamp has no fixed form. These are ISO 8601, Arbiter's and Unix seconds. */
function dateOfHeader(header: Header): FileDate {
  const text = header.get('timestamp') ?? '';
  return /^\d{9,10}$/.test(text) ? { date: Number(text) * 1000 } : parseTimestamp(text);
}

function readRows(scanner: LineScanner, header: Header): Minefield {
  const [width, height, mines] = ['Width', 'Height', 'Mines'].map((key) => wholeNumber(header, key));
  const board = checkStated({ width, height, mines });
  const layout = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    if (!scanner.more()) refuseDamaged((t) => t.cutShort);
    const signs = scanner.restOfLine();
    if (signs.length !== width) unreadable(scanner);
    for (let column = 0; column < width; column++)
      layout[row * width + column] = Number(signs[column] === STAR);
  }
  return minefieldOf(board, layout, mines);
}

/** The rest of `time kind [column row] (x y) [(buttons)]`. */
function readMouseLine(
  scanner: LineScanner,
  time: number,
  kind: ForeignKind,
  transcript: ReplayBuilder,
): void {
  scanner.whole();
  scanner.whole();
  const x = scanner.sign('(') ? scanner.whole() : null;
  const y = scanner.whole();
  if (x === null || y === null || !scanner.sign(')')) unreadable(scanner);
  transcript.add(time, kind, x, y);
  scanner.skipLine();
}

/** What the lines of events say of their own extent. */
interface Extent {
  /** How many lines hold input. */
  inputs: number;
  /** The highest time of those. */
  time: number;
  /** Whether a line says that the game ended. */
  ended: boolean;
}

function readEvents(scanner: LineScanner, transcript: ReplayBuilder): Extent {
  const extent = { inputs: 0, time: 0, ended: false };
  while (scanner.more()) {
    const time = scanner.thousandths();
    const word = scanner.word();
    const kind = KINDS.get(word);
    if (kind) {
      readMouseLine(scanner, time ?? unreadable(scanner), kind, transcript);
      extent.inputs++;
      extent.time = Math.max(extent.time, time ?? 0);
    } else if (BOARD_CHANGES.includes(word)) refuse('unsupported', (t) => t.boardChanges);
    // No event is named by a single letter.
    else if (word === 0 || (time !== null && word <= LAST_LETTER)) unreadable(scanner);
    else {
      extent.ended ||= ENDINGS.includes(word);
      // Other lines tell what the input did. One with a time and a position is input that has been garbled.
      if (scanner.skipLineWith(BRACKET) && time !== null && !SCROLLS.includes(word)) unreadable(scanner);
    }
  }
  return extent;
}

/** Whether the header tells of more than the events hold: more lines, a result, or a later time. */
function isCut(header: Header, { inputs, time, ended }: Extent, { recording }: OpenedReplay): boolean {
  if (inputs < Number(header.get('mouseevents'))) return true;
  if (ended) return false;
  const hasResult = /^(?:w[io]n|los[set]|blast|boom)/i.test(header.get('status') ?? '');
  const stated = 1000 * Number.parseFloat(header.get('time')?.replace(',', '.') ?? '');
  const missing = stated - time;
  // Another program's time may include the second at which the original game's counter started.
  const excused = Math.abs(missing - 1000) <= TIME_SLACK_MS || Math.abs(stated - TIME_OUT_MS) <= 1000;
  const endsLater = header.get('program') === 'Demine' ? missing > 0.5 : missing > TIME_SLACK_MS && !excused;
  return (hasResult || endsLater) && !new Playback(recording).game.over;
}

export function parseRawvf(bytes: Uint8Array): OpenedReplay {
  const scanner = new LineScanner(encodingOf(bytes) === 'utf-8' ? bytes : utf8ToBytes(decode(bytes)));
  const header = readHeader(scanner);
  if (header.get('level')?.toLowerCase() === 'marathon') refuse('unsupported', (t) => t.marathon);
  const spareLives = isOn(header, 'Lives') && header.get('lives') !== '1';
  const cheat = spareLives ? 'Lives' : CHEATS.find((key) => isOn(header, key));
  if (cheat) refuse('unsupported', (t) => t.cheat(cheat));

  const cellSize = wholeNumber(header, 'SquareSize', String(CELL_UNITS));
  const transcript = new ReplayBuilder(readRows(scanner, header), cellSize);
  const extent = readEvents(scanner, transcript);
  const replay = transcript.finish({
    format: 'rawvf',
    version: header.get('rawvf_version') || null,
    player: header.get('player') ?? '',
    questionMarks: isOn(header, 'Marks') || isOn(header, 'QuestionMarks'),
    ...dateOfHeader(header),
    knownLayout: /^(?:upk|cheat)$/i.test(header.get('mode') ?? ''),
    chording: isOn(header, 'SuperClick') ? 'left' : 'buttons',
  });
  if (isCut(header, extent, replay)) refuseDamaged((t) => t.endsEarly);
  // RAWVF has no event for giving up, so our own files say it in the header.
  const { events } = replay.recording;
  if (header.get('program') === 'Demine' && header.get('status') === 'Gave up')
    events.push({ time: events.at(-1)?.time ?? 0, kind: 'give-up' });
  return replay;
}
