import type { KeyAction } from '../../play/keys.js';
import type { Settings } from '../../play/settings.js';
import { count, game } from './game.js';

export const web = {
  ...game,
  title: 'Demine · Minesweeper',
  close: 'Close',
  dismiss: 'Dismiss',
  changeLevel: (name: string): string => `${name}: change level`,
  elapsed: (seconds: number): string => `Time: ${count(seconds, 'second')}`,
  minesLeftNow: (mines: number): string => `Mines left: ${mines}`,

  minefield: 'Minefield',
  cell: (row: number, column: number, state: string): string => `Row ${row}, column ${column}, ${state}`,
  clue: (mines: number): string => (mines === 0 ? 'empty' : `${count(mines, 'mine')} nearby`),
  states: {
    covered: 'covered',
    flag: 'flagged',
    question: 'question mark',
    exploded: 'exploded mine',
    mine: 'mine',
    wrongFlag: 'wrong flag',
    start: 'covered, safe start',
  },
  keyGuide: (open: string, mark: string): string => `${open} opens a cell, ${mark} flags it.`,
  opened: (cells: number, state: string): string =>
    cells === 1 ? `Opened: ${state}.` : `Opened ${cells} cells.`,
  marked: (state: string, mines: number): string => `Now ${state}. Mines left: ${mines}.`,
  unchanged: 'Nothing changed.',

  mouseTip: 'Open every cell that is not a mine.\nClick to open, right-click to flag.',
  touchTip: 'Avoid the mines. Hold to flag.',
  tapAction: 'What a tap does',
  open: 'Open',
  flag: 'Flag',
  takenOver: 'This game went on in another tab.',
  continueHere: 'Continue here',
  shortRetry: 'Retry',
  shortShowBoard: 'Show board',
  save: 'Save',
  decline: 'No thanks',
  menuFailed: 'The menu could not be loaded. Check the connection and reload: your game is saved.',

  tabs: { game: 'Game', records: 'Records', settings: 'Settings', help: 'Help', about: 'About' },
  restart: 'Restart',
  minesAs: 'Mines as',
  asCount: 'Count',
  asPercent: 'Percent',

  look: 'Look and sound',
  theme: 'Theme',
  themes: {
    system: 'Follow the system',
    light: 'Light',
    dark: 'Dark',
    classic: 'Classic',
    contrast: 'High contrast',
  } satisfies Record<Settings['theme'], string>,
  browserLanguage: 'Follow the browser',
  cellSize: 'Cell size, at most',
  dimFinished: 'Dim finished numbers',
  holdTime: 'Touch and hold for',
  milliseconds: (number: number): string => `${number} ms`,
  keys: 'Keys',
  keyActions: {
    up: 'Up',
    down: 'Down',
    left: 'Left',
    right: 'Right',
    open: 'Open',
    mark: 'Flag',
    chord: 'Chord',
    restart: 'New game',
    pause: 'Pause',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
  } satisfies Record<KeyAction, string>,
  space: 'Space',
  pressKey: 'Press a key, or Esc',
  resetKeys: 'Reset the keys',

  noGames: 'No games on this board in this mode yet.',
  times: 'Winning times',
  chart: (wins: number): string => `Chart of the times of ${count(wins, 'win')}, in the order played`,
  showMore: 'Show more',
  backup: 'Back up or move',
  backupNote: 'Records stay in this browser. One file holds them all; importing it twice adds nothing.',
  export: 'Export',
  import: 'Import',
  working: 'Working…',
  transferFailed: 'That did not finish: the file could not be read, or storage is full or blocked.',

  lessons: {
    open: {
      title: 'Open every safe cell',
      text: 'Mines hide under some of the cells. Open all the others to win. The first one is always safe.',
    },
    count: {
      title: 'Numbers count mines',
      text: 'A number says how many of the eight cells around it hold a mine. The outlined 1 touches only one covered cell, so that is the mine.',
    },
    flag: {
      title: 'Flag what you know',
      text: 'A flag marks a mine and keeps you from opening it. The outlined 1 already has its mine, so its other neighbours are safe.',
    },
    chord: {
      title: 'Chord to go faster',
      text: 'Click or tap a number that has all its flags, and its other neighbours open at once. If a flag was wrong, you hit a mine.',
    },
  },
  devices: { mouse: 'Mouse', touch: 'Touch', keyboard: 'Keyboard' },
  mouseHelp:
    'Left click opens and right click flags. Both buttons, or the middle one, chord. Scroll to pan, and hold Ctrl to zoom.',
  touchHelp: 'Tap to open and hold to flag; the switch swaps the two. Drag to pan, and pinch to zoom.',
  keyboardHelp: (open: string, mark: string, restart: string): string =>
    `Arrows move, ${open} opens, ${mark} flags and ${restart} starts again. Every key can be changed in Settings.`,
  glossary: 'Figures',
  threeBVHelp: '3BV is the fewest clicks that clear a board without flags, so 3BV/s is your speed.',
  efficiencyHelp: 'Efficiency is 3BV divided by your clicks. Good chording takes it over 100%.',

  tagline: 'The whole classic game of Minesweeper.',
  version: (version: string): string => `Version ${version}`,
  privacy: 'No ads, no account, no tracking. Your games and records never leave this device.',
  install: 'Install it from your browser’s menu, and it works offline.',
  licence:
    'Free software under the MIT licence. Built with Preact, Valibot, pure-rand, idb, uPlot and Workbox.',
  licences: 'Their licences',
};
