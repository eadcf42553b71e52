/** The Progress screen: the statistics, the history and its chart, and backups. */
import { plural } from '../plural.js';

export const progress = {
  statisticsTitle: 'Statistics',
  history: 'History',
  headings: { name: 'Name', date: 'Date', result: 'Result' },
  noGames: 'No games on this board in this mode yet.',
  playedElsewhere: 'You have played:',
  gameCount: (games: number): string => plural(games, 'game'),
  goPlay: 'Play a game',
  noWins: 'Your times are drawn here from your first win without help.',
  onlyLevelsRank: 'A custom board sets no best times.',
  chartTitle: 'Winning times, in seconds',
  chartLabel: (wins: number): string => `Chart of the times of ${plural(wins, 'win')}, in the order played`,
  showMore: 'Show more',

  backupNote:
    'Your games are kept in this browser. Export saves all of them in one file, and Import adds those of a file that you do not have yet.',
  export: 'Export',
  import: 'Import',
  backupReminder: (games: number): string =>
    `This browser may clear its storage, and ${plural(games, 'game')} ${games === 1 ? 'is' : 'are'} in no backup.`,
  backUpNow: 'Back up now',
  exportFailed: 'Nothing was exported: the records could not be read.',
  transferFailed: 'That did not finish: the file could not be read, or storage is full or blocked.',
};
