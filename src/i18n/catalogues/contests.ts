/** The words of the browser's contest screens, with those for playing in a contest. */
import { contests as en } from '../en/contests/web.js';
import { contests as zh } from '../zh/contests/web.js';
import { RACE_MESSAGES } from './race.js';

export const CONTEST_MESSAGES = {
  en: { contests: en, words: RACE_MESSAGES.en },
  zh: { contests: zh, words: RACE_MESSAGES.zh },
};
