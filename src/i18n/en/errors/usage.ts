/** Mistakes on the command line: in its form, in an option's value, or in options that do not go together. */
import { defineReasons } from '../../../engine/errors/reason.js';

const didYouMean = (similar: readonly string[]): string =>
  similar.length === 0 ? '' : ` (Did you mean ${similar.length > 1 ? 'one of ' : ''}${similar.join(', ')}?)`;

/** `flags` is an option as the help shows it, such as `--count <number>`. */
const english = {
  unknownCommand: (name: string, similar: readonly string[]): string =>
    `unknown command '${name}'${didYouMean(similar)}`,
  unknownOption: (flag: string, similar: readonly string[]): string =>
    `unknown option '${flag}'${didYouMean(similar)}`,
  missingArgument: (name: string): string => `missing required argument '${name}'`,
  excessArguments: (command: string, most: number, given: number): string =>
    `too many arguments for '${command}'. Expected ${most} argument${most === 1 ? '' : 's'} but got ${given}.`,
  missingValue: (flags: string): string => `option '${flags}' argument missing`,
  conflict: (flags: string, other: string): string =>
    `option '${flags}' cannot be used with option '${other}'`,
  invalidValue: (flags: string, value: string, advice: string): string =>
    `option '${flags}' argument '${value}' is invalid. ${advice}`,

  // Each message of this group is the advice of `invalidValue`.
  choices: (choices: readonly string[]): string => `Allowed choices are ${choices.join(', ')}.`,
  edges: 'Name edges from top, right, bottom and left, with commas between them, or give all or none.',
  crop: 'Give four whole numbers of pixels: the left, the top, the width and the height, such as 40,120,480,256.',
  size: 'Give the columns and the rows, such as 30x16.',
  onlyForPictures: (flag: string): string => `${flag} is only for a picture.`,
  languages: 'The languages are en and zh.',
  wholeNumber: (least: number, most: number): string => `It must be a whole number from ${least} to ${most}.`,
  seconds: 'Give up to a day in seconds, such as 10, 0.5 or 500ms, or 0 for no limit.',
  date: 'Give a day, a month or a year, with the year first, such as 2024-03-01, 2024-03 or 2024.',
  serverAddress: 'Give the address that the server printed, such as http://192.168.1.5:3016/.',
  gameAddress: 'Give a whole address, such as https://example.org/demine/.',
  hostAddress: 'Give an address, such as 127.0.0.1 or 0.0.0.0.',
  rules: (names: readonly string[]): string =>
    `The rules are ${names.join(', ')}, and spread takes a number: spread=4.`,

  needs: (flag: string, other: string): string => `${flag} needs ${other}.`,
  onlyFor: (flag: string, other: string): string => `${flag} is for ${other}.`,
  excludes: (flag: string, other: string): string => `${flag} cannot be used with ${other}.`,
  logicNeedsNoGuess: (mode: string): string => `--logic is for the no-guess mode, not ${mode}.`,
  start: (rows: number, columns: number): string =>
    `--start takes ROW,COLUMN, with a row from 1 to ${rows} and a column from 1 to ${columns}.`,
  layoutNeedsFile: 'The moves come from standard input, so --layout needs a file.',
  linkHoldsBoard: 'A link holds its board, so it takes no --layout, --seed or --logic.',
  dailyIsFixed:
    'The daily board is the same for everyone, so it takes no --layout, --seed, --logic, --mode or --rules.',
  rangeNeedsDeal: '--bbbv is for a new deal, not for the daily board, a link or --layout.',
  dailyLevels: 'The daily boards are beginner (9x9), intermediate (16x16) and expert (30x16).',
  otherLayout: (found: string, asked: string): string => `The layout is ${found}, not ${asked}.`,
  puzzleKinds: (kinds: readonly string[]): string => `The kinds of puzzle are ${kinds.join(', ')}.`,
  quizSizes: "The quiz's sizes are 3x3, 6x6 and 9x9.",
  transferIsWhole: 'An export or import is of every game, so it takes no board or mode.',
  takesNoBoard: (flag: string): string => `${flag} takes no board or mode.`,
  noTarget: (formats: readonly string[]): string =>
    `Say what to write, with --to or the output's extension: ${formats.join(', ')}.`,
  mbfIsBinary: 'MBF is not text, so give a file to write.',
};

export type UsageErrors = typeof english;
export const USAGE_ERRORS = defineReasons('usage', english);
