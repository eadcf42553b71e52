import { menu as en } from './en/menu.js';
import type { Language } from './language.js';
import { menu as zh } from './zh/menu.js';

export type MenuMessages = typeof en;

export const MENU_MESSAGES: Record<Language, MenuMessages> = { en, zh };
