/** A game in progress: the names of boards and house rules, dealing, the main actions, and storage warnings. */

import { type Board, type Level, levelOf } from '../../engine/board.js';
import type { Variant } from '../../engine/deal.js';
import type { HouseRule, Mode } from '../../engine/rules.js';
import type { Warning } from '../../play/warnings.js';
import { seconds } from '../numbers.js';
import { plural } from './plural.js';

export const play = {
  locale: 'en',
  levels: {
    beginner: 'Beginner',
    'beginner-8x8': 'Beginner 8×8',
    intermediate: 'Intermediate',
    expert: 'Expert',
    master: 'Master',
  } satisfies Record<Level, string>,
  modes: {
    'no-guess': { name: 'No-guess', about: 'Logic alone always clears the board.' },
    modern: { name: 'Modern', about: 'The first click opens an area.' },
    classic: { name: 'Classic', about: 'The first click is safe, but may be a number.' },
  } satisfies Record<Mode, object>,
  boardName: (board: Board): string => {
    const level = levelOf(board);
    return level ? play.levels[level] : `${board.width}×${board.height}/${board.mines}`;
  },
  boardSize: ({ width, height, mines }: Board): string => `${width}×${height}, ${plural(mines, 'mine')}`,
  time: (milliseconds: number): string => `${seconds(milliseconds)} s`,
  dealing: ({ threeBVRange }: Variant): string =>
    threeBVRange ? 'Looking for a board in the 3BV range' : 'Looking for a no-guess board',
  cannotDeal: 'No no-guess board was found for these settings.',
  rules: {
    quickFlag: { name: 'Quick flag', about: 'Tapping a number flags its neighbours when all must be mines.' },
    spread: {
      name: 'Spread',
      about: 'No 3×3 block holds more than a set number of mines. Not with No-guess.',
    },
    cascade: { name: 'Cascade', about: 'A number with all its flags opens its other neighbours.' },
    lastFlag: { name: 'Last flag', about: 'Placing the last flag opens everything else, win or lose.' },
    flagWin: { name: 'Flag win', about: 'Flags on exactly the mines win.' },
    flagLimit: { name: 'Flag limit', about: 'No more flags than mines.' },
    noFlood: { name: 'No flood', about: 'An empty cell opens only itself.' },
  } satisfies Record<HouseRule, object>,
  dailyBoard: 'Daily board',
  wonToday: 'Won today',
  practice: 'Practice',
  dailyStreak: (days: number): string => `${days}-day streak`,
  newGame: 'New game',
  retryFromHere: 'Retry from here',
  undo: 'Undo',
  hint: 'Hint',
  paused: 'Paused',
  howToPlay: 'How to play',
  warnings: {
    'not-saving': 'Not saving: storage is full or blocked. You can still play.',
    'newer-data': 'Some saved data is from a newer version of Demine, and was left untouched.',
    'unreadable-records': 'Your records could not be read.',
    'damaged-game': 'A saved game was damaged, and has been set aside.',
  } satisfies Record<Warning, string>,
};
