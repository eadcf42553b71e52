/**
 * MVF, Minesweeper Clone's replays. They hold samples of the pointer and the buttons, whose changes become events.
 * From version 0.97 on, a file starts with a banner, and the bits of each sample are shuffled by a key.
 */
import { isWithin, levelOf } from '../../engine/board.js';
import { readBoard, readMineList } from '../boards/minefield.js';
import { ByteReader } from '../encoding/byte-reader.js';
import { FILE_ERRORS } from '../error-messages.js';
import type { OpenedReplay } from '../opened.js';
import { refuseDamaged, refuseMisnamed } from '../refusal.js';
import { localDate } from './dates.js';
import { decodeName } from './player-name.js';
import { PROGRAMS } from './programs.js';
import { ReplayBuilder } from './replay-builder.js';

const [GENERATION_AT, VERSION_AT] = [27, 53];
const [LEFT, MIDDLE, RIGHT] = [1, 2, 4];
const OLD_SAMPLE_BYTES = 8;
const OLD_NAME_BYTES = 100;
const SPACE = 32;
/** UPK is unfair prior knowledge of the layout. */
const [UPK_MODE, CHEAT_MODE] = [3, 4];
const FROM_CLONE = { format: 'mvf', program: PROGRAMS.clone } as const;

/** Turns what changed from one sample to the next into events. */
class Sampler {
  readonly #builder: ReplayBuilder;
  #held = 0;
  #time = 0;
  #x = -1024;
  #y = -1024;

  constructor(builder: ReplayBuilder) {
    this.#builder = builder;
  }

  add(time: number, held: number, x: number, y: number): void {
    const builder = this.#builder;
    const pressed = held & ~this.#held;
    const released = this.#held & ~held;
    if (x !== this.#x || y !== this.#y) builder.add(time, 'mv', x, y);
    if (pressed & LEFT) builder.add(time, 'lc', x, y);
    if (pressed & RIGHT) builder.add(time, 'rc', x, y);
    if (pressed & MIDDLE) builder.add(time, 'mc', x, y);
    if (released & LEFT) builder.add(time, 'lr', x, y);
    if (released & RIGHT) builder.add(time, 'rr', x, y);
    if (released & MIDDLE) builder.add(time, 'mr', x, y);
    this.#held = held;
    this.#time = time;
    this.#x = x;
    this.#y = y;
  }

  releaseAll(): void {
    this.add(this.#time, 0, this.#x, this.#y);
  }
}

const hasBanner = (bytes: Uint8Array): boolean => bytes[0] === 0x11 && bytes[1] === 0x4d;
/** Some altered files of 0.97 have zeros in place of the banner. The date, level and mode follow them. */
const hasZeroedBanner = (bytes: Uint8Array): boolean => bytes[0] === 0 && bytes[1] === 0;

function isOld(bytes: Uint8Array): boolean {
  return bytes.length >= 4 && levelOf(readBoard(new ByteReader(bytes))) !== null;
}

export function looksLikeMvf(bytes: Uint8Array): boolean {
  const [level, mode] = bytes.subarray(14, 16);
  if (hasZeroedBanner(bytes)) return isWithin(level, 1, 5) && isWithin(mode, 1, 4);
  // A file from before 0.97 begins as an MBF does, but goes on after the mines.
  return hasBanner(bytes) || (isOld(bytes) && bytes.length > 4 + 2 * bytes[3] + OLD_SAMPLE_BYTES);
}

/** Returns where each bit of a sample is stored. The order sorts the decimal digits of some functions of the key. */
function shuffleOf(key: number, sampleBytes: number): number[] {
  const { sqrt, sin, cos } = Math;
  const [a, b] = [sqrt(key), sqrt(key + 1000)];
  const [c, d] = [sqrt(a + 1000), sqrt(b + 1000)];
  const digits = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)]
    .slice(0, sampleBytes)
    .flatMap((value) => [...String(Math.round(Math.abs(value) * 1e8)).padStart(8, '0')].slice(0, 8));
  return [...digits.keys()].sort((one, other) => Number(digits[one]) - Number(digits[other]));
}

/** An unshuffled sample is kept in two halves of this many bits, because shifts work on only 32. */
const HALF = 25;

/**
 * Builds a table that holds the two halves for each byte of a sample and each of its values. Inspecting a replay takes
 * a fifth less time this way than when it is unshuffled bit by bit.
 */
function tableOf(shuffle: readonly number[]): Int32Array {
  const table = new Int32Array(2 * 32 * shuffle.length);
  shuffle.forEach((stored, plain) => {
    const half = plain < HALF ? 0 : 1;
    const [byte, bit] = [stored >> 3, 1 << (stored & 7)];
    for (let value = bit; value < 256; value = (value + 1) | bit) {
      table[2 * (256 * byte + value) + half] |= 1 << (plain % HALF);
    }
  });
  return table;
}

function bits(value: number, first: number, count: number): number {
  return (value >> first) & ((1 << count) - 1);
}

interface Edition {
  readonly version: string;
  /** Whether it has the layout of 0.97, and not that of 2006 and 2007. */
  readonly is097: boolean;
  /** Whether an altered program wrote it, whose player may have known the mines. */
  readonly isAltered?: boolean;
}

function readSamples(reader: ByteReader, { is097 }: Edition, sampler: Sampler): void {
  const size = is097 ? 5 : 6;
  const table = tableOf(shuffleOf(reader.u16(), size));
  const samples = reader.take(reader.u24() * size);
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

function parseShuffled(reader: ByteReader, edition: Edition): OpenedReplay {
  const { version, is097, isAltered } = edition;
  const [month, day] = reader.take(2);
  const date = localDate([reader.u16(), month, day, ...reader.take(3)]);
  const [_level, mode] = reader.take(2);
  // This skips the game's time, and five counts in 0.97. Playing the samples gives them again.
  reader.skip(is097 ? 13 : 3);
  const questionMarks = reader.u8() !== 0;
  const builder = new ReplayBuilder(readMineList(reader, readBoard(reader), { countsFrom: 1 }));
  const player = decodeName(reader.lengthPrefixed());
  readSamples(reader, edition, new Sampler(builder));
  const conditions = { knownLayout: isAltered || mode === UPK_MODE, helped: mode >= CHEAT_MODE };
  return builder.finish({ ...FROM_CLONE, version, player, questionMarks, ...date, ...conditions });
}

/** Only the end of the file tells the old versions apart. The trailer begins with the game's time. */
function trailerOf(bytes: Uint8Array): { version: string; length: number; hasName: boolean } {
  const isDigit = (byte = 0): boolean => byte >= 0x30 && byte <= 0x39;
  if (!isDigit(bytes.at(-1)) && !isDigit(bytes.at(-22)))
    return { version: '0.8 to 0.96', length: 125, hasName: true };
  return bytes.subarray(-13, -10).every((byte) => byte === SPACE)
    ? { version: '0.76', length: 113, hasName: true }
    : { version: '0.75 or earlier', length: 13, hasName: false };
}

function parseOld(bytes: Uint8Array): OpenedReplay {
  const { version, length, hasName } = trailerOf(bytes);
  const reader = new ByteReader(bytes.subarray(0, -length));
  const builder = new ReplayBuilder(readMineList(reader, readBoard(reader)));
  const [marks] = reader.take(2);

  const trailer = new ByteReader(bytes.subarray(-length));
  const [seconds, hundredths] = [trailer.u16(), trailer.u8()];
  const name = trailer.take(hasName ? OLD_NAME_BYTES : 0);
  // The file states no length. If it was cut, samples stand where the trailer should, and make no sense as one.
  const isNoTrailer = hundredths > 99 || seconds > 999 || name.some((byte) => byte < SPACE);
  if (isNoTrailer || reader.remaining < OLD_SAMPLE_BYTES) refuseDamaged(FILE_ERRORS.cutShort);

  const sampler = new Sampler(builder);
  for (let latest = 0; reader.remaining >= OLD_SAMPLE_BYTES; reader.skip(1)) {
    const time = reader.u8() * 1000 + reader.u8() * 10;
    if (time < latest || time > seconds * 1000 + hundredths * 10) break;
    latest = time;
    sampler.add(time, reader.u8(), reader.u16(), reader.u16());
  }
  // The last release is not stored.
  sampler.releaseAll();
  const player = decodeName(name);
  return builder.finish({ ...FROM_CLONE, version, player, questionMarks: marks !== 0, date: 0 });
}

export function parseMvf(bytes: Uint8Array): OpenedReplay {
  if (hasZeroedBanner(bytes))
    return parseShuffled(new ByteReader(bytes, 7), { version: '0.97', is097: true });
  if (!hasBanner(bytes)) return isOld(bytes) ? parseOld(bytes) : refuseMisnamed('MVF');
  const version = decodeName(new ByteReader(bytes, VERSION_AT).lengthPrefixed()).replace(/^version /, '');
  // This is the last digit of the banner's year: 5 for 0.97, 6 and 7 for 2006 and 2007, and 8 for an altered 0.97.
  const generation = String.fromCharCode(bytes[GENERATION_AT]);
  if (!'5678'.includes(generation)) refuseDamaged(FILE_ERRORS.badHeader);
  const is097 = '58'.includes(generation);
  const reader = new ByteReader(bytes, is097 ? 74 : 71);
  return parseShuffled(reader, { version, is097, isAltered: generation === '8' });
}
