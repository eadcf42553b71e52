/** The output of `demine inspect`. */
import { plural } from '../plural.js';

export const inspect = {
  labels: {
    file: 'File',
    format: 'Format',
    kind: 'Holds',
    player: 'Player',
    date: 'Date',
    board: 'Board',
    result: 'Result',
    openCells: 'Open cells',
  },
  kinds: { board: 'Layout', position: 'Position' },
  results: { won: 'Won', lost: 'Lost', 'gave-up': 'Gave up', unfinished: 'Unfinished' },
  progress: (file: number, files: number): string => `Reading file ${file} of ${files}`,
  passedOver: (files: number, first: string): string =>
    `Passed over ${plural(files, 'file')} with no replay or board${files > 1 ? ', such as' : ':'} ${first}`,
  nothingIn: (folder: string): string => `There is no replay or board in ${folder}.`,
  done: (read: number, failed: number): string =>
    `Read ${plural(read, 'file')}.${failed ? ` Could not read ${failed}.` : ''}`,
};
