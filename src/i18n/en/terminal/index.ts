/** Gathers the subjects that the terminal loads when it starts. */
import { common } from '../common.js';
import { fullScreen } from './full-screen.js';
import { game } from './game.js';
import { recordsCommand } from './records.js';
import { solve } from './solve.js';
import { typedGame } from './typed-game.js';

export const terminal = { ...common, ...game, ...fullScreen, ...typedGame, ...recordsCommand, solve };
