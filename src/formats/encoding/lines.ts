/** Splits a stream of text into lines with LF, CRLF or CR endings, without ever holding an endless line. */

/**
 * Yields the lines that each piece of text completes. An unfinished line that passes `maxLength()` is yielded at
 * once, cut to that length, and the rest of it is skipped.
 */
export async function* lineBatchesOf(
  text: AsyncIterable<string>,
  maxLength: () => number,
): AsyncGenerator<string[]> {
  /** The start of the line that the next piece continues. It is null while a long line is being skipped. */
  let unfinished: string | null = '';
  let endedInReturn = false;
  for await (const piece of text) {
    // A CRLF may be split between two pieces.
    const fresh: string = endedInReturn ? piece.replace(/^\n/, '') : piece;
    if (piece) endedInReturn = piece.endsWith('\r');
    const lines = fresh.replace(/\r\n?/g, '\n').split('\n');
    const rest = lines.pop() ?? '';
    if (lines.length > 0) {
      if (unfinished === null) lines.shift();
      else lines[0] = unfinished + lines[0];
      unfinished = '';
      yield lines;
    }
    if (unfinished === null) continue;
    unfinished += rest;
    if (unfinished.length > maxLength()) {
      yield [unfinished.slice(0, maxLength())];
      unfinished = null;
    }
  }
  if (unfinished) yield [unfinished];
}

/** Yields one line at a time, cut to `maxLength`. */
export async function* linesOf(text: AsyncIterable<string>, maxLength: number): AsyncGenerator<string> {
  for await (const lines of lineBatchesOf(text, () => maxLength)) {
    for (const line of lines) yield line.slice(0, maxLength);
  }
}
