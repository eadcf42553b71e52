/** Importing and exporting on the Progress screen. */
import { plural } from '../plural.js';

const IMPORT_AGAIN = 'import the same files again to add the rest.';

export const transfer = {
  title: 'Import and export',
  export: 'Export',
  import: 'Import',
  pickFiles: 'Files',
  pickFilesNote: 'Replays, zip files or a Demine export',
  pickFolder: 'A folder',
  pickFolderNote: 'With all the folders in it',
  dropNote: 'You can also drop them anywhere on the page. They never leave this device.',

  steps: {
    listing: 'Looking for files',
    scanning: 'Reading the files',
    choosing: 'Which of these names are yours?',
    waiting: 'Waiting for an import in another tab',
    storing: 'Adding your games',
    stopping: 'Stopping',
    exporting: 'Exporting your games',
    removing: 'Removing the import',
  },
  files: (files: number): string => plural(files, 'file'),
  goesOn: 'This goes on while you play.',
  cancel: 'Cancel',
  busy: 'Those files were not read. Choose them again when this has ended.',

  choosingNote: 'Only the games under the ticked names are added. Nothing is stored until you confirm.',
  withHistory: (games: number): string => `Also included: ${plural(games, 'game')} exported from Demine.`,
  noName: 'No name',
  spellings: (spellings: number): string => plural(spellings, 'spelling'),
  allNames: (names: number): string => `All ${names} names`,
  moreNames: 'Show more names',
  confirm: (games: number): string => `Import ${plural(games, 'game')}`,

  endings: {
    cancelled: 'The import was cancelled, and nothing was added.',
    reloaded: 'The page was reloaded before the import began, so nothing was added. Choose the files again.',
    interrupted: `An import did not finish. Any games that it added are kept: ${IMPORT_AGAIN}`,
    noFiles: 'There are no files in that folder.',
    noStorage: 'Nothing was imported, as this browser does not let Demine store games.',
    notRead: 'Nothing was imported, as the files could not be read. Try again.',
    storageFull: `Storage is full. Any games that were added are kept. Free some space, and ${IMPORT_AGAIN}`,
    notStored: `The import stopped, as storage failed. Any games that it added are kept: ${IMPORT_AGAIN}`,
    notRemoved: 'The import could not be removed. Try again.',
  },
  needsAnswer: 'The import is waiting for you in Progress.',
  hasEnded: 'The import has ended. Its report is in Progress.',

  imports: 'Imports',
  remove: 'Remove',
  removeLabel: (date: string): string => `Remove the import of ${date}`,
  removeQuestion: (games: number): string =>
    `Delete the ${plural(games, 'game')} that this import added? Your other games and your files stay as they are.`,
  confirmRemoval: (games: number): string => `Delete ${plural(games, 'game')}`,
  removed: (games: number): string => `Deleted ${plural(games, 'game')}.`,
  backupNote:
    'Your games are kept in this browser. Export saves all of them in one file. Import adds the games of such a file, and replays from other programs.',

  addReplay: 'Add to my games',
  replayAdded: 'In your games',
  replayNotAdded: 'The game could not be stored.',
};
