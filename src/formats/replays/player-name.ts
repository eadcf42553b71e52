/** Names in replays, which are mostly in the code page of the player's machine with nothing to say which. */
import { decode } from '../encoding/text.js';

/** No format allows a longer name by design, so more than this is damage. */
export const MAX_NAME_IN_FILE = 1024;

const UPPER = 'A-ZÀ-ÖØ-ÞŠŒŽŸ';
const LOWER = 'a-zß-öø-ÿšœž';
const WORD = new RegExp(`^(?:[${UPPER}]{0,2}[${LOWER}]+(?:[${UPPER}][${LOWER}]+)*|[${UPPER}]+)$`);
/** As in "Conceição", "Grüße" and "Tomáš". */
const WESTERN_RUNS = /(?<=[a-zA-Z])[ß-ÿ]{2}(?=[a-z])|[ŠšŽž]/g;

/**
 * An accented letter and the letter after it are often valid GBK too: "Jürgen" reads as "J黵gen". Chinese read
 * as Windows-1252 has signs, odd capitals or runs of accents, which a real word seldom has.
 */
function looksWestern(text: string): boolean {
  const accented = text.split(/[ -@[-`{-~’]+/).filter((word) => /[^ -~]/.test(word));
  return accented.every(
    (word) =>
      WORD.test(word) && /[a-z].*[a-z]/i.test(word) && !/[^ -~]{2}/.test(word.replace(WESTERN_RUNS, '-')),
  );
}

function strictly(bytes: Uint8Array, encoding: string): string | null {
  try {
    return decode(bytes, encoding, true);
  } catch {
    return null;
  }
}

function guess(bytes: Uint8Array): string {
  const unicode = strictly(bytes, 'utf-8');
  if (unicode !== null) return unicode;
  const western = decode(bytes, 'windows-1252');
  return looksWestern(western) ? western : (strictly(bytes, 'gb18030') ?? western);
}

export function decodeName(bytes: Uint8Array, knownToBeUtf8 = false): string {
  const name = bytes.subarray(0, MAX_NAME_IN_FILE);
  return (knownToBeUtf8 ? decode(name, 'utf-8') : guess(name)).trim();
}
