/** The messages of a game's review, which the terminal loads only when one is asked for. */
import { review as en } from '../en/review.js';
import { review as zh } from '../zh/review.js';

export type ReviewMessages = typeof en;
export const REVIEW_MESSAGES = { en, zh };
