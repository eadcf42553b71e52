/** The words for playing in a contest, which the browser and the terminal load with it. */
import { race as en } from '../en/contests/race.js';
import { race as zh } from '../zh/contests/race.js';

export type RaceMessages = typeof en;
export const RACE_MESSAGES = { en, zh };
