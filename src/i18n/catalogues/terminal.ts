/** The messages that the terminal loads when it starts. `demine review` and `demine inspect` load their own. */
import { terminal as en } from '../en/terminal/index.js';
import type { Language } from '../language.js';
import { terminal as zh } from '../zh/terminal/index.js';

export type TerminalMessages = typeof en;
export const TERMINAL_MESSAGES: Record<Language, TerminalMessages> = { en, zh };
