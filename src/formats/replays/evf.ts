/**
 * EVF, Metasweeper's replays, in versions 0 to 4: a header, the player's details, a bitmap of the mines, then the
 * events. Version 4 changed the details, and stores each event's time and place as a step from the one before.
 */
import type { Board } from '../../engine/board.js';
import { hasCode } from '../../engine/errors/error.js';
import { checkStatedBoard, hasSafeCell, layoutOfBitmap, minefieldOf } from '../boards/minefield.js';
import { ByteReader } from '../encoding/byte-reader.js';
import { FILE_ERRORS } from '../error-messages.js';
import type { OpenedReplay } from '../opened.js';
import { refuse, refuseEventCode, refuseMisnamed } from '../refusal.js';
import { conditionsOfModeNumber } from './conditions.js';
import { type FileDate, parseTimestamp } from './dates.js';
import { decodeName } from './player-name.js';
import { PROGRAMS, programNamed } from './programs.js';
import { type ForeignKind, ReplayBuilder } from './replay-builder.js';

const NEWEST_VERSION = 4;
/** A first byte past this is more likely some other kind of file than a future version. */
const MAX_LIKELY_VERSION = 9;
const MIN_LIKELY_CELL_SIZE = 5;

/** Bits of the second byte. A fair win had no aids, and an official one is a fair win in the standard mode. */
const [WON, OFFICIAL, FAIR] = [0x80, 0x40, 0x20];
/** The file was converted from another format. */
const CONVERTED = 0x08;
const STANDARD_MODE = 0;
/** A bit of the third byte, from version 3 on. */
const QUESTION_MARKS = 0x80;

/** The kinds of the event codes from 1 on. */
const KINDS: readonly ForeignKind[] = ['mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'pf', 'cc', 'l', 'r', 'm'];
const END = 0;
const END_WITHOUT_CHECKSUM = 255;
const [WAIT, CUSTOM_NUMBER, CUSTOM_TEXT] = [255, 200, 201];
const GAME_STATES = [81, 82, 83, 99];
const [FIRST_CELL_CHANGE, LAST_CELL_CHANGE] = [100, 121];

/** Reads from the start of a file to the end of its board. */
export function readEvfBoard(reader: ByteReader): Board {
  const version = reader.u8();
  reader.skip(version >= 3 ? 2 : 1);
  return { height: reader.u8(), width: reader.u8(), mines: reader.u16() };
}

export function looksLikeEvf(bytes: Uint8Array): boolean {
  if (bytes[0] > NEWEST_VERSION || bytes.length < 8) return false;
  const reader = new ByteReader(bytes);
  return hasSafeCell(readEvfBoard(reader)) && reader.u8() >= MIN_LIKELY_CELL_SIZE;
}

type Details = FileDate & { readonly program: string; readonly player: string };

function readProgram(reader: ByteReader): string {
  return programNamed(decodeName(reader.zeroTerminated()), PROGRAMS.metasweeper);
}

/** Only a win can be fair or official, so the bits say nothing about another game. */
function isUnfairWin(flags: number, mode: number): boolean {
  const needed = mode === STANDARD_MODE ? FAIR | OFFICIAL : FAIR;
  return (flags & WON) !== 0 && (flags & needed) !== needed;
}

function skipStrings(reader: ByteReader, count: number): void {
  for (let left = count; left > 0; left--) reader.zeroTerminated();
}

function readOldDetails(reader: ByteReader, version: number): Details {
  // The game's time comes first.
  reader.skip(3);
  const program = readProgram(reader);
  const player = decodeName(reader.zeroTerminated());
  skipStrings(reader, 2);
  // Metasweeper writes microseconds. A converted file has seconds, or the date as Arbiter writes it.
  const text = decodeName(reader.zeroTerminated());
  const start = Number(text);
  // Version 2 added a string that names the device.
  skipStrings(reader, version >= 2 ? 3 : 2);
  if (Number.isNaN(start)) return { program, player, ...parseTimestamp(text) };
  return { program, player, date: start < 1e11 ? start * 1000 : start / 1000 };
}

function readDetails(reader: ByteReader, flags: number): Details {
  // The game's time and the country come first.
  reader.skip(6);
  const [startMicroseconds, _end] = [reader.u64(), reader.u64()];
  const program = readProgram(reader);
  if (flags & CONVERTED) skipStrings(reader, 2);
  const player = decodeName(reader.zeroTerminated(), { isUtf8: true });
  skipStrings(reader, 2);
  reader.skip(reader.u16());
  return { program, player, date: startMicroseconds / 1000 };
}

function readOldEvents(reader: ByteReader, replay: ReplayBuilder): void {
  let code = reader.u8();
  for (; code !== END && code !== END_WITHOUT_CHECKSUM; code = reader.u8()) {
    const kind = KINDS[code - 1] ?? refuseEventCode(code);
    replay.add(reader.u24(), kind, reader.u16(), reader.u16());
  }
  if (code === END) reader.skip(32);
}

function readEvents(reader: ByteReader, replay: ReplayBuilder): void {
  // The names of the program's custom measures come before the events, and a checksum comes after.
  skipStrings(reader, reader.u16());
  let [time, x, y] = [0, 0, 0];
  for (let code = reader.u8(); code !== END; code = reader.u8()) {
    time += code === WAIT ? reader.u16() : reader.u8();
    if (code <= KINDS.length) {
      x += reader.i16();
      y += reader.i16();
      replay.add(time, KINDS[code - 1], x, y);
    } else if (code >= FIRST_CELL_CHANGE && code <= LAST_CELL_CHANGE) reader.skip(2);
    else if (code === CUSTOM_NUMBER) reader.skip(10);
    else if (code === CUSTOM_TEXT) {
      reader.skip(2);
      reader.zeroTerminated();
    } else if (code !== WAIT && !GAME_STATES.includes(code)) refuseEventCode(code);
  }
  reader.skip(reader.u16());
}

/** Reads the file as one of this version, whatever its first byte says. */
function readAs(version: number, bytes: Uint8Array): { replay: OpenedReplay; bytesLeft: number } {
  const [statedVersion, flags, settings] = bytes;
  const reader = new ByteReader(bytes);
  const board = checkStatedBoard(readEvfBoard(reader));
  const [cellSize, mode, _threeBV] = [reader.u8(), reader.u16(), reader.u16()];
  const details = version < 4 ? readOldDetails(reader, version) : readDetails(reader, flags);
  const layout = layoutOfBitmap(board, reader.take(Math.ceil((board.width * board.height) / 8)));
  const builder = new ReplayBuilder(minefieldOf(board, layout), cellSize);
  const conditions = conditionsOfModeNumber(mode);
  if (version < 4) readOldEvents(reader, builder);
  else readEvents(reader, builder);
  const replay = builder.finish({
    format: 'evf',
    version: String(statedVersion),
    ...details,
    questionMarks: version >= 3 && (settings & QUESTION_MARKS) !== 0,
    ...conditions,
    ...(!conditions.knownLayout && isUnfairWin(flags, mode) && { helped: true }),
  });
  return { replay, bytesLeft: reader.remaining };
}

export function parseEvf(bytes: Uint8Array): OpenedReplay {
  const [version] = bytes;
  if (version > MAX_LIKELY_VERSION) refuseMisnamed('EVF');
  if (version > NEWEST_VERSION)
    refuse('newer-version', FILE_ERRORS.newerFormat('EVF', version, NEWEST_VERSION));
  if (version === 0) {
    // ms-toollib can write the fields of version 2 under a 0. Only the right reading ends where the file does.
    try {
      const { replay, bytesLeft } = readAs(2, bytes);
      if (bytesLeft === 0) return replay;
    } catch (error) {
      if (!hasCode(error, 'damaged-data')) throw error;
    }
  }
  return readAs(version, bytes).replay;
}
