/** The shared words that the first screen needs, kept apart so that a browser can load the rest later. */
import { type Board, type Level, levelOf } from '../../engine/board.js';
import type { HouseRule } from '../../engine/rules.js';
import type { Summary, UnrankedReason } from '../../play/history/summary.js';
import type { Warning } from '../../play/warnings.js';
import { seconds } from '../numbers.js';

export function plural(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`;
}

const levels: Record<Level, string> = {
  beginner: 'Beginner',
  'beginner-8x8': 'Beginner 8×8',
  intermediate: 'Intermediate',
  expert: 'Expert',
  master: 'Master',
};

const reasons: Record<UnrankedReason, string> = {
  custom: 'custom board',
  'house-rules': 'house rules',
  graded: 'chosen logic',
  retried: 'retried board',
  chosen: 'chosen seed or layout',
  shared: 'shared board',
  daily: 'daily board',
  paused: 'paused',
  assisted: 'played with help',
  bot: 'played by the bot',
};

const time = (milliseconds: number): string => `${seconds(milliseconds)} s`;

export const first = {
  locale: 'en',
  levels,
  boardName: (board: Board): string => {
    const level = levelOf(board);
    return level ? levels[level] : `${board.width}×${board.height}/${board.mines}`;
  },
  boardSize: ({ width, height, mines }: Board): string => `${width}×${height}, ${plural(mines, 'mine')}`,
  dealing: 'Looking for a no-guess board',
  cannotDeal: 'No no-guess board was found for these settings.',
  ordinaryBoard: 'Play an ordinary board',
  cancel: 'Cancel',
  rules: {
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
  newGame: 'New game',
  retryFromHere: 'Retry from here',
  undo: 'Undo',
  hint: 'Hint',
  pause: 'Pause',
  paused: 'Paused',
  resume: 'Resume',
  menu: 'Menu',
  howToPlay: 'How to play',
  retryTip: 'Same board. The ring marks a safe start.',
  results: { won: 'You won!', lost: 'You hit a mine', 'gave-up': 'You gave up' } satisfies Record<
    Summary['result'],
    string
  >,
  time,
  figures: { time: 'Time', speed: '3BV/s', efficiency: 'Efficiency' },
  unranked: (why: readonly UnrankedReason[]): string =>
    `Not ranked: ${why.map((one) => reasons[one]).join(', ')}`,
  dailyStreak: (days: number): string => `${days}-day streak`,
  firstBest: 'New best time',
  newBest: (by: number): string => `New best, by ${time(by)}`,
  yourBest: (best: number): string => `Your best is ${time(best)}`,
  hallPlace: (place: number): string => `No. ${place} in the hall of fame`,
  yourName: 'Your name',
  nameTooLong: (most: number): string => `A name can have at most ${most} characters.`,
  warnings: {
    'not-saving': 'Not saving: storage is full or blocked. You can still play.',
    'newer-data': 'Some saved data is from a newer version of Demine, and was left untouched.',
    'unreadable-records': 'Your records could not be read.',
    'damaged-game': 'A saved game was damaged, and has been set aside.',
  } satisfies Record<Warning, string>,
};
