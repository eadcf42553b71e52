/** All the web game's messages, in the player's language. Only code beyond the first screen may import this file. */
import { ALL_WEB_MESSAGES, type AllWebMessages } from '../../i18n/catalogues/web-all.js';
import { type App, useApp } from './context.js';

export function messagesOf({ language }: App): AllWebMessages {
  return ALL_WEB_MESSAGES[language.value];
}

export function useMessages(): AllWebMessages {
  return messagesOf(useApp());
}
