/** English defines each catalogue's type, so a message missing in another language does not compile. */
import { web as en } from '../en/web/play-screen.js';
import type { Language } from '../language.js';
import { web as zh } from '../zh/web/play-screen.js';

export type FirstScreenMessages = typeof en;

export const FIRST_SCREEN_MESSAGES: Record<Language, FirstScreenMessages> = { en, zh };
