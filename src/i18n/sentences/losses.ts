import type { Loss } from '../../formats/losses.js';
import { losses as en } from '../en/losses.js';
import type { Language } from '../language.js';
import { losses as zh } from '../zh/losses.js';

/** Says in one sentence what a conversion loses, or that it loses nothing. */
export function describeLosses(losses: readonly Loss[], language: Language): string {
  const t = { en, zh }[language];
  return losses.length === 0 ? t.none : t.some(losses.map((loss) => t.items[loss]));
}
