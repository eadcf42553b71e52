/** Turns bytes into text. Node's own `TextDecoder` misreads Windows-1252, so this uses a library's. */
import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { strToU8 } from 'fflate';

/** Reads a text file as people save it: in UTF-8, or in the encoding that its byte order mark names. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** The same as `decodeText`, for a file that arrives in chunks. */
export async function* decodeChunks(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
    yield decoder.decode(chunk, { stream: true });
  }
  if (decoder) yield decoder.decode();
}

/** Text has no zero bytes unless it is UTF-16, which starts with a byte order mark. */
export function isBinary(bytes: Uint8Array): boolean {
  return bytes.includes(0) && !getBOMEncoding(bytes);
}

/** Re-encodes a text file that has a byte order mark as plain UTF-8. Any other file is returned as it is. */
export function toUtf8(bytes: Uint8Array): Uint8Array {
  return getBOMEncoding(bytes) ? strToU8(decodeText(bytes)) : bytes;
}

/** Reads a field whose encoding is known. With `fatal`, bytes that are invalid in it throw. */
export function decodeAs(encoding: string, bytes: Uint8Array, { fatal = false } = {}): string {
  return new TextDecoder(encoding, { fatal }).decode(bytes);
}
