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
  inputs: { standardInput: 'standard input', theLink: 'the link' },
  kinds: { board: 'Layout', position: 'Position' },
  results: { won: 'Won', lost: 'Lost', 'gave-up': 'Gave up', unfinished: 'Unfinished' },
  progress: (file: number, files: number): string => `Reading file ${file} of ${files}`,
  passedOver: (files: number, first: string): string =>
    `Passed over ${plural(files, 'file')} with no replay or board${files > 1 ? ', such as' : ':'} ${first}`,
  done: (read: number, failed: number): string =>
    `Read ${plural(read, 'file')}.${failed ? ` Could not read ${failed}.` : ''}`,
};
