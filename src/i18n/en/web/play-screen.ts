/** The web game's first screen: its buttons and tips, and what a screen reader says about the board. */
import { play } from '../play.js';
import { plural } from '../plural.js';

export const playScreen = {
  ...play,
  title: 'Demine · Minesweeper',
  navigation: 'Screens',
  screens: {
    play: 'Play',
    learn: 'Learn',
    progress: 'Progress',
    analyse: 'Analyse',
    compete: 'Compete',
    settings: 'Settings',
  },
  changeLevel: (board: string, mode: string): string => `${board}, ${mode}: change level`,
  elapsed: (seconds: number): string => `Time: ${plural(seconds, 'second')}`,
  minesLeftNow: (mines: number): string => `Mines left: ${mines}`,
  restart: 'Restart',
  pause: 'Pause',
  resume: 'Resume',
  menu: 'Menu',
  tapAction: 'What a tap does',
  open: 'Open',
  flag: 'Flag',
  ordinaryBoard: 'Play an ordinary board',
  takenOver: 'This game is now in another tab.',
  continueHere: 'Continue here',
  cancel: 'Cancel',
  close: 'Close',
  dismiss: 'Dismiss',
  loadFailed: 'That could not be loaded. Check the connection and reload: your game is saved.',

  mouseTip: 'Open every cell that is not a mine.\nClick to open, right-click to flag.',
  touchTip: 'Tap safe cells. Hold to flag mines.',
  pinchTip: 'Hold to flag. Pinch to zoom.',
  startTip: 'Begin at the ring: it is safe.',
  retryTip: 'Same board. The ring marks a safe start.',
  dailyTip: 'The daily board. Begin at the ring: it is safe.',
  rulesInForce: (names: string[]): string => `House rules: ${names.join(', ')}`,

  minefield: 'Minefield',
  cell: (row: number, column: number, state: string, note: string): string =>
    `Row ${row}, column ${column}, ${state}${note && `, ${note}`}`,
  clue: (mines: number): string => (mines === 0 ? 'empty' : `${plural(mines, 'mine')} nearby`),
  cellStates: {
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
  spaceKey: 'Space',
  opened: (cells: number, state: string): string =>
    cells === 1 ? `Opened: ${state}.` : `Opened ${cells} cells.`,
  marked: (state: string, mines: number): string => `Now ${state}. Mines left: ${mines}.`,
  unchanged: 'Nothing changed.',
};
