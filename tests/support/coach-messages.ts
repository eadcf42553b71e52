/** The coach's messages by language, for the tests that read its pages as sentences. */
import { coach as en } from '../../src/i18n/en/coach.js';
import { coach as zh } from '../../src/i18n/zh/coach.js';

export const COACH_MESSAGES = { en, zh };
