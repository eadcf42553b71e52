/** The messages that the terminal loads only for `demine serve` and `demine hall`. */
import { host as en } from '../en/terminal/host.js';
import { host as zh } from '../zh/terminal/host.js';

export type HostMessages = typeof en;
export const HOST_MESSAGES = { en, zh };
