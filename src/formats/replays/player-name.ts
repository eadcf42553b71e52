/**
 * Decodes the names in replays. Most are in the code page of the player's machine, and nothing in the file says which.
 * A name is too short for a general charset detector, which takes "王wei" and "黃龍" for Windows-1252.
 */
import { decodeAs } from '../encoding/text.js';

/** No format allows a longer name by design, so the rest of one is damage. */
export const MAX_NAME_IN_FILE = 1024;

const UPPER = 'A-ZÀ-ÖØ-ÞŠŒŽŸ';
const LOWER = 'a-zß-öø-ÿšœž';
/** Capitals stand where they do in "émile", "Émile", "McBjörn" or "BJÖRN". */
const WELL_CASED = new RegExp(`^(?:[${UPPER}]{0,2}[${LOWER}]+(?:[${UPPER}][${LOWER}]+)*|[${UPPER}]+)$`);
/** The runs of accented letters that real words have, as in "Conceição", "Grüße" and "Tomáš". */
const WESTERN_RUNS = /(?<=[a-zA-Z])[ß-ÿ]{2}(?=[a-z])|[ŠšŽž]/g;
const PUNCTUATION_AND_DIGITS = /[ -@[-`{-~’]+/;

/** Chinese that is read as Windows-1252 has symbols, odd capitals or runs of accents, which a real word seldom has. */
function looksWestern(word: string): boolean {
  if (!/[^ -~]/.test(word)) return true;
  const hasAccentRun = /[^ -~]{2}/.test(word.replace(WESTERN_RUNS, '-'));
  return WELL_CASED.test(word) && /[a-z].*[a-z]/i.test(word) && !hasAccentRun;
}

function decodeIfValid(encoding: string, bytes: Uint8Array): string | null {
  try {
    return decodeAs(encoding, bytes, { fatal: true });
  } catch {
    return null;
  }
}

/** Windows-1252 is tried before GB18030, because Western names are often valid in both: "Jürgen" is "J黵gen". */
function decodeLegacy(bytes: Uint8Array): string {
  const western = decodeAs('windows-1252', bytes);
  if (western.split(PUNCTUATION_AND_DIGITS).every(looksWestern)) return western;
  return decodeIfValid('gb18030', bytes) ?? western;
}

/** `isUtf8` is for a file that says so. */
export function decodeName(bytes: Uint8Array, { isUtf8 = false } = {}): string {
  const name = bytes.subarray(0, MAX_NAME_IN_FILE);
  const text = isUtf8 ? decodeAs('utf-8', name) : (decodeIfValid('utf-8', name) ?? decodeLegacy(name));
  return text.trim();
}
