import { count, first } from './first.js';

export const web = {
  ...first,
  title: 'Demine · Minesweeper',
  close: 'Close',
  dismiss: 'Dismiss',
  changeLevel: (name: string): string => `${name}: change level`,
  elapsed: (seconds: number): string => `Time: ${count(seconds, 'second')}`,
  minesLeftNow: (mines: number): string => `Mines left: ${mines}`,

  minefield: 'Minefield',
  cell: (row: number, column: number, state: string, note: string): string =>
    `Row ${row}, column ${column}, ${state}${note && `, ${note}`}`,
  clue: (mines: number): string => (mines === 0 ? 'empty' : `${count(mines, 'mine')} nearby`),
  states: {
    covered: 'covered',
    flag: 'flagged',
    question: 'question mark',
    exploded: 'exploded mine',
    mine: 'mine',
    wrongFlag: 'wrong flag',
    start: 'covered, safe start',
    seenMine: 'covered, known mine',
  },
  keyGuide: (open: string, mark: string): string => `${open} opens a cell, ${mark} flags it.`,
  opened: (cells: number, state: string): string =>
    cells === 1 ? `Opened: ${state}.` : `Opened ${cells} cells.`,
  marked: (state: string, mines: number): string => `Now ${state}. Mines left: ${mines}.`,
  unchanged: 'Nothing changed.',

  mouseTip: 'Open every cell that is not a mine.\nClick to open, right-click to flag.',
  touchTip: 'Tap safe cells. Hold to flag mines.',
  pinchTip: 'Hold to flag. Pinch to zoom.',
  rulesInForce: (names: string[]): string => `House rules: ${names.join(', ')}`,
  tapAction: 'What a tap does',
  open: 'Open',
  flag: 'Flag',
  takenOver: 'This game is now in another tab.',
  continueHere: 'Continue here',
  shortRetry: 'Retry',
  shortShowBoard: 'Show board',
  save: 'Save',
  decline: 'No thanks',
  loadFailed: 'That could not be loaded. Check the connection and reload: your game is saved.',
  restart: 'Restart',
  space: 'Space',
};
