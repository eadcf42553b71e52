/** The analysis board, and the pictures and texts that are read onto it. */
import type { Edge } from '../../../engine/region.js';

const cells = (count: number): string => (count === 1 ? '1 cell' : `${count} cells`);
const nameOfSign = (sign: string): string => (sign === 'space' ? 'A blank' : `“${sign}”`);

export const analysis = {
  brush: 'Paint with',
  tip: 'Paste, drop or open a screenshot or a grid from any Minesweeper, or paint numbers on the board. You get the odds and the best move.',
  current: 'This game',
  currentUnranks: 'Advice on a running game counts as help, so the game is not ranked.',
  clear: 'Clear',
  redo: 'Redo',
  lastGame: 'Last game',
  reviewLastGame: 'Review the last game',
  noLastGame: 'Finish a game first, and then you can review it here.',
  text: 'As text',
  textHelp: '0 to 8 is a number, F a flag, and H or a dot a covered cell.',
  unreadable: (cause: string): string => `That is not a position. ${cause}`,
  copyLink: 'Copy a link',
  copyText: 'Copy as text',
  noTotal: 'No mine total, so no odds.',
  assumedTotal: (mines: number): string => `Assuming ${mines} mines.`,
  leaveUnknown: 'Leave unknown',
  search: { start: 'Solve exactly', running: 'Searching every layout', cancel: 'Cancel' },
  edges: {
    name: 'Cut edges',
    about:
      'If this is only a part of the board, mark where the board goes on. Numbers there also count cells that you cannot see.',
    sides: { top: 'Top', right: 'Right', bottom: 'Bottom', left: 'Left' } satisfies Record<Edge, string>,
    offer: 'Part of a larger board?',
    areCut: 'The board goes on where it is hatched, so no odds.',
    change: 'Change',
  },
  zero: {
    question: 'Which sign is an open cell with no mines around it?',
    choice: (sign: string): string => (sign === '0' ? 'None' : nameOfSign(sign)),
    assumed: (sign: string): string =>
      sign === '0' ? 'No sign is read as an open zero.' : `${nameOfSign(sign)} is read as an open zero.`,
  },
  picture: {
    name: 'Your picture',
    reading: 'Reading the picture…',
    check: 'Paint a cell to correct it.',
    doubts: (count: number): string => `${cells(count)} in dashes may be misread. Paint to correct.`,
    doubtful: 'may be misread',
    areRight: 'Looks right',
    corrected: (count: number): string => `Also changed ${cells(count)} with the same look.`,
    onlyOne: 'Only this cell',
    adjust: 'Crop or set the size',
    howToAdjust: 'Drag the corners to the board’s own. Leave the rows and columns empty to have them found.',
    corners: ['Top left corner', 'Bottom right corner'],
    found: 'Auto',
    bothOrNeither: 'Give both the rows and the columns, or neither.',
    read: 'Read again',
  },
};
