/** The words for where a game's time goes and why games are lost. They load only with a report that needs them. */
import { insights as en } from '../en/insights.js';
import { insights as zh } from '../zh/insights.js';

export type InsightMessages = typeof en;
export const INSIGHT_MESSAGES = { en, zh };
