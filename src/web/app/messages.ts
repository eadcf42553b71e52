import { MENU_MESSAGES, type MenuMessages } from '../../i18n/catalogues/web-all.js';
import { useApp } from './context.js';

/** All the messages, for the parts that load after the first screen. */
export function useWords(): MenuMessages {
  return MENU_MESSAGES[useApp().language.value];
}
