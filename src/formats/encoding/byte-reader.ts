import { refuseDamaged } from '../refusal.js';

/** Reads big-endian fields in turn, and refuses a file that ends too soon. */
export class ByteReader {
  at: number;
  readonly #bytes: Uint8Array;

  constructor(bytes: Uint8Array, at = 0) {
    this.#bytes = bytes;
    this.at = at;
  }

  get left(): number {
    return this.#bytes.length - this.at;
  }

  /** Gives the offset of what it passed over. */
  skip(length: number): number {
    const { at } = this;
    if (at + length > this.#bytes.length) refuseDamaged((t) => t.cutShort);
    this.at = at + length;
    return at;
  }

  take(length: number): Uint8Array {
    return this.#bytes.subarray(this.skip(length), this.at);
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

  /** A length byte, then that many bytes. */
  counted(): Uint8Array {
    return this.take(this.u8());
  }

  /** The bytes before the next zero. */
  terminated(): Uint8Array {
    const end = this.#bytes.indexOf(0, this.at);
    if (end < 0) refuseDamaged((t) => t.cutShort);
    return this.take(end + 1 - this.at).subarray(0, -1);
  }
}

/** The offset of some ASCII text, or -1. */
export function indexOfText(bytes: Uint8Array, text: string, from = 0): number {
  const first = text.charCodeAt(0);
  for (let at = from; at + text.length <= bytes.length; at++) {
    if (bytes[at] !== first) continue;
    let same = 1;
    while (same < text.length && bytes[at + same] === text.charCodeAt(same)) same++;
    if (same === text.length) return at;
  }
  return -1;
}
