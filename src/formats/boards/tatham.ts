/** The game IDs of Simon Tatham's Mines, such as `9x9:4,4,mb071b49fbd1cb6a0d5868`. */
import { sha1 } from '@noble/hashes/legacy.js';
import { hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { OpenedBoard } from '../opened.js';
import { refuse, refuseDamaged } from '../refusal.js';
import { plainSigns } from './grid-text.js';
import { cellOf, checkStated, layoutOfBitmap, minefieldOf } from './minefield.js';

const PARAMETERS = /^(\d{1,9})(?:x(\d{1,9}))?(?:n\d{1,9})?a?([:#])/;
const DESCRIPTION = /^(?:(\d{1,9}),(\d{1,9}),)?([mu]?)([\da-f]*)$/;

/** An ID that came by mail may be wrapped, or in quotes. */
function tidy(text: string): string {
  return plainSigns(text)
    .replace(/[\s"']+/g, '')
    .toLowerCase();
}

export function looksLikeTatham(text: string): boolean {
  return PARAMETERS.test(tidy(text));
}

/** XORs `target` with the SHA-1 of `source` followed by 0, then by 1, and so on. */
function mask(target: Uint8Array, source: Uint8Array): void {
  const begun = sha1.create().update(source);
  for (let block = 0, at = 0; at < target.length; block++) {
    const digest = begun
      .clone()
      .update(utf8ToBytes(String(block)))
      .digest();
    for (const byte of digest.subarray(0, target.length - at)) target[at++] ^= byte;
  }
}

function unmask(bitmap: Uint8Array, cells: number): void {
  const [first, second] = [bitmap.subarray(0, bitmap.length >> 1), bitmap.subarray(bitmap.length >> 1)];
  mask(second, first);
  bitmap[bitmap.length - 1] &= 0xff << (8 * bitmap.length - cells);
  mask(first, second);
}

export function parseTatham(text: string): OpenedBoard {
  const id = tidy(text);
  const [head, width, height = width, separator] = PARAMETERS.exec(id) ?? refuseDamaged((t) => t.header);
  const description = id.slice(head.length);
  if (separator === '#' || description.startsWith('r')) refuse('unsupported', (t) => t.seedOnly);
  const size = checkStated({ width: Number(width), height: Number(height), mines: 0 });
  const [, column, row, form, digits] = DESCRIPTION.exec(description) ?? refuseDamaged((t) => t.line(1));

  const cells = size.width * size.height;
  const needed = Math.ceil(cells / 4);
  if (digits.length !== needed) refuseDamaged((t) => t.digits(digits.length, needed));
  const bitmap = hexToBytes(needed % 2 ? `${digits}0` : digits);
  if (form === 'm') unmask(bitmap, cells);
  const field = minefieldOf(size, layoutOfBitmap(size, bitmap));
  const start = column === undefined ? null : cellOf(size, Number(column), Number(row));
  if (start !== null && field.layout[start]) refuseDamaged((t) => t.unsafeStart);
  return { kind: 'board', format: 'tatham', ...field, start };
}
