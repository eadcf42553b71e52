/**
 * Decides which names are allowed, and which count as the same name. Look-alikes are found by the confusable
 * skeletons of Unicode's UTS #39, which replace each character by a representative of all that resemble it.
 * Skeletons are stored, so a new release of the `unhomoglyph` table needs a migration that computes them again.
 */
import unhomoglyph from 'unhomoglyph';
import { DemineError } from '../../engine/errors/error.js';
import { verbatim } from '../../engine/errors/reason.js';
import { MAX_NAME_LENGTH, parseName } from '../../play/settings/name.js';

/** U+2800 is the blank Braille pattern. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]/gu;

const SKELETONS = ['skeleton', 'upper_skeleton', 'lower_skeleton'] as const;
export type Skeletons = Record<(typeof SKELETONS)[number], string>;

const tidySpaces = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** A key that is equal for names that differ only in case, Unicode form or invisible characters. */
export function nameKeyOf(name: string): string {
  // Going to lower case first makes ẞ, ß and SS equal.
  const folded = name.normalize('NFKD').replace(INVISIBLE, '').toLowerCase().toUpperCase();
  return tidySpaces(folded.normalize('NFKC'));
}

function skeletonOf(text: string): string {
  const standard = unhomoglyph(text.normalize('NFD').replace(INVISIBLE, ''));
  // The table lacks many compatibility forms, such as some full-width letters, so these get a second pass.
  return tidySpaces(unhomoglyph(standard.normalize('NFKD')).normalize('NFD'));
}

/** Lowers a capital I that starts a word or is in an all-capitals name. Any other I may be posing as an l. */
function lowerOrdinaryI(name: string): string {
  return name.replace(/\p{Ll}/u.test(name) ? /(?<!\p{L})I/gu : /I/g, 'i');
}

/**
 * Two names count as the same if they look alike as written, in upper case, or in lower case once look-alikes are
 * replaced. A single skeleton for all three would match too much: "i" is the same letter as "I", which looks like
 * "l", and yet Ian is not Lan.
 */
export function skeletonsOf(name: string): Skeletons {
  return {
    skeleton: skeletonOf(name),
    upper_skeleton: skeletonOf(nameKeyOf(name)),
    lower_skeleton: skeletonOf(skeletonOf(lowerOrdinaryI(name)).toLowerCase()),
  };
}

export function lookAlike(a: Skeletons, b: Skeletons): boolean {
  return SKELETONS.some((form) => a[form] === b[form]);
}

/** Returns the tidied name. Throws if it is too long, or if other players could see nothing of it. */
export function checkPublicName(text: string, maxLength = MAX_NAME_LENGTH): string {
  // Normalising a long run of accents takes quadratic time, so a stand-in fails the check for a very long text.
  const name = parseName(text.length > 32 * maxLength ? 'x'.repeat(maxLength + 1) : text, maxLength);
  if (/[^\p{M}\s]/u.test(nameKeyOf(name))) return name;
  // The API answers in English, and each client words the code in its own language.
  throw new DemineError('invalid-name', verbatim('A name needs a character that can be seen.'));
}
