/** Puts an error about a board, a file, a link or a name into words. */
import type { DemineError } from '../../engine/errors/error.js';
import { wordReason } from '../../engine/errors/reason.js';
import { ERROR_TRANSLATIONS } from '../catalogues/errors.js';
import type { Language } from '../language.js';

export function describeError({ reason }: DemineError, language: Language): string {
  return wordReason(reason, ERROR_TRANSLATIONS[language]);
}
