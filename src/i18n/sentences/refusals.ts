import type { DemineError } from '../../engine/error.js';
import { REFUSAL_MESSAGES as en, Refusal } from '../../formats/refusal.js';
import type { Language } from '../language.js';
import { refusals as zh } from '../zh/refusals.js';

/** Says why a file was refused. An error that is not a `Refusal` has only its English message. */
export function describeRefusal(error: DemineError, language: Language): string {
  return error instanceof Refusal ? error.wording({ en, zh }[language]) : error.message;
}
