/** All the web game's messages. They load with the first menu or screen that is opened, never with the page. */
import { web as en } from '../en/web/index.js';
import type { Language } from '../language.js';
import { web as zh } from '../zh/web/index.js';

export type AllWebMessages = typeof en;
export const ALL_WEB_MESSAGES: Record<Language, AllWebMessages> = { en, zh };
