import { ALL_WEB_MESSAGES, type AllWebMessages } from '../../i18n/catalogues/web-all.js';
import { useApp } from './context.js';

/** All the messages, for the parts that load after the first screen. */
export function useMessages(): AllWebMessages {
  return ALL_WEB_MESSAGES[useApp().language.value];
}
