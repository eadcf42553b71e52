/** The Progress screen: the bests, the charts, the history, and backups. */
import { plural } from '../plural.js';

import { progressHeadings } from '../progress-headings.js';

export const progress = {
  ...progressHeadings,
  history: 'History',
  headings: { name: 'Name', date: 'Date', result: 'Result' },
  noGames: 'No games on this board in this mode yet.',
  playedElsewhere: 'You have played:',
  goPlay: 'Play a game',
  noBestYet: 'None yet',
  dateUnknown: 'No date',
  onlyLevelsRank: 'Only the named levels have a top ten.',
  charts: {
    aboutThreeBV: '3BV is the fewest left clicks that clear a board.',
    noWins: 'Your times are drawn here from your first win without help.',
    notLoaded: 'The chart could not be loaded.',
    axes: { date: 'Seconds, by date', number: 'Seconds, win by win', threeBV: 'Seconds, by 3BV' },
    win: 'Win',
    imported: 'Imported',
    best: 'Best time',
    fastestForThreeBV: 'Fastest for its 3BV',
    offScale: 'Off the scale',
    undated: (wins: number): string => `Left out: ${plural(wins, 'win')} without a date.`,
    keys: 'The arrow keys choose a game, Page Up and Page Down choose a best, and Enter opens the replay.',
    previous: 'Previous game',
    next: 'Next game',
  },
  filters: {
    title: 'Filters',
    won: 'Won',
    noFlags: 'No flags',
    hideQuickRestarts: 'Hide quick restarts',
    quickRestart: (seconds: number): string => `Games that you lost or gave up within ${seconds} seconds`,
    program: 'Program',
    allPrograms: 'All programs',
    from: 'From',
    to: 'To',
    clear: 'Clear filters',
  },
  gamesOf: (matching: number, all: number): string => `${matching} of ${plural(all, 'game')}`,
  saveCsv: 'Save as CSV',
  deleting: {
    action: 'Delete',
    row: (time: string): string => `Delete the game of ${time}`,
    question: 'Delete this game?',
    warning: 'Its replay goes too, and it no longer counts for your bests. This cannot be undone.',
    failed: 'The game could not be deleted.',
  },
  showMore: 'Show more',

  backupReminder: (games: number): string =>
    `This browser may clear its storage, and ${plural(games, 'game')} ${games === 1 ? 'is' : 'are'} in no backup.`,
  backUpNow: 'Back up now',
  exportFailed: 'Nothing was exported: the records could not be read.',
};
