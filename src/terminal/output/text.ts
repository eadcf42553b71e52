/** Text measured in the terminal's columns, and made safe for it. */
import { createRequire } from 'node:module';

/** The game's own characters: Latin, box drawing, circled digits and the board's signs; then Chinese. */
const NARROW = /^[ -~─-╿①-⑧“”▪⚑✱✹✗]*$/;
const WIDE = /[\u3001-\u3011\u4e00-\u9fff\uff01-\uff5e]/g;

let measure: ((text: string) => number) | undefined;

export function widthOf(text: string): number {
  const plain = text.replace(WIDE, '  ');
  if (NARROW.test(plain)) return plain.length;
  // Only a name gets this far, and loading this would take half of the time allowed for starting.
  measure ??= createRequire(import.meta.url)('string-width').default as (text: string) => number;
  return measure(text);
}

/** The pieces of text that a terminal draws as one. */
export function graphemesOf(text: string): string[] {
  if (NARROW.test(text.replace(WIDE, ''))) return [...text];
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** These take two columns in some Chinese terminals and one in others. */
const PLAIN_FORMS: Record<string, string> = {
  '×': 'x',
  '·': '-',
  '–': '-',
  '’': "'",
  '“': '"',
  '”': '"',
  '…': '...',
};

/** Everything passes through here on its way out, so no control character ever reaches the terminal. */
export function printable(text: string, ascii: boolean): string {
  const safe = text
    .replace(/[×·–’“”…]/g, (sign) => PLAIN_FORMS[sign])
    .replace(/[\p{Cc}\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/gu, ' ');
  return ascii ? safe.replace(/[^ -~]/gu, (sign) => '?'.repeat(widthOf(sign))) : safe;
}

export function padEnd(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(printable(text, false))));
}

/** Rows as lines whose columns line up. Those named in `toRight` are set flush right. */
export function table(rows: readonly (readonly string[])[], toRight: readonly number[] = []): string[] {
  const widths = rows[0].map((_, at) => Math.max(...rows.map((row) => widthOf(printable(row[at], false)))));
  const set = (text: string, at: number): string => {
    const padded = padEnd(text, widths[at]);
    return toRight.includes(at) ? padded.slice(text.length) + text : padded;
  };
  return rows.map((row) => row.map(set).join('  ').trimEnd());
}

/** Breaks at spaces, or anywhere in Chinese or in a word longer than a line. */
export function wrap(text: string, width: number): string[] {
  const lines = [''];
  for (const word of text.match(/ *(?:[\u4e00-\u9fff][，。、：；！？）]?|[^ \u4e00-\u9fff]+)/g) ?? []) {
    for (const piece of widthOf(word.trimStart()) > width ? graphemesOf(word) : [word]) {
      if (widthOf(lines[lines.length - 1] + piece) <= width) lines[lines.length - 1] += piece;
      else lines.push(piece.trimStart());
    }
  }
  return lines;
}
