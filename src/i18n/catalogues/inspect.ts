import { inspect as en } from '../en/terminal/inspect.js';
import type { Language } from '../language.js';
import { inspect as zh } from '../zh/terminal/inspect.js';

export type InspectMessages = typeof en;

export const INSPECT_MESSAGES: Record<Language, InspectMessages> = { en, zh };
