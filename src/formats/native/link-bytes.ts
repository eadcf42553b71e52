/** The bytes in a link. Numbers are unsigned LEB128 (seven bits a byte, lowest first), and the whole is deflated. */
import { concatBytes } from '@noble/hashes/utils.js';
import { type DeflateOptions, deflateSync, Inflate } from 'fflate';
import { refuseLargeLink, refuseUnreadableLink } from './link-text.js';

const MAX_INFLATED_BYTES = 4 * 2 ** 20;
/** On more bytes than this, the best compression can take seconds. */
const MAX_BYTES_AT_BEST_LEVEL = 2 ** 17;
/** Deflate packs at most about 1,000 to 1, so a decompression bomb is stopped within a megabyte of the limit. */
const INFLATE_STEP = 1024;

function inflate(deflated: Uint8Array): Uint8Array {
  const pieces: Uint8Array[] = [];
  let length = 0;
  const stream = new Inflate((piece) => {
    pieces.push(piece);
    length += piece.length;
  });
  for (let at = 0; at < deflated.length; at += INFLATE_STEP) {
    try {
      stream.push(deflated.subarray(at, at + INFLATE_STEP), at + INFLATE_STEP >= deflated.length);
    } catch {
      refuseUnreadableLink();
    }
    if (length > MAX_INFLATED_BYTES) refuseLargeLink();
  }
  return concatBytes(...pieces);
}

export class Packer {
  #bytes = new Uint8Array(2 ** 14);
  #length = 0;

  /** The bytes so far, before they are deflated. */
  get packed(): Uint8Array {
    return this.#bytes.subarray(0, this.#length);
  }

  byte(byte: number): void {
    if (this.#length === this.#bytes.length) {
      if (this.#length >= MAX_INFLATED_BYTES) refuseLargeLink();
      const { packed } = this;
      this.#bytes = new Uint8Array(2 * packed.length);
      this.#bytes.set(packed);
    }
    this.#bytes[this.#length++] = byte;
  }

  bytes(bytes: Uint8Array): void {
    for (const byte of bytes) this.byte(byte);
  }

  number(value: number): void {
    let rest = value;
    for (; rest >= 128; rest = Math.floor(rest / 128)) this.byte(128 + (rest % 128));
    this.byte(rest);
  }

  /** Packs a value as its index in a list. The types make sure that the list has it. */
  oneOf<Value>(list: readonly Value[], value: NoInfer<Value>): void {
    this.number(list.indexOf(value));
  }

  finish(level: DeflateOptions['level'] = this.#length > MAX_BYTES_AT_BEST_LEVEL ? 3 : 9): Uint8Array {
    return deflateSync(this.packed, { level });
  }
}

export class Unpacker {
  readonly #bytes: Uint8Array;
  #at = 0;

  constructor(deflated: Uint8Array) {
    this.#bytes = inflate(deflated);
  }

  get ended(): boolean {
    return this.#at === this.#bytes.length;
  }

  bytes(count: number): Uint8Array {
    this.#at += count;
    if (this.#at > this.#bytes.length) refuseUnreadableLink();
    return this.#bytes.subarray(this.#at - count, this.#at);
  }

  byte(): number {
    if (this.#at === this.#bytes.length) refuseUnreadableLink();
    return this.#bytes[this.#at++];
  }

  number(max = Number.MAX_SAFE_INTEGER): number {
    let value = 0;
    for (let weight = 1, more = true; more; weight *= 128) {
      const byte = this.byte();
      value += (byte % 128) * weight;
      if (!(value <= max)) refuseUnreadableLink();
      more = byte >= 128;
    }
    return value;
  }

  oneOf<Value>(list: readonly Value[]): Value {
    return list[this.number(list.length - 1)];
  }
}
