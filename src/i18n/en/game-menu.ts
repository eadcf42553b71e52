/** The words that every front end shares. */
import type { Board } from '../../engine/board.js';
import type { Logic, Mode } from '../../engine/rules.js';
import type { ExportReport } from '../../play/history/export.js';
import type { ImportReport } from '../../play/history/import.js';
import type { Limit } from '../../play/settings/custom-board.js';
import type { Chording } from '../../replay/recording.js';
import { first, plural } from './play.js';

export const game = {
  ...first,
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
  houseRules: 'House rules',
  spreadLimit: 'Most mines in a 3×3 block',
  tooDense: (board: Board, spread: number, most: number): string =>
    `With at most ${plural(spread, 'mine')} in a block, ${board.width}×${board.height} takes up to ` +
    `${plural(most, 'mine')}, not ${board.mines}.`,

  custom: 'Custom',
  fields: { rows: 'Rows', columns: 'Columns', mines: 'Mines' },
  allowedRange: ({ least, most, percent, spread }: Limit): string =>
    (percent ? `From ${least}% to ${most}%` : `A whole number from ${least} to ${most}`) +
    (spread ? ` with Spread at ${spread}` : ''),

  retry: 'Retry this board',
  giveUp: 'Give up',
  savedGames: 'Saved games',
  notStarted: 'not begun',
  hideMines: 'Keep the mines hidden after a loss',
  minesLeft: 'Mines left',
  settings: 'Settings',
  questionMarks: 'Question marks',
  sound: 'Sound',
  language: 'Language',
  nextGameNote: 'Changes to the mode and house rules apply to the next game.',
  rulesNote: 'Games with a house rule are kept, but not ranked.',
  rulesOn: (number: number): string => (number === 0 ? 'Off' : `${number} on`),
  readyPicks: 'Ready picks',
  reset: 'Reset',
  play: 'Play',
  history: 'History',
  controls: 'Controls',
  chording: 'Chord with',
  chordings: {
    left: 'Left click',
    double: 'Double click',
    right: 'Right click',
    buttons: 'Both buttons only',
  } satisfies Record<Chording, string>,

  shortResults: { won: 'Won', lost: 'Lost', 'gave-up': 'Gave up' },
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
    wonWithHelp: 'Wins with help',
  },
  headings: { name: 'Name', date: 'Date', result: 'Result' },
  damagedRecords: (number: number): string => `Left out: ${plural(number, 'damaged record')}.`,
  newerRecords: (number: number): string =>
    `Left untouched: ${plural(number, 'record')} from a newer version of Demine.`,
  exported: ({ exported, damaged, newer, unreadable }: ExportReport): string =>
    `Exported ${plural(exported, 'game')}.` +
    (damaged ? ` Left out ${plural(damaged, 'damaged game')}.` : '') +
    (newer ? ` Left out ${plural(newer, 'game')} from a newer version of Demine.` : '') +
    (unreadable ? ' The stored games could not be read, and are not in the file.' : ''),
  imported: ({ added, known, repaired, newer, damaged, firstDamagedLine }: ImportReport): string =>
    `Added ${plural(added, 'game')}.` +
    (repaired ? ` Repaired ${plural(repaired, 'damaged game')}.` : '') +
    (known ? ` ${known} ${known === 1 ? 'was' : 'were'} here already.` : '') +
    (newer ? ` Skipped ${plural(newer, 'game')} from a newer version of Demine.` : '') +
    (damaged ? ` Skipped ${plural(damaged, 'damaged line')}, the first at line ${firstDamagedLine}.` : ''),
  fileCutShort: (missing: number): string =>
    `The file is cut short: ${missing} of its games ${missing === 1 ? 'is' : 'are'} missing.`,
  importErrors: {
    tooDamaged: (lines: number): string =>
      `Stopped after ${lines} lines that hold no readable game. The games before them were added.`,
    unknown: 'This is not a history file exported from Demine.',
    newer: 'This file is from a newer version of Demine. Update to import it.',
  },
};
