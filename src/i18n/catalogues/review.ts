import { review as en } from '../en/review.js';
import type { Language } from '../language.js';
import { review as zh } from '../zh/review.js';

export type ReviewMessages = typeof en;

export const REVIEW_MESSAGES: Record<Language, ReviewMessages> = { en, zh };
