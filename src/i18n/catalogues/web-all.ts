import { menu as en } from '../en/web/index.js';
import type { Language } from '../language.js';
import { menu as zh } from '../zh/web/index.js';

export type AllWebMessages = typeof en;

export const ALL_WEB_MESSAGES: Record<Language, AllWebMessages> = { en, zh };
