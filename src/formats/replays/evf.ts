/** Metasweeper's replays, versions 0 to 4. */
import { hasCode } from '../../engine/error.js';
import { checkStated, isPossible, layoutOfBitmap, minefieldOf } from '../boards/minefield.js';
import { ByteReader } from '../encoding/byte-reader.js';
import type { OpenedReplay } from '../opened.js';
import { refuse, refuseEventCode, refuseMisnamed } from '../refusal.js';
import { type FileDate, parseTimestamp } from './dates.js';
import { decodeName } from './player-name.js';
import { checkMode, type ForeignKind, isKnownLayout, ReplayBuilder } from './replay-builder.js';

const NEWEST = 4;
/** A first byte past this is more likely some other kind of file than a version to come. */
const FORESEEABLE = 9;

const CONVERTED = 0x08;
const QUESTION_MARKS = 0x80;

/** For the codes from 1. */
const KINDS: readonly ForeignKind[] = ['mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'pf', 'cc', 'l', 'r', 'm'];
const [END, END_UNSIGNED, WAIT, CUSTOM_NUMBER, CUSTOM_TEXT] = [0, 255, 255, 200, 201];
const GAME_STATES = [81, 82, 83, 99];
const [FIRST_LOOK, LAST_LOOK] = [100, 121];

const sizeAt = (bytes: Uint8Array): number => (bytes[0] >= 3 ? 3 : 2);

/** Of a file that looks like EVF. */
export function cellCountOf(bytes: Uint8Array): number {
  return bytes[sizeAt(bytes)] * bytes[sizeAt(bytes) + 1];
}

export function looksLikeEvf(bytes: Uint8Array): boolean {
  if (bytes[0] > NEWEST || bytes.length < 8) return false;
  const cursor = new ByteReader(bytes, sizeAt(bytes));
  return isPossible({ height: cursor.u8(), width: cursor.u8(), mines: cursor.u16() }) && cursor.u8() >= 5;
}

interface Signature extends FileDate {
  readonly player: string;
}

function skipTexts(cursor: ByteReader, count: number): void {
  for (let left = count; left > 0; left--) cursor.terminated();
}

function readOldSignature(cursor: ByteReader, hasDevice: boolean): Signature {
  // The time, and the program.
  cursor.skip(3);
  skipTexts(cursor, 1);
  const player = decodeName(cursor.terminated());
  skipTexts(cursor, 2);
  // Metasweeper writes microseconds. A converted file has seconds, or the date from Arbiter's stamp.
  const text = decodeName(cursor.terminated());
  const start = Number(text);
  skipTexts(cursor, hasDevice ? 3 : 2);
  if (Number.isNaN(start)) return { player, ...parseTimestamp(text) };
  return { player, date: start < 1e11 ? start * 1000 : start / 1000 };
}

function readSignature(cursor: ByteReader, converted: boolean): Signature {
  // The time and the country.
  cursor.skip(6);
  const [start] = [cursor.u64(), cursor.u64()];
  skipTexts(cursor, converted ? 3 : 1);
  const player = decodeName(cursor.terminated(), true);
  skipTexts(cursor, 2);
  cursor.skip(cursor.u16());
  return { player, date: start / 1000 };
}

function readOldEvents(cursor: ByteReader, transcript: ReplayBuilder): void {
  let code = cursor.u8();
  for (; code !== END && code !== END_UNSIGNED; code = cursor.u8()) {
    const kind = KINDS[code - 1] ?? refuseEventCode(code);
    transcript.add(cursor.u24(), kind, cursor.u16(), cursor.u16());
  }
  if (code === END) cursor.skip(32);
}

function readEvents(cursor: ByteReader, transcript: ReplayBuilder): void {
  // The names of custom measures.
  skipTexts(cursor, cursor.u16());
  let [time, x, y] = [0, 0, 0];
  for (let code = cursor.u8(); code !== END; code = cursor.u8()) {
    time += code === WAIT ? cursor.u16() : cursor.u8();
    if (code <= KINDS.length) {
      x += cursor.i16();
      y += cursor.i16();
      transcript.add(time, KINDS[code - 1], x, y);
    } else if (code >= FIRST_LOOK && code <= LAST_LOOK) cursor.skip(2);
    else if (code === CUSTOM_NUMBER) cursor.skip(10);
    else if (code === CUSTOM_TEXT) {
      cursor.skip(2);
      cursor.terminated();
    } else if (code !== WAIT && !GAME_STATES.includes(code)) refuseEventCode(code);
  }
  cursor.skip(cursor.u16());
}

function read(cursor: ByteReader, hasDevice: boolean): OpenedReplay {
  const [version, summary] = cursor.take(2);
  const settings = version >= 3 ? cursor.u8() : 0;
  const board = checkStated({ height: cursor.u8(), width: cursor.u8(), mines: cursor.u16() });
  const [cellSize, mode, _threeBV] = [cursor.u8(), cursor.u16(), cursor.u16()];
  const signature =
    version < 4 ? readOldSignature(cursor, hasDevice) : readSignature(cursor, (summary & CONVERTED) !== 0);
  const layout = layoutOfBitmap(board, cursor.take(Math.ceil((board.width * board.height) / 8)));
  const transcript = new ReplayBuilder(minefieldOf(board, layout, board.mines), cellSize);
  checkMode(mode);
  (version < 4 ? readOldEvents : readEvents)(cursor, transcript);
  const questionMarks = (settings & QUESTION_MARKS) !== 0;
  return transcript.finish({
    format: 'evf',
    version: String(version),
    ...signature,
    questionMarks,
    knownLayout: isKnownLayout(mode),
  });
}

/** ms-toollib can write the fields of version 2 under a 0. Only the right reading ends where the file does. */
function readMislabelled(bytes: Uint8Array): OpenedReplay | null {
  try {
    const cursor = new ByteReader(bytes);
    const replay = read(cursor, true);
    return cursor.left === 0 ? replay : null;
  } catch (error) {
    if (hasCode(error, 'damaged-data')) return null;
    throw error;
  }
}

export function parseEvf(bytes: Uint8Array): OpenedReplay {
  const [version] = bytes;
  if (version > FORESEEABLE) refuseMisnamed('EVF');
  if (version > NEWEST) refuse('newer-version', (t) => t.newer('EVF', version, NEWEST));
  return (version === 0 && readMislabelled(bytes)) || read(new ByteReader(bytes), version >= 2);
}
