/** Why a command cannot go on with the files, the games or the bot that it was given. */
import { defineReasons } from '../../../engine/reason.js';

const english = {
  isInput: (path: string): string => `${path} is the file to be converted. Give another name.`,
  outputExists: (path: string): string => `${path} is there already. Give --force to replace it.`,
};

export type CommandErrors = typeof english;
export const COMMAND_ERRORS = defineReasons('command', english);
