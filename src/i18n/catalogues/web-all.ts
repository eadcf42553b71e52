import { menu as en } from '../en/web/index.js';
import type { Language } from '../language.js';
import { menu as zh } from '../zh/web/index.js';

export type MenuMessages = typeof en;

export const MENU_MESSAGES: Record<Language, MenuMessages> = { en, zh };
