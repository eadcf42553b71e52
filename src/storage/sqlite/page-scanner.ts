/**
 * Recovers rows from a damaged SQLite file by scanning its pages (sqlite.org/fileformat.html). SQLite reaches a row
 * through the pages above it in a B-tree, so one bad page can hide a whole table. Reading every leaf page in turn
 * needs none of those.
 */
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { pagesInLog } from './write-ahead-log.js';

const MAGIC = 'SQLite format 3\0';
const HEADER_BYTES = 100;
const DEFAULT_PAGE_BYTES = 4096;
const TABLE_LEAF = 0x0d;
const INDEX_LEAF = 0x0a;

/** A row of two text columns. */
export interface ScannedRow {
  readonly key: string;
  /** The start of the value: at least 400 bytes of it. */
  readonly head: string;
  /** Reads the whole value. If one of its pages is damaged, the text is too. */
  value(): string;
}

/** A value of `bytes` bytes lies at `from` to `to` on page `leaf`, and goes on at page `overflow` unless that is 0. */
type ValuePlace = Record<'leaf' | 'from' | 'to' | 'overflow' | 'bytes', number>;

/** Text of n bytes has the serial type 2n + 13. Any other type gives a fraction or a negative number. */
const bytesOfText = (type: number): number => (type - 13) / 2;

/**
 * Parses a leaf's cell: the record's size, a row id if it is a table's, and the record. That is its header's size,
 * each column's type, and the columns. Returns null unless there are two columns, of which the first is text.
 */
function parseCell(page: Buffer, offset: number, { hasRowId }: { hasRowId: boolean }) {
  let at = offset;
  // A varint is a big-endian number of seven bits a byte.
  const readVarint = (): number => {
    for (let value = 0; ; ) {
      const byte = page.readUInt8(at++);
      value = value * 128 + (byte & 0x7f);
      if (byte < 0x80) return value;
    }
  };
  const size = readVarint();
  if (hasRowId) readVarint();
  const start = at;
  const headerBytes = readVarint();
  const keyBytes = bytesOfText(readVarint());
  const valueBytes = bytesOfText(readVarint());
  if (at !== start + headerBytes || !Number.isInteger(keyBytes) || keyBytes < 0) return null;
  return { start, size, key: page.toString('utf8', at, at + keyBytes), valueAt: at + keyBytes, valueBytes };
}

/** Close a scanner only while this process has no SQLite connection to the file: closing drops that one's locks. */
export class PageScanner {
  /** Null if the file's header is destroyed. */
  readonly header: { applicationId: number; version: number } | null = null;

  readonly #file: number;
  readonly #size: number;
  readonly #loggedPages: Map<number, Buffer>;
  readonly #pageBytes: number = DEFAULT_PAGE_BYTES;

  constructor(path: string) {
    this.#file = openSync(path, 'r');
    this.#loggedPages = pagesInLog(path);
    this.#size = fstatSync(this.#file).size;
    for (const [number, page] of this.#loggedPages) this.#size = Math.max(this.#size, number * page.length);
    const header = this.#page(1);
    if (header.toString('latin1', 0, MAGIC.length) !== MAGIC) return;
    this.header = { applicationId: header.readUInt32BE(68), version: header.readUInt32BE(60) };
    const stated = header.readUInt16BE(16);
    if (stated >= 512 && Number.isInteger(Math.log2(stated))) this.#pageBytes = stated;
  }

  close(): void {
    closeSync(this.#file);
  }

  /** The rows of every table that has two text columns, in no order. */
  rows(): Generator<ScannedRow> {
    return this.#cells(TABLE_LEAF, (page, offset, number) => this.#rowAt(page, offset, number));
  }

  /** The keys in every index of one text column. They reveal rows whose own pages are lost. */
  indexedKeys(): Generator<string> {
    return this.#cells(INDEX_LEAF, (page, offset) => parseCell(page, offset, { hasRowId: false })?.key);
  }

  *#cells<Item>(
    pageType: number,
    read: (page: Buffer, offset: number, number: number) => Item | undefined,
  ): Generator<Item> {
    for (let number = 1; (number - 1) * this.#pageBytes < this.#size; number++) {
      const page = this.#page(number);
      const start = number === 1 ? HEADER_BYTES : 0;
      if (page[start] !== pageType) continue;
      for (let cell = 0; cell < page.readUInt16BE(start + 3); cell++) {
        try {
          const item = read(page, page.readUInt16BE(start + 8 + 2 * cell), number);
          if (item) yield item;
        } catch {
          // The cell runs off its page.
        }
      }
    }
  }

  #page(number: number): Buffer {
    const logged = this.#loggedPages.get(number);
    if (logged) return logged;
    const page = Buffer.alloc(this.#pageBytes);
    readSync(this.#file, page, 0, page.length, (number - 1) * page.length);
    return page;
  }

  #rowAt(page: Buffer, offset: number, leaf: number): ScannedRow | undefined {
    const cell = parseCell(page, offset, { hasRowId: true });
    if (!cell) return undefined;
    const { start, size, key, valueAt: from, valueBytes: bytes } = cell;
    if (bytes < 0 || from + bytes !== start + size || size > this.#size) return undefined;
    const to = start + this.#bytesOnLeaf(size);
    const overflow = to < start + size ? page.readUInt32BE(to) : 0;
    const value = this.#valueReader({ leaf, from, to, overflow, bytes });
    return { key, head: page.toString('utf8', from, to), value };
  }

  /** The file format's rule for how much of a record stays on its leaf. The rest is in a chain of overflow pages. */
  #bytesOnLeaf(size: number): number {
    const most = this.#pageBytes - 35;
    if (size <= most) return size;
    const least = Math.floor(((this.#pageBytes - 12) * 32) / 255) - 23;
    const filling = least + ((size - least) % (this.#pageBytes - 4));
    return filling <= most ? filling : least;
  }

  /** The reader keeps the value's place and not its page, so that a file of any size needs little memory. */
  #valueReader({ leaf, from, to, overflow, bytes }: ValuePlace): () => string {
    return () => {
      const value = Buffer.alloc(bytes);
      let filled = this.#page(leaf).copy(value, 0, from, to);
      for (let next = overflow; next > 0 && filled < bytes; ) {
        const page = this.#page(next);
        filled += page.copy(value, filled, 4);
        next = page.readUInt32BE(0);
      }
      return value.toString();
    };
  }
}
