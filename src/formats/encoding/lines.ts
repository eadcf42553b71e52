/**
 * Splits text that comes in pieces into lines, giving those of each piece together. An unfinished line
 * that passes the limit is given at once, cut short, and the rest of it is passed over.
 */
export async function* lineBatchesOf(
  text: AsyncIterable<string>,
  limit: () => number,
): AsyncGenerator<string[]> {
  let unfinished: string | null = '';
  let afterReturn = false;
  for await (const piece of text) {
    const fresh: string = afterReturn ? piece.replace(/^\n/, '') : piece;
    const lines = fresh.replace(/\r\n?/g, '\n').split('\n');
    if (piece) afterReturn = piece.endsWith('\r');
    const rest = lines.pop() ?? '';
    if (lines.length > 0) {
      if (unfinished === null) lines.shift();
      else lines[0] = unfinished + lines[0];
      unfinished = '';
      yield lines;
    }
    if (unfinished === null) continue;
    unfinished += rest;
    if (unfinished.length > limit()) {
      yield [unfinished.slice(0, limit())];
      unfinished = null;
    }
  }
  if (unfinished) yield [unfinished];
}

/** One line at a time, each cut short at the limit. */
export async function* linesOf(text: AsyncIterable<string>, limit: number): AsyncGenerator<string> {
  for await (const lines of lineBatchesOf(text, () => limit)) {
    for (const line of lines) yield line.slice(0, limit);
  }
}
