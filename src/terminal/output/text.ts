/** Measures, sanitises, aligns, wraps and styles text for a terminal, where a character is one or two columns wide. */
import { createRequire } from 'node:module';

/** The characters that the game itself uses: ASCII, box drawing and the board's glyphs, and then Chinese. */
const NARROW = /^[ -~─-╿①-⑧“”▪⚑✱✹✗]*$/;
const WIDE = /[\u3001-\u3011\u4e00-\u9fff\uff01-\uff5e]/g;

let stringWidth: ((text: string) => number) | undefined;

export function widthOf(text: string): number {
  const narrowed = text.replace(WIDE, '  ');
  if (NARROW.test(narrowed)) return narrowed.length;
  // Only a player's name needs this library, and loading it would take half of the time allowed for starting.
  stringWidth ??= createRequire(import.meta.url)('string-width').default as (text: string) => number;
  return stringWidth(text);
}

export function graphemesOf(text: string): string[] {
  if (NARROW.test(text.replace(WIDE, ''))) return [...text];
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** Replacements for the characters that take two columns in some Chinese terminals and one in others. */
const AMBIGUOUS: Record<string, string> = {
  '×': 'x',
  '·': '-',
  '–': '-',
  '’': "'",
  '“': '"',
  '”': '"',
  '…': '...',
};

/** All text passes through here on its way out, so that no control or bidirectional character reaches the terminal. */
export function sanitise(text: string, { ascii = false } = {}): string {
  const safe = text
    .replace(/[×·–’“”…]/g, (character) => AMBIGUOUS[character])
    .replace(/[\p{Cc}\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/gu, ' ');
  return ascii ? safe.replace(/[^ -~]/gu, (character) => '?'.repeat(widthOf(character))) : safe;
}

/** The width that text will have once it has been sanitised. */
export function printedWidth(text: string): number {
  return widthOf(sanitise(text));
}

export function padEnd(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - printedWidth(text)));
}

/** Returns the rows as lines whose columns line up. `rightAligned` holds the indexes of some columns. */
export function table(rows: readonly (readonly string[])[], rightAligned: readonly number[] = []): string[] {
  const widths: number[] = [];
  for (const row of rows)
    for (const [at, text] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, printedWidth(text));
  const align = (text: string, at: number): string => {
    const gap = ' '.repeat(widths[at] - printedWidth(text));
    return rightAligned.includes(at) ? gap + text : text + gap;
  };
  return rows.map((row) => row.map(align).join('  ').trimEnd());
}

export function indent(lines: readonly string[]): string[] {
  return lines.map((line) => line && `  ${line}`);
}

/** Joins blocks of lines with an empty line between them. Empty blocks are left out. */
export function paragraphs(blocks: readonly (readonly string[])[]): string[] {
  return blocks.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])).slice(1);
}

/** A Chinese character or a run of others, with the spaces and punctuation that must stay on its line. */
const WORD = / *（*(?:[^ \u4e00-\u9fff（，。、：；！？）]+|[^ ])[，。、：；！？）]*/g;

/** Breaks at spaces, or anywhere in Chinese or in a word that is longer than a line. */
export function wrap(text: string, width: number): string[] {
  const lines = [''];
  for (const word of text.match(WORD) ?? []) {
    for (const piece of widthOf(word.trimStart()) > width ? graphemesOf(word) : [word]) {
      if (widthOf(lines[lines.length - 1] + piece) <= width) lines[lines.length - 1] += piece;
      else lines.push(piece.trimStart());
    }
  }
  return lines;
}

/** A style is the parameters of an ANSI "select graphic rendition" sequence. The empty style is the default. */
export const STYLES = {
  bold: '1',
  faint: '2',
  underline: '4',
  reverse: '7',
  boldUnderline: '1;4',
  boldReverse: '1;7',
  boldRed: '1;31',
  boldGreen: '1;32',
} as const;

export function styled(text: string, style: string): string {
  return style ? `\x1b[${style}m${text}\x1b[m` : text;
}
