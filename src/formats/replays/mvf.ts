/** Minesweeper Clone's replays, which hold samples of the pointer and the buttons in place of events. */
import { levelOf } from '../../engine/board.js';
import { readBoard, readMineList } from '../boards/minefield.js';
import { ByteReader } from '../encoding/byte-reader.js';
import type { OpenedReplay } from '../opened.js';
import { refuseDamaged, refuseMisnamed } from '../refusal.js';
import { localDate } from './dates.js';
import { decodeName } from './player-name.js';
import { ReplayBuilder } from './replay-builder.js';

const [GENERATION_AT, VERSION_AT] = [27, 53];
const [LEFT, MIDDLE, RIGHT] = [1, 2, 4];
const OLD_SAMPLE_BYTES = 8;
const OLD_NAME_BYTES = 100;
const SPACE = 32;
/** The mode for a board that the player knew. The one after it is for cheats. */
const UPK = 3;

/** Says what changed from one sample to the next. */
class Sampler {
  readonly #transcript: ReplayBuilder;
  #held = 0;
  #time = 0;
  #x = -1024;
  #y = -1024;

  constructor(transcript: ReplayBuilder) {
    this.#transcript = transcript;
  }

  add(time: number, held: number, x: number, y: number): void {
    const transcript = this.#transcript;
    const pressed = held & ~this.#held;
    const released = this.#held & ~held;
    if (x !== this.#x || y !== this.#y) transcript.add(time, 'mv', x, y);
    if (pressed & LEFT) transcript.add(time, 'lc', x, y);
    if (pressed & RIGHT) transcript.add(time, 'rc', x, y);
    if (pressed & MIDDLE) transcript.add(time, 'mc', x, y);
    if (released & LEFT) transcript.add(time, 'lr', x, y);
    if (released & RIGHT) transcript.add(time, 'rr', x, y);
    if (released & MIDDLE) transcript.add(time, 'mr', x, y);
    this.#held = held;
    this.#time = time;
    this.#x = x;
    this.#y = y;
  }

  letGo(): void {
    this.add(this.#time, 0, this.#x, this.#y);
  }
}

const hasBanner = (bytes: Uint8Array): boolean => bytes[0] === 0x11 && bytes[1] === 0x4d;

/** An altered 0.97, which has zeros in place of the banner. Its date, level and mode follow. */
function lostItsBanner(bytes: Uint8Array): boolean {
  return bytes[0] === 0 && bytes[1] === 0;
}

function isOld(bytes: Uint8Array): boolean {
  return bytes.length >= 4 && levelOf(readBoard(new ByteReader(bytes))) !== null;
}

export function looksLikeMvf(bytes: Uint8Array): boolean {
  if (lostItsBanner(bytes)) return bytes[14] >= 1 && bytes[14] <= 5 && bytes[15] >= 1 && bytes[15] <= 4;
  // An old one begins as an MBF does, and goes on.
  return hasBanner(bytes) || (isOld(bytes) && bytes.length > 4 + 2 * bytes[3] + OLD_SAMPLE_BYTES);
}

/** Where each plain bit of a sample is stored. */
function shuffleOf(key: number, sampleBytes: number): number[] {
  const { sqrt, sin, cos } = Math;
  const [a, b] = [sqrt(key), sqrt(key + 1000)];
  const [c, d] = [sqrt(a + 1000), sqrt(b + 1000)];
  const digits = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)]
    .slice(0, sampleBytes)
    .flatMap((value) => [...String(Math.round(Math.abs(value) * 1e8)).padStart(8, '0')].slice(0, 8));
  return [...digits.keys()].sort((one, other) => Number(digits[one]) - Number(digits[other]));
}

/** Plain bits are kept in two halves, so that each fits the 32 bits that shifts work on. */
const HALF = 25;

/** For each byte of a sample and each value that it may have, the two halves of the plain bits that it gives. */
function tableOf(shuffle: readonly number[]): Int32Array {
  const table = new Int32Array(2 * 32 * shuffle.length);
  shuffle.forEach((stored, plain) => {
    const [byte, bit] = [stored >> 3, 1 << (stored & 7)];
    for (let value = bit; value < 256; value = (value + 1) | bit) {
      table[2 * (256 * byte + value) + Number(plain >= HALF)] |= 1 << (plain % HALF);
    }
  });
  return table;
}

function bits(value: number, first: number, count: number): number {
  return (value >> first) & ((1 << count) - 1);
}

function readSamples(cursor: ByteReader, is097: boolean, sampler: Sampler): void {
  const size = is097 ? 5 : 6;
  const table = tableOf(shuffleOf(cursor.u16(), size));
  const samples = cursor.take(cursor.u24() * size);
  for (let at = 0; at < samples.length; at += size) {
    let low = 0;
    let high = 0;
    for (let byte = 0; byte < size; byte++) {
      const entry = 2 * (256 * byte + samples[at + byte]);
      low |= table[entry];
      high |= table[entry + 1];
    }
    const held = bits(low, 0, 1) * RIGHT + bits(low, 1, 1) * MIDDLE + bits(low, 2, 1) * LEFT;
    if (is097) {
      // The hundredths lie across the two halves.
      const time = bits(high, 3, 10) * 1000 + (bits(high, 0, 3) * 16 + bits(low, 21, 4)) * 10;
      sampler.add(time, held, bits(low, 12, 9), bits(low, 3, 9));
    } else sampler.add(bits(high, 0, 22), held, bits(low, 14, 11) - 32, bits(low, 3, 11) - 32);
  }
}

/** From 0.97 on. */
function parseShuffled(cursor: ByteReader, is097: boolean, version: string, altered = false): OpenedReplay {
  const [month, day] = cursor.take(2);
  const date = localDate([cursor.u16(), month, day, ...cursor.take(3)]);
  const [_level, mode] = cursor.take(2);
  // The time and, in 0.97, five counts: playing the samples tells all that matters.
  cursor.skip(is097 ? 13 : 3);
  const questionMarks = cursor.u8() !== 0;
  const transcript = new ReplayBuilder(readMineList(cursor, readBoard(cursor), { from: 1 }));
  const player = decodeName(cursor.counted());
  readSamples(cursor, is097, new Sampler(transcript));
  return transcript.finish({
    format: 'mvf',
    version,
    player,
    questionMarks,
    ...date,
    knownLayout: altered || mode >= UPK,
  });
}

/** Only the end of the file tells the old versions apart. The trailer begins with the game's time. */
function trailerOf(bytes: Uint8Array): { version: string; length: number; named: boolean } {
  const isDigit = (byte = 0): boolean => byte >= 0x30 && byte <= 0x39;
  if (!isDigit(bytes.at(-1)) && !isDigit(bytes.at(-22)))
    return { version: '0.8 to 0.96', length: 125, named: true };
  return bytes.subarray(-13, -10).every((byte) => byte === SPACE)
    ? { version: '0.76', length: 113, named: true }
    : { version: '0.75 or earlier', length: 13, named: false };
}

function parseOld(bytes: Uint8Array): OpenedReplay {
  const { version, length, named } = trailerOf(bytes);
  const cursor = new ByteReader(bytes.subarray(0, -length));
  const transcript = new ReplayBuilder(readMineList(cursor, readBoard(cursor)));
  const [marks] = cursor.take(2);

  const trailer = new ByteReader(bytes.subarray(-length));
  const [seconds, hundredths] = [trailer.u16(), trailer.u8()];
  const name = trailer.take(named ? OLD_NAME_BYTES : 0);
  // Nothing states a length, so a cut shows only in that samples stand where the trailer should.
  const misplaced = hundredths > 99 || seconds > 999 || name.some((byte) => byte < SPACE);
  if (misplaced || cursor.left < OLD_SAMPLE_BYTES) refuseDamaged((t) => t.cutShort);

  const sampler = new Sampler(transcript);
  for (let latest = 0; cursor.left >= OLD_SAMPLE_BYTES; cursor.skip(1)) {
    const time = cursor.u8() * 1000 + cursor.u8() * 10;
    if (time < latest || time > seconds * 1000 + hundredths * 10) break;
    latest = time;
    sampler.add(time, cursor.u8(), cursor.u16(), cursor.u16());
  }
  // The last release is not stored.
  sampler.letGo();
  const player = decodeName(name);
  return transcript.finish({ format: 'mvf', version, player, questionMarks: marks !== 0, date: 0 });
}

export function parseMvf(bytes: Uint8Array): OpenedReplay {
  if (lostItsBanner(bytes)) return parseShuffled(new ByteReader(bytes, 7), true, '0.97');
  if (!hasBanner(bytes)) return isOld(bytes) ? parseOld(bytes) : refuseMisnamed('MVF');
  const version = decodeName(new ByteReader(bytes, VERSION_AT).counted()).replace(/^version /, '');
  const generation = String.fromCharCode(bytes[GENERATION_AT]);
  if (!'5678'.includes(generation)) refuseDamaged((t) => t.header);
  const is097 = '58'.includes(generation);
  return parseShuffled(new ByteReader(bytes, is097 ? 74 : 71), is097, version, generation === '8');
}
