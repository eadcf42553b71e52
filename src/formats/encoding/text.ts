// Browsers and Node both have this, but the language's own type library does not.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => {
  decode(bytes?: Uint8Array, options?: { stream: boolean }): string;
};

/** Notepad and PowerShell save UTF-16, with a byte order mark. */
export function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

export function decode(bytes: Uint8Array, encoding = encodingOf(bytes), fatal = false): string {
  const decoder = new TextDecoder(encoding, { fatal });
  // Unless it is streaming, Node 20 takes Windows-1252 for Latin-1, and loses letters such as Š.
  return encoding === 'windows-1252' ? decoder.decode(bytes, { stream: true }) : decoder.decode(bytes);
}

/** A text file as people save it, without its byte order mark. */
export async function* decodeChunks(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    yield decoder.decode(chunk, { stream: true });
  }
  if (decoder) yield decoder.decode();
}
