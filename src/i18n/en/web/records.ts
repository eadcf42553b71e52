/** The Records tab: the history and its chart, backups, and the player's account in a shared hall of fame. */
import { plural } from '../plural.js';

export const recordsTab = {
  history: 'History',
  headings: { name: 'Name', date: 'Date', result: 'Result' },
  noGames: 'No games on this board in this mode yet.',
  chartTitle: 'Winning times, in seconds',
  chartLabel: (wins: number): string => `Chart of the times of ${plural(wins, 'win')}, in the order played`,
  showMore: 'Show more',

  backup: 'Back up or move',
  backupNote: 'Records stay in this browser. One file holds them all; importing it twice adds nothing.',
  export: 'Export',
  import: 'Import',
  backupReminder: (games: number): string =>
    `This browser may clear its storage, and ${plural(games, 'game')} ${games === 1 ? 'is' : 'are'} in no backup.`,
  backUpNow: 'Back up now',
  exportFailed: 'Nothing was exported: the records could not be read.',
  transferFailed: 'That did not finish: the file could not be read, or storage is full or blocked.',

  account: {
    invitation: 'Choose a name, and your ranked wins count on this server, where anyone can watch them.',
    haveKey: 'I have a key',
    keyTip: 'Paste the key from your other device.',
    chooseName: 'Choose a name instead',
    key: 'Key',
    join: 'Join',
    period: 'Period',
    previous: 'Previous page',
    next: 'Next page',
    actions: { key: 'Show key', signOut: 'Sign out', leave: 'Delete' },
    warnings: {
      signOut:
        'This device forgets your name and its key, and takes a copied key off the clipboard. Unless the key is kept somewhere else, the name can never be used or deleted again.',
      leave: 'The name and all its games leave the server for good.',
    },
    clearRecords: 'Also delete the games on this device',
    clearRecordsNote:
      'The history, best times and unfinished games. An export keeps all but the unfinished ones.',
    notCleared: 'The games on this device could not be deleted.',
    awaitsName:
      'This device has a key that the server does not know. If the host restores its name, you are signed in again.',
    confirm: { signOut: 'Forget the key', leave: 'Delete my name and games' },
  },
};
