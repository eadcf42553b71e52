/**
 * Reads a zip file through its central directory, one entry at a time and in pieces, so that memory stays bounded.
 * fflate does the inflating. Its own zip readers need the whole file in memory or guess where an entry ends, and they
 * notice neither a wrong checksum nor encryption. The format is PKWARE's APPNOTE, with its Zip64 extension.
 */
import { Inflate } from 'fflate';
import { FILE_ERRORS } from '../error-messages.js';
import { refuse } from '../refusal.js';
import { decodeName } from '../replays/player-name.js';

/** Bytes that can be read at any place. */
export interface Seekable {
  readonly size: number;
  read(offset: number, length: number): Promise<Uint8Array>;
}

export interface ZipEntry {
  /** Its path in the zip file, with `/` between the folders. */
  readonly name: string;
  /** Its size once unpacked. */
  readonly size: number;
  readonly packedSize: number;
  /** Throws if the entry is damaged, encrypted or packed by another method than deflate. */
  chunks(): AsyncGenerator<Uint8Array>;
}

/** Room for the names of about 400,000 files. */
const MAX_DIRECTORY_MEGABYTES = 64;
const READ_BYTES = 2 ** 20;
/** Deflate packs at most about 1,000 to 1, so one step gives at most 16 MB. */
const INFLATE_STEP = 2 ** 14;

const LOCAL_HEADER = { signature: 0x04034b50, length: 30 };
const DIRECTORY_RECORD = { signature: 0x02014b50, length: 46 };
const END = { signature: 0x06054b50, length: 22 };
const ZIP64_LOCATOR = { signature: 0x07064b50, length: 20 };
const ZIP64_END = { signature: 0x06064b50, length: 56 };
const MAX_COMMENT_BYTES = 0xffff;
/** A size or an offset with this value stands in the entry's Zip64 field. */
const SEE_ZIP64 = 0xffffffff;
const ZIP64_FIELD = 1;
const [ENCRYPTED, UTF8_NAME] = [0x1, 0x800];
const [STORED, DEFLATED] = [0, 8];

interface DirectoryRecord extends Omit<ZipEntry, 'chunks'> {
  readonly flags: number;
  readonly method: number;
  readonly checksum: number;
  readonly offset: number;
}

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
const u16 = (view: DataView, at: number): number => view.getUint16(at, true);
const u32 = (view: DataView, at: number): number => view.getUint32(at, true);
const u64 = (view: DataView, at: number): number => Number(view.getBigUint64(at, true));

function has(part: typeof END, view: DataView, at = 0): boolean {
  return at >= 0 && at + part.length <= view.byteLength && u32(view, at) === part.signature;
}

export function looksLikeZip(head: Uint8Array): boolean {
  return has(LOCAL_HEADER, viewOf(head)) || has(END, viewOf(head));
}

function refuseZip(): never {
  refuse('damaged-data', FILE_ERRORS.zipDamaged);
}

function refuseEntry(): never {
  refuse('damaged-data', FILE_ERRORS.zipEntryDamaged);
}

/** Reads ahead, because one large read is much faster than two for each of many small entries. */
function buffered(file: Seekable): Seekable {
  let start = 0;
  let buffer: Uint8Array = new Uint8Array();
  return {
    size: file.size,
    async read(offset, length) {
      if (offset >= file.size) return new Uint8Array();
      if (offset < start || offset + length > start + buffer.length) {
        buffer = await file.read(offset, Math.min(Math.max(length, READ_BYTES), file.size - offset));
        start = offset;
      }
      return buffer.subarray(offset - start, offset - start + length);
    },
  };
}

async function findDirectory(file: Seekable): Promise<{ offset: number; length: number }> {
  const tailLength = Math.min(file.size, ZIP64_LOCATOR.length + END.length + MAX_COMMENT_BYTES);
  const tail = viewOf(await file.read(file.size - tailLength, tailLength));
  let at = tail.byteLength - END.length;
  while (!has(END, tail, at)) if (--at < 0) refuseZip();
  const locator = at - ZIP64_LOCATOR.length;
  if (!has(ZIP64_LOCATOR, tail, locator)) return { length: u32(tail, at + 12), offset: u32(tail, at + 16) };
  const end = viewOf(await file.read(u64(tail, locator + 8), ZIP64_END.length));
  return has(ZIP64_END, end) ? { length: u64(end, 40), offset: u64(end, 48) } : refuseZip();
}

/** The numbers in the Zip64 field, among an entry's extra fields. */
function zip64Numbers(fields: DataView): number[] {
  for (let at = 0; at + 4 <= fields.byteLength; at += 4 + u16(fields, at + 2)) {
    if (u16(fields, at) !== ZIP64_FIELD) continue;
    const length = Math.min(u16(fields, at + 2), fields.byteLength - at - 4) >> 3;
    return Array.from({ length }, (_, index) => u64(fields, at + 4 + 8 * index));
  }
  return [];
}

function* recordsOf(directory: Uint8Array): Generator<DirectoryRecord> {
  const view = viewOf(directory);
  for (let at = 0; at < directory.length; ) {
    if (!has(DIRECTORY_RECORD, view, at)) refuseZip();
    const nameAt = at + DIRECTORY_RECORD.length;
    const fieldsAt = nameAt + u16(view, at + 28);
    const commentAt = fieldsAt + u16(view, at + 30);
    const large = zip64Numbers(viewOf(directory.subarray(fieldsAt, commentAt)));
    const [size, packedSize, offset] = [24, 20, 42]
      .map((field) => u32(view, at + field))
      .map((value) => (value === SEE_ZIP64 ? (large.shift() ?? value) : value));
    const flags = u16(view, at + 8);
    // Without the flag a name is in the code page of the machine that packed it, as the names in replays are.
    const name = decodeName(directory.subarray(nameAt, fieldsAt), { isUtf8: (flags & UTF8_NAME) !== 0 });
    const [method, checksum] = [u16(view, at + 10), u32(view, at + 16)];
    yield { name: name.replaceAll('\\', '/'), size, packedSize, offset, flags, method, checksum };
    at = commentAt + u16(view, at + 32);
  }
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

/** Continues a CRC-32 over more bytes. */
function crc32(bytes: Uint8Array, previous: number): number {
  let crc = ~previous;
  for (let at = 0; at < bytes.length; at++) crc = CRC_TABLE[(crc ^ bytes[at]) & 255] ^ (crc >>> 8);
  return ~crc >>> 0;
}

function createInflater(): (packed: Uint8Array) => Uint8Array[] {
  const pieces: Uint8Array[] = [];
  const stream = new Inflate((piece) => pieces.push(piece));
  return (packed) => {
    try {
      stream.push(packed);
    } catch {
      refuseEntry();
    }
    return pieces.splice(0);
  };
}

/** `limit` is where the next entry starts. Entries that overlap could make a small file unpack without end. */
async function* unpack(file: Seekable, record: DirectoryRecord, limit: number): AsyncGenerator<Uint8Array> {
  const { flags, method, offset } = record;
  if (flags & ENCRYPTED) refuse('cannot-read', FILE_ERRORS.zipEncrypted);
  if (method !== STORED && method !== DEFLATED) refuse('cannot-read', FILE_ERRORS.zipMethod(method));
  const header = viewOf(await file.read(offset, LOCAL_HEADER.length));
  if (!has(LOCAL_HEADER, header)) refuseEntry();
  const start = offset + LOCAL_HEADER.length + u16(header, 26) + u16(header, 28);
  const end = start + record.packedSize;
  if (end > limit) refuseEntry();

  const inflate = method === DEFLATED ? createInflater() : null;
  let [size, checksum] = [0, 0];
  for (let at = start; at < end && size < record.size; at += INFLATE_STEP) {
    const packed = await file.read(at, Math.min(INFLATE_STEP, end - at));
    for (const piece of inflate?.(packed) ?? [packed]) {
      size += piece.length;
      checksum = crc32(piece, checksum);
      if (size > record.size) refuseEntry();
      yield piece;
    }
  }
  if (size !== record.size || checksum !== record.checksum) refuseEntry();
}

/** Lists the files in a zip file, in the order in which it stores them. Throws if it has no readable list. */
export async function listZip(zip: Seekable): Promise<ZipEntry[]> {
  const file = buffered(zip);
  const { offset, length } = await findDirectory(file);
  if (offset + length > file.size) refuseZip();
  if (length > MAX_DIRECTORY_MEGABYTES * 2 ** 20) refuse('too-large', FILE_ERRORS.zipTooManyFiles);
  return [...recordsOf(await file.read(offset, length))]
    .filter(({ name }) => !name.endsWith('/'))
    .sort((a, b) => a.offset - b.offset)
    .map((record, at, records) => ({
      name: record.name,
      size: record.size,
      packedSize: record.packedSize,
      chunks: () => unpack(file, record, Math.min(records[at + 1]?.offset ?? offset, offset)),
    }));
}
