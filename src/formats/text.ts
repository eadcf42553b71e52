import { MAX_SIDE } from '../engine/board.js';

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
export async function* decodeText(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    yield decoder.decode(chunk, { stream: true });
  }
  if (decoder) yield decoder.decode();
}

/** The length that most rows share, so that an error blames the odd one even when it comes first. */
function commonestLength(rows: readonly string[]): number {
  const counts = new Map<number, number>();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].reduce((best, other) => (other[1] > best[1] ? other : best))[0];
}

/** What people and spreadsheets put between cells. */
export const SEPARATORS = /[\s,;|"、]/g;

/** Plain forms for full-width signs, and three dots again for the ellipsis that an editor made of them. */
export function plainSigns(text: string): string {
  return text.normalize('NFKC').replaceAll('。', '.');
}

export interface GridSigns {
  /** What the grid is, for messages. */
  readonly name: string;
  readonly notACell: RegExp;
  /** Says what a cell may be. */
  readonly hint: string;
  refuse(message: string): never;
}

/** The rows of a rectangular grid of one sign a cell. Empty lines are passed over, and a fault is named by its line. */
export function gridRows(text: string, { name, notACell, hint, refuse }: GridSigns): string[] {
  const rows = text.split(/\r\n?|\n/).flatMap((typed, at) => {
    const cells = typed.replace(SEPARATORS, '');
    return cells ? [{ line: at + 1, typed, cells }] : [];
  });
  if (rows.length === 0) refuse(`The ${name} is empty. ${hint}`);
  if (rows.length > MAX_SIDE) refuse(`The ${name} has ${rows.length} rows, and the limit is ${MAX_SIDE}.`);
  for (const { line, typed, cells } of rows) {
    const odd = notACell.exec(cells);
    if (odd) refuse(`Line ${line} has ${JSON.stringify(odd[0])} at cell ${odd.index + 1}. ${hint}`);
    if (/(?:^|[,;])[,;][^,;]/.test(typed.replace(/[\s"]/g, '')))
      refuse(`Line ${line} has a blank cell. ${hint}`);
  }
  const width = commonestLength(rows.map(({ cells }) => cells));
  const ragged = rows.find(({ cells }) => cells.length !== width);
  if (ragged)
    refuse(`Line ${ragged.line} has ${ragged.cells.length} cells, where other rows have ${width}. ${hint}`);
  return rows.map(({ cells }) => cells);
}
