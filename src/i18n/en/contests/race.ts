/** What both the browser and the terminal tell a player in a contest. */
import { clockTime } from '../../numbers.js';
import { plural } from '../plural.js';

export const race = {
  boards: (count: number): string => plural(count, 'no-guess board'),
  penalty: (seconds: number): string => `A mine costs ${plural(seconds, 'second')}`,
  suddenDeath: 'A mine ends the board',
  howRanked:
    'Standings go by boards won, then by how much was cleared (3BV, the clicks that it needs), then by time. The clock never stops, and there are no hints.',

  states: { waiting: 'Starts in', open: 'Time left', closing: 'Time is up', closed: 'Finished' },
  timeSpan: (seconds: number): string =>
    seconds < 86_400
      ? clockTime(seconds)
      : `${Math.floor(seconds / 86_400)} d ${Math.floor(seconds / 3600) % 24} h`,
  players: (count: number): string => plural(count, 'player'),
  nobody: 'Nobody has joined yet.',
  youAreIn: (name: string): string =>
    `You are in, ${name}. Your first board appears when the contest starts.`,
  place: (rank: number, players: number): string => `You are no. ${rank} of ${players}`,
  standings: 'Standings',
  columns: { rank: 'No.', name: 'Name', won: 'Won', solved: '3BV', time: 'Time' },
  reconnecting: 'The server does not answer. Trying again…',

  boardOf: (board: number, boards: number): string => `Board ${board} of ${boards}`,
  fetching: 'Fetching the board…',
  offline: 'No connection. Play on: your moves are sent when it is back.',
  hits: (hits: number, seconds: number): string => `${plural(hits, 'mine')} hit: +${seconds} s`,
  elsewhere: 'This board is being played in another window or on another device.',
  continueHere: 'Continue here',
  giveUp: 'Give up this board',
  ended: { won: 'Board cleared!', lost: 'You hit a mine', 'gave-up': 'You gave up this board' },
  nextBoard: 'Next board',
  allPlayed: 'You have played every board.',
  cutShort: (board: number): string => `Board ${board} counts as far as the server had seen it at the close.`,

  // What became of a board's result.
  sending: 'Sending the result…',
  waiting: 'The result is saved, and will be sent when the server answers. Its time runs until then.',
  counted: (time: string): string => `Counted: ${time}.`,
  countedWithPenalty: (time: string, seconds: number): string =>
    `Counted: ${time}, with ${seconds} s for mines.`,
  serverTime: 'That is the server’s time, which runs until the result reaches it.',
  notCounted: 'The result was not counted.',
};
