/** The words that every front end shares. */
import { type Board, type Level, levelOf } from '../../engine/board.js';
import type { HouseRule, Logic, Mode } from '../../engine/rules.js';
import type { ExportReport, ImportReport } from '../../play/archive.js';
import type { Limit } from '../../play/custom-board.js';
import type { Warning } from '../../play/player.js';
import type { Reason, Summary } from '../../play/summary.js';
import type { Chording } from '../../replay/recording.js';
import { seconds } from '../figures.js';

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`;
}

const levels: Record<Level, string> = {
  beginner: 'Beginner',
  'beginner-8x8': 'Beginner 8×8',
  intermediate: 'Intermediate',
  expert: 'Expert',
  master: 'Master',
};

const reasons: Record<Reason, string> = {
  custom: 'custom board',
  'house-rules': 'house rules',
  graded: 'chosen logic',
  retried: 'retried board',
  chosen: 'chosen seed or layout',
  paused: 'paused',
  assisted: 'played with help',
  bot: 'played by the bot',
};

const time = (milliseconds: number): string => `${seconds(milliseconds)} s`;

export const game = {
  locale: 'en',
  levels,
  boardName: (board: Board): string => {
    const level = levelOf(board);
    return level ? levels[level] : `${board.width}×${board.height}/${board.mines}`;
  },
  boardSize: ({ width, height, mines }: Board): string => `${width}×${height}, ${count(mines, 'mine')}`,
  level: 'Level',
  mode: 'Mode',
  modes: {
    'no-guess': { name: 'No-guess', about: 'Logic alone always clears the board.' },
    modern: { name: 'Modern', about: 'The first click opens an area.' },
    classic: { name: 'Classic', about: 'The first click is safe, but may be a number.' },
  } satisfies Record<Mode, object>,
  logic: 'Hardest logic needed',
  logics: {
    any: 'Any',
    single: 'One number at a time',
    pair: 'Two numbers together',
    deep: 'Three, or the mine count',
  } satisfies Record<Logic, string>,
  dealing: 'Looking for a no-guess board',
  cannotDeal: 'No no-guess board was found for these settings.',
  ordinaryBoard: 'Play an ordinary board',
  cancel: 'Cancel',
  houseRules: 'House rules',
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
  spreadLimit: 'Most mines in a 3×3 block',
  tooDense: (board: Board, spread: number, most: number): string =>
    `With at most ${count(spread, 'mine')} in a block, ${board.width}×${board.height} takes up to ` +
    `${count(most, 'mine')}, not ${board.mines}.`,

  custom: 'Custom',
  fields: { rows: 'Rows', columns: 'Columns', mines: 'Mines' },
  limit: ({ least, most, percent, spread }: Limit): string =>
    (percent ? `From ${least}% to ${most}%` : `A whole number from ${least} to ${most}`) +
    (spread ? ` with Spread at ${spread}` : ''),

  newGame: 'New game',
  retry: 'Retry this board',
  giveUp: 'Give up',
  retryFromHere: 'Retry from here',
  undo: 'Undo',
  hint: 'Hint',
  hideMines: 'Keep the mines hidden after a loss',
  showBoard: 'Show the board',
  pause: 'Pause',
  paused: 'Paused',
  resume: 'Resume',
  minesLeft: 'Mines left',
  settings: 'Settings',
  questionMarks: 'Question marks',
  sound: 'Sound',
  language: 'Language',
  menu: 'Menu',
  nextGame: 'Changes to the mode and house rules apply to the next game.',
  rulesNote: 'Games with a house rule are kept, but not ranked.',
  rulesOn: (number: number): string => (number === 0 ? 'Off' : `${number} on`),
  readyPicks: 'Ready picks',
  reset: 'Reset',
  play: 'Play',
  history: 'History',
  howToPlay: 'How to play',
  retryTip: 'Same board. The ring marks a safe start.',
  controls: 'Controls',
  chording: 'Chord with',
  chordings: {
    left: 'Left click',
    double: 'Double click',
    right: 'Right click',
    buttons: 'Both buttons only',
  } satisfies Record<Chording, string>,

  results: { won: 'You won!', lost: 'You hit a mine', 'gave-up': 'You gave up' } satisfies Record<
    Summary['result'],
    string
  >,
  shortResults: { won: 'Won', lost: 'Lost', 'gave-up': 'Gave up' },
  time,
  figures: { time: 'Time', speed: '3BV/s', efficiency: 'Efficiency' },
  unranked: (why: readonly Reason[]): string => `Not ranked: ${why.map((one) => reasons[one]).join(', ')}`,
  firstBest: 'New best time',
  newBest: (by: number): string => `New best, by ${time(by)}`,
  behindBest: (best: number): string => `Your best is ${time(best)}`,
  place: (place: number): string => `No. ${place} in the hall of fame`,
  yourName: 'Your name',
  nameTooLong: (most: number): string => `A name can have at most ${most} characters.`,
  anonymous: 'Anonymous',

  hallOfFame: 'Hall of fame',
  emptyHall: 'No best times here yet.',
  statistics: {
    played: 'Games',
    winRate: 'Win rate',
    streak: 'Streak',
    bestStreak: 'Best streak',
    speed: 'Mean 3BV/s',
    efficiency: 'Mean efficiency',
  },
  columns: { name: 'Name', date: 'Date', result: 'Result' },
  damagedRecords: (number: number): string => `Left out: ${count(number, 'damaged record')}.`,
  newerRecords: (number: number): string =>
    `Left untouched: ${count(number, 'record')} from a newer version of Demine.`,
  exported: ({ exported, skipped }: ExportReport): string =>
    `Exported ${count(exported, 'game')}.${skipped ? ` Left out ${count(skipped, 'unreadable record')}.` : ''}`,
  imported: ({ added, known, newer, damaged, firstDamagedLine }: ImportReport): string =>
    `Added ${count(added, 'game')}.` +
    (known ? ` ${known} ${known === 1 ? 'was' : 'were'} here already.` : '') +
    (newer ? ` Skipped ${count(newer, 'game')} from a newer version of Demine.` : '') +
    (damaged ? ` Skipped ${count(damaged, 'damaged line')}, the first at line ${firstDamagedLine}.` : ''),
  importErrors: {
    tooLarge: (megabytes: number): string => `A history file can be at most ${megabytes} MB.`,
    unknown: 'This is not a history file exported from Demine.',
    newer: 'This file is from a newer version of Demine. Update to import it.',
  },

  warnings: {
    'not-saving': 'Not saving: storage is full or blocked. You can still play.',
    'newer-data': 'Some saved data is from a newer version of Demine, and was left untouched.',
    'damaged-game': 'A saved game was damaged, and has been set aside.',
  } satisfies Record<Warning, string>,
};
