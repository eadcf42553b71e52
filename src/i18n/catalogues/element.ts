/** The messages that `<demine-board>` has before its coach loads, and the translations of the errors that it can meet. */
import { controls as en } from '../en/element/controls.js';
import { results as enResults } from '../en/result.js';
import { controls as zh } from '../zh/element/controls.js';
import { element } from '../zh/errors/element.js';
import { engine } from '../zh/errors/engine.js';
import { linksAndLimits } from '../zh/errors/formats.js';
import { results as zhResults } from '../zh/result.js';
import { FIRST_SCREEN_MESSAGES } from './web-first-screen.js';

export const ELEMENT_MESSAGES = {
  en: { ...FIRST_SCREEN_MESSAGES.en, ...en, results: enResults },
  zh: { ...FIRST_SCREEN_MESSAGES.zh, ...zh, results: zhResults },
};

export const ELEMENT_ERROR_TRANSLATIONS = { en: {}, zh: { element, engine, formats: linksAndLimits } };
