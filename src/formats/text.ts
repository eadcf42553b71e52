// Browsers and Node both have this, but the language's own type library does not.
declare const TextDecoder: new (
  encoding: string,
) => {
  decode(bytes?: Uint8Array, options?: { stream: boolean }): string;
};

/** Notepad and PowerShell save UTF-16, with a byte order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

/** A text file as people save it, without its byte order mark. */
export async function* decodeText(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    yield decoder.decode(chunk, { stream: true });
  }
  if (decoder) yield decoder.decode();
}

/** A line that passes the limit is given at once, cut short, and the rest of it is passed over. */
export async function* linesOf(text: AsyncIterable<string>, limit: () => number): AsyncGenerator<string> {
  let line: string | null = '';
  let afterReturn = false;
  for await (const piece of text) {
    const parts: string[] = (afterReturn ? piece.replace(/^\n/, '') : piece).split(/\r\n?|\n/);
    if (piece) afterReturn = piece.endsWith('\r');
    for (const [at, part] of parts.entries()) {
      if (at > 0) {
        if (line !== null) yield line;
        line = '';
      }
      if (line !== null) line += part;
      if (line !== null && line.length > limit()) {
        yield line.slice(0, limit());
        line = null;
      }
    }
  }
  if (line) yield line;
}

/** The lines that hold anything once `noise` is taken out, each with its number from 1. */
export function numberedLines(text: string, noise: RegExp): { line: number; cells: string }[] {
  return text.split(/\r\n?|\n/).flatMap((content, at) => {
    const cells = content.replace(noise, '');
    return cells ? [{ line: at + 1, cells }] : [];
  });
}

/** The length that most rows share, so that an error blames the odd one even when it comes first. */
export function commonestLength(rows: readonly { length: number }[]): number {
  const counts = new Map<number, number>();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].reduce((best, other) => (other[1] > best[1] ? other : best))[0];
}
