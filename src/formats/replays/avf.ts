/**
 * AVF, the replays of Minesweeper Arbiter and FreeSweeper: the level, the mines, a text stamp in brackets with the
 * date, the events, a checksum and a text footer. Filler of unknown length lies between the parts.
 */
import { type Board, LEVELS } from '../../engine/board.js';
import type { PointerKind } from '../../replay/recording.js';
import { readMineList } from '../boards/minefield.js';
import { ByteReader, indexOfText } from '../encoding/byte-reader.js';
import { decodeAs } from '../encoding/text.js';
import { FILE_ERRORS } from '../error-messages.js';
import type { OpenedReplay } from '../opened.js';
import { refuseDamaged, refuseEventCode, refuseMisnamed } from '../refusal.js';
import { type FileDate, localDate } from './dates.js';
import { decodeName } from './player-name.js';
import { PROGRAMS } from './programs.js';
import { ReplayBuilder } from './replay-builder.js';

/** The first byte of FreeSweeper's files. */
const FREESWEEPER = 0;
const LEVEL_AT = 5;
/** The boards of the level codes from `FIRST_LEVEL` on. */
const BOARDS = [LEVELS['beginner-8x8'], LEVELS.intermediate, LEVELS.expert];
const [FIRST_LEVEL, CUSTOM_LEVEL] = [3, 6];
const [MARKS_ON, MARKS_OFF] = [17, 127];
const EVENT_BYTES = 8;
const CHECKSUM_BYTES = 17;
const RETURN = 13;

/** Far more than the stamp with its filler, or the footer, ever takes. */
const MAX_TEXT_BYTES = 4096;

const KINDS: Record<number, PointerKind | undefined> = {
  1: 'mv',
  3: 'lc',
  5: 'lr',
  9: 'rc',
  11: 'sc',
  17: 'rr',
  21: 'lr',
  33: 'mc',
  65: 'mr',
  145: 'rr',
  193: 'mr',
};

function hasLevel(bytes: Uint8Array): boolean {
  return bytes[LEVEL_AT] >= FIRST_LEVEL && bytes[LEVEL_AT] <= CUSTOM_LEVEL;
}

function readLevel(reader: ByteReader): Board {
  const standard = BOARDS[reader.u8() - FIRST_LEVEL];
  return standard ?? { width: reader.u8() + 1, height: reader.u8() + 1, mines: reader.u16() };
}

/** The filler can hold a bracket too, so this looks for `[0|` to `[3|`. The match's index counts bytes. */
function findStamp(bytes: Uint8Array, from: number): RegExpExecArray | null {
  return /\[[0-3]\|[^\]]*\]?/.exec(decodeAs('windows-1252', bytes.subarray(from, from + MAX_TEXT_BYTES)));
}

export function looksLikeAvf(bytes: Uint8Array): boolean {
  if (!hasLevel(bytes) || bytes.length < 10) return false;
  const reader = new ByteReader(bytes, LEVEL_AT);
  const { mines } = readLevel(reader);
  return findStamp(bytes, reader.offset + 2 * mines) !== null;
}

function dateOfStamp(stamp: string): FileDate {
  const [day, month, year, ...clock] =
    /\|(\d+)\.(\d+)\.(\d{4})\.(\d+):(\d+):(\d+)/.exec(stamp)?.slice(1).map(Number) ?? [];
  return localDate([year, month, day, ...clock]);
}

/** An event's bytes are: kind, x high, seconds low, x low, hundredths, y high, seconds high, y low. */
function secondsAt(bytes: Uint8Array, at: number): number {
  return (bytes[at + 6] << 8) | bytes[at + 2];
}

/** Finds the first event after the filler. Its seconds are 1, because Arbiter's clock starts there. */
function findEvents(bytes: Uint8Array, from: number): number {
  const filler = bytes.subarray(from, from + MAX_TEXT_BYTES);
  const first = filler.findIndex((_, at) => filler[at + 2] === 1 && filler[at + 1] <= 1);
  return first < 0 ? refuseDamaged(FILE_ERRORS.cutShort) : from + first;
}

/** A record whose seconds are 0 ends the list. */
function countEvents(bytes: Uint8Array, first: number): number {
  let at = first;
  while (at + EVENT_BYTES <= bytes.length && secondsAt(bytes, at) > 0) at += EVENT_BYTES;
  return (at - first) / EVENT_BYTES;
}

/** The last two lines name the player and the program. Arbiter always names itself, so a cut shows there. */
function readFooter(reader: ByteReader, programCode: number): Pick<OpenedReplay, 'player' | 'version'> {
  const footer = reader.take(Math.min(reader.remaining, MAX_TEXT_BYTES));
  const lines = footer.subarray(0, footer.findLastIndex((byte) => byte > 32) + 1);
  const nameEnd = lines.lastIndexOf(RETURN);
  const program = decodeAs('windows-1252', lines.subarray(nameEnd + 1));
  const namesArbiter = nameEnd >= 0 && /arbiter/i.test(program);
  if (programCode !== FREESWEEPER && !namesArbiter) refuseDamaged(FILE_ERRORS.cutShort);
  const before = lines.subarray(0, Math.max(0, nameEnd));
  return {
    player: decodeName(before.subarray(before.lastIndexOf(RETURN) + 1)),
    version: /\d+(?:\.\d+)+/.exec(program)?.[0] ?? null,
  };
}

export function parseAvf(bytes: Uint8Array): OpenedReplay {
  if (bytes.length > LEVEL_AT && !hasLevel(bytes)) refuseMisnamed('AVF');
  const reader = new ByteReader(bytes, LEVEL_AT);
  const minefield = readMineList(reader, readLevel(reader), { countsFrom: 1, rowFirst: true });
  const stamp = findStamp(bytes, reader.offset);
  if (!stamp) refuseDamaged(reader.remaining < MAX_TEXT_BYTES ? FILE_ERRORS.cutShort : FILE_ERRORS.badHeader);
  const marks = bytes[reader.offset + stamp.index - 2];
  if (marks !== MARKS_ON && marks !== MARKS_OFF) refuseDamaged(FILE_ERRORS.badHeader);

  const first = findEvents(bytes, reader.offset + stamp.index + stamp[0].length);
  const count = countEvents(bytes, first);
  const checksumAt = indexOfText(bytes, 'cs=', first + count * EVENT_BYTES);
  if (checksumAt < 0) refuseDamaged(FILE_ERRORS.cutShort);
  reader.offset = checksumAt + 'cs='.length;
  // FreeSweeper adds each event's last digit of milliseconds here.
  const thousandths = bytes[0] === FREESWEEPER ? reader.take(count) : null;
  reader.skip(CHECKSUM_BYTES);
  const footer = readFooter(reader, bytes[0]);

  const builder = new ReplayBuilder(minefield);
  for (let event = 0, at = first; event < count; event++, at += EVENT_BYTES) {
    const kind = KINDS[bytes[at]] ?? refuseEventCode(bytes[at]);
    const lastDigit = thousandths ? thousandths[event] & 15 : 0;
    const time = (secondsAt(bytes, at) - 1) * 1000 + bytes[at + 4] * 10 + lastDigit;
    builder.add(time, kind, (bytes[at + 1] << 8) | bytes[at + 3], (bytes[at + 5] << 8) | bytes[at + 7]);
  }
  const date = dateOfStamp(stamp[0]);
  const program = bytes[0] === FREESWEEPER ? PROGRAMS.freeSweeper : PROGRAMS.arbiter;
  return builder.finish({ format: 'avf', program, ...footer, questionMarks: marks === MARKS_ON, ...date });
}
