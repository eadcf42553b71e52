import { FILE_ERRORS } from '../error-messages.js';
import { refuseDamaged } from '../refusal.js';

/** Reads the big-endian fields of a binary file in turn, and refuses a file that ends too soon. */
export class ByteReader {
  offset: number;
  readonly #bytes: Uint8Array;

  constructor(bytes: Uint8Array, offset = 0) {
    this.#bytes = bytes;
    this.offset = offset;
  }

  get remaining(): number {
    return this.#bytes.length - this.offset;
  }

  /** Returns the offset of the first byte that it skipped. */
  skip(length: number): number {
    const { offset } = this;
    if (offset + length > this.#bytes.length) refuseDamaged(FILE_ERRORS.cutShort);
    this.offset = offset + length;
    return offset;
  }

  take(length: number): Uint8Array {
    return this.#bytes.subarray(this.skip(length), this.offset);
  }

  u8(): number {
    return this.#bytes[this.skip(1)];
  }

  u16(): number {
    const at = this.skip(2);
    return (this.#bytes[at] << 8) | this.#bytes[at + 1];
  }

  i16(): number {
    return (this.u16() << 16) >> 16;
  }

  u24(): number {
    const at = this.skip(3);
    return (this.#bytes[at] << 16) | (this.#bytes[at + 1] << 8) | this.#bytes[at + 2];
  }

  u32(): number {
    return this.u16() * 2 ** 16 + this.u16();
  }

  u64(): number {
    return this.u32() * 2 ** 32 + this.u32();
  }

  /** Reads a length byte, and then that many bytes. */
  lengthPrefixed(): Uint8Array {
    return this.take(this.u8());
  }

  /** Reads the bytes before the next zero, and skips the zero. */
  zeroTerminated(): Uint8Array {
    const end = this.#bytes.indexOf(0, this.offset);
    if (end < 0) refuseDamaged(FILE_ERRORS.cutShort);
    return this.take(end + 1 - this.offset).subarray(0, -1);
  }
}

/** Returns the offset of some ASCII text in the bytes, or -1. */
export function indexOfText(bytes: Uint8Array, text: string, from = 0): number {
  const codes = Array.from(text, (character) => character.charCodeAt(0));
  for (let at = from; at < bytes.length; at++) {
    if (bytes[at] === codes[0] && codes.every((code, place) => bytes[at + place] === code)) return at;
  }
  return -1;
}
