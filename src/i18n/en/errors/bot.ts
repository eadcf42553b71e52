/** What is wrong with a bot that `demine bench` was given. */
import { defineReasons } from '../../../engine/errors/reason.js';

const english = {
  notAModule: (path: string, command: string): string =>
    `--bot takes a JavaScript module, which ${path} is not. To play a program, give --exec "${command}".`,
  noCommand: '--exec needs a command, such as --exec "python3 bot.py".',
  failed: (bot: string, cause: string): string => `The bot ${bot} failed: ${cause}`,
  failedInGame: (bot: string, game: number, cause: string): string =>
    `The bot ${bot} failed in game ${game}: ${cause}`,

  // Each message from here on is the `cause` of one of those two.
  notABot:
    'Its default export is not a function that makes a bot. To play a program that reads positions, give --exec.',
  threw: 'It threw an error.',
  cannotLoad: 'It cannot be loaded as a JavaScript module. To play a program in any language, give --exec.',
  moduleTimedOut: (seconds: number): string =>
    `It gave no answer in ${seconds} s. It may be in an endless loop, or waiting for a promise that never settles. If it is only slow, raise --move-timeout.`,

  notAnArray: (answer: string): string =>
    `Its answer must be an array of cells, such as [0, 17], not ${answer}.`,
  notACell: (value: string, last: number): string =>
    `Its answer holds ${value}, which is no cell. A cell is row * width + column, a whole number from 0 to ${last}.`,

  cannotStart: (cause: string): string => `It cannot be started: ${cause}.`,
  notFound: 'Its command was not found. Give it as you would type it, such as "python3 bot.py" or "./bot".',
  notExecutable:
    'Its command is not executable. Name its interpreter, as in "python3 bot.py", or run chmod +x on it.',
  exited: (status: number): string =>
    `It exited with status ${status} before it answered. It must keep answering until its input ends.`,
  killed: (signal: string): string => `It was ended by the signal ${signal} before it answered.`,
  programTimedOut: (seconds: number): string =>
    `It gave no answer in ${seconds} s. It must flush its output after each line, as print(..., flush=True) does in Python. It may also be in an endless loop, or reading all its input before it answers. If it is only slow, raise --move-timeout.`,
  unfinishedLine: (text: string, seconds: number): string =>
    `It printed ${text}, but did not end the line in ${seconds} s. End each answer with a line break, and flush it.`,
  notAnAnswer: (line: string): string =>
    `It printed ${line}, which is not a JSON array of cells such as [0, 17]. Print anything else on standard error.`,
  endlessLine: (start: string): string => `It printed a line that is too long to be an answer: ${start}`,
  extraAnswer: (line: string): string =>
    `It gave more answers than it was sent positions, here or earlier. One left over is ${line}. Print exactly one line for each position.`,
};

export type BotErrors = typeof english;
export const BOT_ERRORS = defineReasons('bot', english);
