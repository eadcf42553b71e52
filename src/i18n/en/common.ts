/** Gathers the subjects that the terminal and the web game's later screens both need. */
import { coach } from './coach.js';
import { daily } from './daily.js';
import { gameMenu } from './game-menu.js';
import { play } from './play.js';
import { records } from './records.js';
import { result } from './result.js';
import { hall } from './shared-hall.js';

export const common = { ...play, ...result, ...gameMenu, ...records, daily, coach, hall };
export type CommonMessages = typeof common;
