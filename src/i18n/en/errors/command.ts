/** Why a command cannot go on with the files or the games that it was given. */
import { defineReasons } from '../../../engine/errors/reason.js';
import { count } from '../../numbers.js';

const english = {
  // The `name` of an input is its path, or one of these two.
  standardInput: 'standard input',
  theLink: 'the link',
  about: (name: string, message: string): string => `${name}: ${message}`,
  cannotRead: (name: string, cause: string): string => `Cannot read ${name}: ${cause}.`,
  cannotReadIt: (cause: string): string => `Cannot read it: ${cause}.`,
  tooLarge: (name: string, megabytes: number): string => `${name} is over the limit of ${megabytes} MB.`,
  cannotWrite: (path: string, cause: string): string => `Cannot write ${path}: ${cause}.`,
  cannotWriteOutput: (cause: string): string => `Cannot write the output: ${cause}.`,

  isInput: (path: string): string => `${path} is the file to be converted. Give another name.`,
  outputExists: (path: string): string => `${path} is there already. Give --force to replace it.`,
  nothingToInspect: (folders: readonly string[]): string =>
    `There is no replay or board in ${folders.join(', ')}.`,
  chooseZero: (message: string, signs: readonly string[]): string =>
    `${message} Give ${signs.map((sign) => `--zero ${sign}`).join(' or ')}.`,
  mayBeCut: (message: string): string => `${message} If this is a part of a larger board, give --cut.`,
  mayBeMisread: (message: string, rows: readonly string[]): string =>
    `${message} The picture may be misread. Its rows were read as ${rows.join(' ')}`,
  tooManyClues: (name: string, most: number): string =>
    `${name} has more than the limit of ${count(most)} undecided clues.`,
  nothingPlayed: 'No game has been played here yet. Give a replay to review.',
  notAReplay: (name: string, kind: 'board' | 'position'): string =>
    `${name} holds a ${kind}, with no moves to review.`,
  noSuchMove: (move: number, moves: number): string => `There is no move ${move}: the game has ${moves}.`,

  exportWouldLose: (path: string): string =>
    `${path} is there already, and holds something that this export does not. Give another name, or --force to replace it.`,
  exportIsDatabase: (path: string): string => `Cannot write ${path}: it is the database itself.`,
  exportClosed: 'The export is not complete: its output was closed.',
  noSuchPlayer: (typed: string, found: readonly string[], total: number): string =>
    `No replay has the name "${typed}". The names are ${found.map((name) => `"${name}"`).join(', ')}` +
    `${total > found.length ? ` and ${total - found.length} more` : ''}. A name that ends in * stands for any ending.`,
  noSuchId: (id: string): string =>
    `No game or import has the ID ${id}, so nothing was deleted. "progress --games" and "records --list-imports" show the IDs.`,
  ambiguousId: (id: string): string =>
    `Several games have an ID that starts with ${id}. "progress --games --json" shows the whole IDs.`,
  noSuchProgram: (typed: string, found: readonly string[]): string =>
    `None of these games is from "${typed}". They are from ${found.join(', ')}.`,
  noName: 'You have no name on this server. Join with --name.',
  hasName: (name: string): string =>
    `You are ${name} on this server, and another key would lose that name. Delete it first, or use another DEMINE_HOME.`,
  notYourName: (name: string): string => `Your name on this server is ${name}. Give that to delete it.`,
  onlyLevels: 'A shared hall of fame ranks only the levels.',

  threadEnded: 'It ended its thread.',
  otherRun: (path: string): string =>
    `${path} is not from a run with this board, these games and these options.`,
  otherSolver: (path: string, wins: number, games: number): string =>
    `${path} holds the results of a different solver, which won ${wins} of ${games} games. It is left as it is. Give a new file.`,
  cannotUse: (path: string, cause: string): string => `Cannot use ${path}: ${cause}.`,
};

export type CommandErrors = typeof english;
export const COMMAND_ERRORS = defineReasons('command', english);
