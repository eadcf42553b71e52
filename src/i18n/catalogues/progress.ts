/** The messages of `demine progress`, which the terminal loads only for that command. */
import { progress as en } from '../en/terminal/progress.js';
import { progress as zh } from '../zh/terminal/progress.js';
import { INSIGHT_MESSAGES } from './insights.js';

export const PROGRESS_MESSAGES = {
  en: { ...en, insights: INSIGHT_MESSAGES.en },
  zh: { ...zh, insights: INSIGHT_MESSAGES.zh },
};
export type ProgressMessages = typeof PROGRESS_MESSAGES.en;
