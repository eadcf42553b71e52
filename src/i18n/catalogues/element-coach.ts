/** The messages that `<demine-board>` loads with its coach. */
import { coach as enCoach } from '../en/coach.js';
import { analysis as enAnalysis } from '../en/web/analysis.js';
import { coaching as enCoaching } from '../en/web/coach.js';
import { coach as zhCoach } from '../zh/coach.js';
import { analysis as zhAnalysis } from '../zh/web/analysis.js';
import { coaching as zhCoaching } from '../zh/web/coach.js';

export const ELEMENT_COACH_MESSAGES = {
  en: { coach: enCoach, analysis: enAnalysis, cellList: enCoaching.cellList },
  zh: { coach: zhCoach, analysis: zhAnalysis, cellList: zhCoaching.cellList },
};
