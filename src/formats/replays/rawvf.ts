/** RAWVF, the text that most replays can be turned into: a header, the board, then an event a line. */
import { Playback } from '../../replay/playback.js';
import { CELL_UNITS, POINTER_KINDS } from '../../replay/recording.js';
import { checkStatedBoard, type Minefield, minefieldOf } from '../boards/minefield.js';
import { keyOf, LineScanner } from '../encoding/line-scanner.js';
import { toUtf8 } from '../encoding/text.js';
import { FILE_ERRORS } from '../error-messages.js';
import type { OpenedReplay } from '../opened.js';
import { refuse, refuseDamaged, refuseMisnamed } from '../refusal.js';
import { conditionsOfModeName } from './conditions.js';
import { type FileDate, parseTimestamp } from './dates.js';
import { decodeName } from './player-name.js';
import { programNamed } from './programs.js';
import { type ForeignKind, ReplayBuilder } from './replay-builder.js';

const MAX_HEADER_LINES = 1000;
const CHEATS = ['Autoflag', 'Lawnmower', 'ElmarTechnique', 'NonoMouse', 'SuperFlag'];
const [STAR, COLON, PARENTHESIS] = [42, 58, 40];

const KINDS = new Map(([...POINTER_KINDS, 'mt', 'pf', 'cc'] as const).map((kind) => [keyOf(kind), kind]));
const SCROLLS = ['sx', 'sy'].map(keyOf);
const BOARD_CHANGES = ['board', 'reset'].map(keyOf);
const ENDINGS = ['won', 'boom', 'blast', 'lost', 'nonstandard'].map(keyOf);
const LAST_SINGLE_LETTER = keyOf('z');

/** A header's time may be rounded to hundredths. */
const TIME_SLACK_MS = 20;
/** The clones stop a game at this time, and write no event for that. */
const TIME_OUT_MS = 999_000;

/** The keys are in lower case. */
type Header = Map<string, string>;

/** A style sheet or a settings file may have a width too, but not a number of mines with it. */
export function looksLikeRawvf(text: string): boolean {
  if (/^[ \t]*rawvf_version[ \t]*:/im.test(text)) return true;
  return (
    /^[ \t]*width[ \t]*:/im.test(text) && /^[ \t]*(?:mines[ \t]*:|board[ \t]*:\s*^[ \t]*[*0])/im.test(text)
  );
}

function refuseLine(scanner: LineScanner): never {
  if (scanner.endsInLine()) refuseDamaged(FILE_ERRORS.cutShort);
  const line = scanner.lineNumber();
  refuseDamaged(FILE_ERRORS.badLine(line));
}

function readHeader(scanner: LineScanner): Header {
  const header: Header = new Map();
  for (let lines = 0; lines < MAX_HEADER_LINES && scanner.skipToContent(); lines++) {
    const line = scanner.restOfLine();
    const colon = line.indexOf(COLON);
    if (colon < 0) continue;
    const key = decodeName(line.subarray(0, colon), { isUtf8: true }).toLowerCase();
    if (key === 'board') return header;
    header.set(key, decodeName(line.subarray(colon + 1)));
  }
  return header.has('width') || header.has('rawvf_version')
    ? refuseDamaged(FILE_ERRORS.noBoardLine)
    : refuseMisnamed('RAWVF');
}

function wholeNumber(header: Header, key: string, fallback = ''): number {
  const text = header.get(key.toLowerCase()) || fallback;
  return /^\d{1,9}$/.test(text) ? Number(text) : refuseDamaged(FILE_ERRORS.badHeaderNumber(key));
}

function isOn(header: Header, key: string): boolean {
  return !/^(?:off|0|no|false|)$/i.test(header.get(key.toLowerCase()) ?? '');
}

/** The timestamp has no fixed form. This reads Unix seconds, ISO 8601 and Arbiter's form. */
function dateOfHeader(header: Header): FileDate {
  const text = header.get('timestamp') ?? '';
  return /^\d{9,10}$/.test(text) ? { date: Number(text) * 1000 } : parseTimestamp(text);
}

function readRows(scanner: LineScanner, header: Header): Minefield {
  const [width, height, mines] = ['Width', 'Height', 'Mines'].map((key) => wholeNumber(header, key));
  const board = checkStatedBoard({ width, height, mines });
  const layout = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    if (!scanner.skipToContent()) refuseDamaged(FILE_ERRORS.cutShort);
    const cells = scanner.restOfLine();
    if (cells.length !== width) refuseLine(scanner);
    for (let column = 0; column < width; column++)
      if (cells[column] === STAR) layout[row * width + column] = 1;
  }
  return minefieldOf(board, layout);
}

/** Reads what follows the kind in a line of the form `time kind [column row] (x y) [(buttons)]`. */
function readMouseLine(scanner: LineScanner, time: number, kind: ForeignKind, builder: ReplayBuilder): void {
  scanner.integer();
  scanner.integer();
  const x = scanner.take('(') ? scanner.integer() : null;
  const y = scanner.integer();
  if (x === null || y === null || !scanner.take(')')) refuseLine(scanner);
  builder.add(time, kind, x, y);
  scanner.skipLine();
}

/** What the lines of events held, for comparing with the header. */
interface EventTotals {
  mouseLines: number;
  latestTime: number;
  /** Whether a line says that the game ended. */
  hasEnding: boolean;
}

function readEvents(scanner: LineScanner, builder: ReplayBuilder): EventTotals {
  const totals = { mouseLines: 0, latestTime: 0, hasEnding: false };
  while (scanner.skipToContent()) {
    const time = scanner.thousandths();
    const word = scanner.wordKey();
    const kind = KINDS.get(word);
    if (kind) {
      if (time === null) refuseLine(scanner);
      readMouseLine(scanner, time, kind, builder);
      totals.mouseLines++;
      totals.latestTime = Math.max(totals.latestTime, time);
      continue;
    }
    if (BOARD_CHANGES.includes(word)) refuse('unsupported', FILE_ERRORS.boardChanges);
    // No event is named by a single letter.
    if (word === 0 || (time !== null && word <= LAST_SINGLE_LETTER)) refuseLine(scanner);
    totals.hasEnding ||= ENDINGS.includes(word);
    // The other lines tell what the input did. One that has a time and a position is a garbled mouse line.
    if (time === null || SCROLLS.includes(word)) scanner.skipLine();
    else if (scanner.restOfLine().includes(PARENTHESIS)) refuseLine(scanner);
  }
  return totals;
}

/** A file was cut if its header claims more than its events hold: more lines, a result, or a later time. */
function isCut(
  header: Header,
  { mouseLines, latestTime, hasEnding }: EventTotals,
  { recording }: OpenedReplay,
): boolean {
  if (mouseLines < Number(header.get('mouseevents'))) return true;
  if (hasEnding) return false;
  const hasResult = /^(?:w[io]n|los[set]|blast|boom)/i.test(header.get('status') ?? '');
  const stated = 1000 * Number.parseFloat(header.get('time')?.replace(',', '.') ?? '');
  const missing = stated - latestTime;
  // Another program's time may include the second at which the original game's counter started.
  const excused = Math.abs(missing - 1000) <= TIME_SLACK_MS || Math.abs(stated - TIME_OUT_MS) <= 1000;
  const endsLater = header.get('program') === 'Demine' ? missing > 0.5 : missing > TIME_SLACK_MS && !excused;
  return (hasResult || endsLater) && !new Playback(recording).game.over;
}

export function parseRawvf(bytes: Uint8Array): OpenedReplay {
  const scanner = new LineScanner(toUtf8(bytes));
  const header = readHeader(scanner);
  if (header.get('level')?.toLowerCase() === 'marathon') refuse('unsupported', FILE_ERRORS.isMarathon);
  const spareLives = isOn(header, 'Lives') && header.get('lives') !== '1';
  const cheat = spareLives ? 'Lives' : CHEATS.find((key) => isOn(header, key));
  if (cheat) refuse('unsupported', FILE_ERRORS.unsupportedRule(cheat));

  const cellSize = wholeNumber(header, 'SquareSize', String(CELL_UNITS));
  const builder = new ReplayBuilder(readRows(scanner, header), cellSize);
  const totals = readEvents(scanner, builder);
  const replay = builder.finish({
    format: 'rawvf',
    version: header.get('rawvf_version') || null,
    program: programNamed(header.get('program') ?? '', 'RAWVF'),
    player: header.get('player') ?? '',
    questionMarks: isOn(header, 'Marks') || isOn(header, 'QuestionMarks'),
    ...dateOfHeader(header),
    ...(header.get('firstclick') === 'Opening' && { mode: 'modern' }),
    ...conditionsOfModeName(header.get('mode') ?? ''),
    chording: isOn(header, 'SuperClick') ? 'left' : 'buttons',
  });
  if (isCut(header, totals, replay)) refuseDamaged(FILE_ERRORS.endsEarly);
  // RAWVF has no event for giving up, so Demine's own files say it in the header.
  const { events } = replay.recording;
  if (header.get('program') === 'Demine' && header.get('status') === 'Gave up')
    events.push({ time: events.at(-1)?.time ?? 0, kind: 'give-up' });
  return replay;
}
