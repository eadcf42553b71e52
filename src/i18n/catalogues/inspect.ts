/** The messages that the terminal loads only for `demine inspect`. */
import { inspect as en } from '../en/terminal/inspect.js';
import { inspect as zh } from '../zh/terminal/inspect.js';

export const INSPECT_MESSAGES = { en, zh };
