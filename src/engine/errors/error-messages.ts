/** Why a board, its rules or a game on it is refused. These load with the web game's first screen. */
import { defineReasons } from './reason.js';

const english = {
  outOfRange: (
    what: 'width' | 'height' | 'number of mines' | 'spread',
    least: number,
    most: number,
    given: string,
  ): string => `The ${what} must be a whole number from ${least} to ${most}, not ${given}.`,
  notABoard: (text: string, levels: readonly string[]): string =>
    `${JSON.stringify(text)} is not a board. Use ${levels.join(', ')}, ` +
    'or WIDTHxHEIGHT/MINES such as 30x16/99 or 30x20/10%.',
  notACell: (last: number, given: string): string => `A cell must be from 0 to ${last}, not ${given}.`,
  unknownRule: (name: string, rules: readonly string[]): string =>
    `There is no house rule "${name}". The rules are ${rules.join(', ')}.`,
  ruleNotBoolean: (rule: string): string => `The rule ${rule} must be true or false.`,
  rulesExclude: (rule: string, other: string): string => `The rules ${rule} and ${other} exclude each other.`,
  spreadExcludesNoGuess: 'The Spread rule excludes the no-guess mode.',
  tooDense: (board: string, spread: number | undefined, most: number): string =>
    `${board} cannot be dealt with a spread of ${spread}: the limit is ${most} mines.`,
  nameTooLong: (most: number): string => `A name can have at most ${most} characters.`,
  noLayout: 'The recording opens a cell, but holds no layout.',
  tooManyMouseEvents: (most: number): string => `The game takes more than ${most} mouse events.`,
};

export type EngineErrors = typeof english;
export const ENGINE_ERRORS = defineReasons('engine', english);
