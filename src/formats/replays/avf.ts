/** Minesweeper Arbiter's replays, and FreeSweeper's variant of them. */
import { type Board, LEVELS } from '../../engine/board.js';
import type { PointerKind } from '../../replay/recording.js';
import { readMineList } from '../boards/minefield.js';
import { ByteReader, indexOfText } from '../encoding/byte-reader.js';
import { decode } from '../encoding/text.js';
import type { OpenedReplay } from '../opened.js';
import { refuseDamaged, refuseEventCode, refuseMisnamed } from '../refusal.js';
import { type FileDate, localDate } from './dates.js';
import { decodeName } from './player-name.js';
import { ReplayBuilder } from './replay-builder.js';

const FREESWEEPER = 0;
const LEVEL_AT = 5;
const BOARDS = [LEVELS['beginner-8x8'], LEVELS.intermediate, LEVELS.expert];
const [FIRST_LEVEL, CUSTOM] = [3, 6];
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
  return bytes[LEVEL_AT] >= FIRST_LEVEL && bytes[LEVEL_AT] <= CUSTOM;
}

function readLevel(cursor: ByteReader): Board {
  return (
    BOARDS[cursor.u8() - FIRST_LEVEL] ?? {
      width: cursor.u8() + 1,
      height: cursor.u8() + 1,
      mines: cursor.u16(),
    }
  );
}

/** The filler after the mines can hold a bracket too. Each byte is one character of this text. */
function findStamp(bytes: Uint8Array, from: number): RegExpExecArray | null {
  return /\[[0-3]\|[^\]]*\]?/.exec(decode(bytes.subarray(from, from + MAX_TEXT_BYTES), 'windows-1252'));
}

export function looksLikeAvf(bytes: Uint8Array): boolean {
  if (!hasLevel(bytes) || bytes.length < 10) return false;
  const cursor = new ByteReader(bytes, LEVEL_AT);
  const { mines } = readLevel(cursor);
  return findStamp(bytes, cursor.at + 2 * mines) !== null;
}

function dateOfStamp(stamp: string): FileDate {
  const [day, month, year, ...clock] =
    /\|(\d+)\.(\d+)\.(\d{4})\.(\d+):(\d+):(\d+)/.exec(stamp)?.slice(1).map(Number) ?? [];
  return localDate([year, month, day, ...clock]);
}

function secondsAt(bytes: Uint8Array, at: number): number {
  return (bytes[at + 6] << 8) | bytes[at + 2];
}

/** Filler comes first. The clock of the first event is at 1 second, which is its zero. */
function findEvents(bytes: Uint8Array, from: number): number {
  const filler = bytes.subarray(from, from + MAX_TEXT_BYTES);
  const first = filler.findIndex((_, at) => filler[at + 2] === 1 && filler[at + 1] <= 1);
  return first < 0 ? refuseDamaged((t) => t.cutShort) : from + first;
}

/** A record at 0 seconds ends the list. */
function countEvents(bytes: Uint8Array, first: number): number {
  let at = first;
  while (at + EVENT_BYTES <= bytes.length && secondsAt(bytes, at) > 0) at += EVENT_BYTES;
  return (at - first) / EVENT_BYTES;
}

/** The last two lines name the player and the program. */
function readFooter(footer: Uint8Array, byArbiter: boolean): { player: string; version: string | null } {
  const lines = footer.subarray(0, footer.findLastIndex((byte) => byte > 32) + 1);
  const nameEnd = lines.lastIndexOf(RETURN);
  const program = decode(lines.subarray(nameEnd + 1), 'windows-1252');
  if (byArbiter && (nameEnd < 0 || !/arbiter/i.test(program))) refuseDamaged((t) => t.cutShort);
  const before = lines.subarray(0, Math.max(0, nameEnd));
  return {
    player: decodeName(before.subarray(before.lastIndexOf(RETURN) + 1)),
    version: /\d+(?:\.\d+)+/.exec(program)?.[0] ?? null,
  };
}

export function parseAvf(bytes: Uint8Array): OpenedReplay {
  if (bytes.length > LEVEL_AT && !hasLevel(bytes)) refuseMisnamed('AVF');
  const cursor = new ByteReader(bytes, LEVEL_AT);
  const field = readMineList(cursor, readLevel(cursor), { from: 1, rowFirst: true });
  const stamp = findStamp(bytes, cursor.at);
  if (!stamp) refuseDamaged((t) => (cursor.left < MAX_TEXT_BYTES ? t.cutShort : t.header));
  const marks = bytes[cursor.at + stamp.index - 2];
  if (marks !== MARKS_ON && marks !== MARKS_OFF) refuseDamaged((t) => t.header);

  const first = findEvents(bytes, cursor.at + stamp.index + stamp[0].length);
  const count = countEvents(bytes, first);
  const checksumAt = indexOfText(bytes, 'cs=', first + count * EVENT_BYTES);
  if (checksumAt < 0) refuseDamaged((t) => t.cutShort);
  cursor.at = checksumAt + 'cs='.length;
  const thousandths = bytes[0] === FREESWEEPER ? cursor.take(count) : null;
  cursor.skip(CHECKSUM_BYTES);
  const footer = readFooter(cursor.take(Math.min(cursor.left, MAX_TEXT_BYTES)), !thousandths);

  const transcript = new ReplayBuilder(field);
  for (let event = 0, at = first; event < count; event++, at += EVENT_BYTES) {
    const kind = KINDS[bytes[at]] ?? refuseEventCode(bytes[at]);
    const fine = thousandths ? thousandths[event] & 15 : 0;
    const time = (secondsAt(bytes, at) - 1) * 1000 + bytes[at + 4] * 10 + fine;
    transcript.add(time, kind, (bytes[at + 1] << 8) | bytes[at + 3], (bytes[at + 5] << 8) | bytes[at + 7]);
  }
  const date = dateOfStamp(stamp[0]);
  return transcript.finish({ format: 'avf', ...footer, questionMarks: marks === MARKS_ON, ...date });
}
