/** The words for a contest in the terminal, which load only with one. */
import { terminalContest as english } from '../en/contests/terminal.js';
import { terminalContest as chinese } from '../zh/contests/terminal.js';
import { RACE_MESSAGES } from './race.js';

const en = { ...RACE_MESSAGES.en, ...english };

export type TerminalContestMessages = typeof en;
export const TERMINAL_CONTEST_MESSAGES = { en, zh: { ...RACE_MESSAGES.zh, ...chinese } };
