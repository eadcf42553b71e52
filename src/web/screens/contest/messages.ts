import { CONTEST_MESSAGES } from '../../../i18n/catalogues/contests.js';
import { useApp } from '../../app/context.js';

export function useContestMessages(): (typeof CONTEST_MESSAGES)['en'] {
  return CONTEST_MESSAGES[useApp().language.value];
}
