/** The messages that the web game loads before it first draws. Keep here only what that screen can show. */
import { playScreen as en } from '../en/web/play-screen.js';
import { playScreen as zh } from '../zh/web/play-screen.js';

export type FirstScreenMessages = typeof en;
export const FIRST_SCREEN_MESSAGES = { en, zh };
