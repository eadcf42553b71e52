/** The web game's words beyond its first screen. They load with the parts that use them. */
import type { KeyAction } from '../../../play/settings/keys.js';
import type { Settings } from '../../../play/settings/settings.js';
import { coach } from '../coach.js';
import { daily } from '../daily.js';
import { game } from '../game-menu.js';
import { plural } from '../play.js';
import { review } from '../review.js';
import { hall } from '../shared-hall.js';
import { web } from './play-screen.js';

export const menu = {
  ...game,
  ...web,
  coach,
  review,
  hall,
  daily,
  tabs: {
    game: 'Game',
    coach: 'Coach',
    records: 'Records',
    settings: 'Settings',
    help: 'Help',
    about: 'About',
  },
  minesAs: 'Mines as',
  asCount: 'Count',
  asPercent: 'Percent',

  lookAndSound: 'Look and sound',
  theme: 'Theme',
  themes: {
    system: 'Same as system',
    light: 'Light',
    dark: 'Dark',
    classic: 'Classic grey',
    contrast: 'High contrast',
  } satisfies Record<Settings['theme'], string>,
  browserLanguage: 'Same as browser',
  cellSize: 'Largest cell size',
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
    hint: 'Hint',
    odds: 'Odds',
    undo: 'Undo',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
  } satisfies Record<KeyAction, string>,
  pressKey: 'Press a key, or Esc',
  resetKeys: 'Reset the keys',

  inThisGame: 'In this game',
  unrankedNote: 'A game in which you use any of these is kept, but not ranked.',
  hintAbout: 'Each press gives more: the numbers, the reason, the move.',
  oddsAbout: 'Shows every cell’s chance of a mine.',
  botAbout: 'It takes over this game. Pause it, or step through.',
  practice: 'Practice',
  hide: 'Hide',
  cellList: (label: string, places: [row: number, column: number][]): string =>
    `${label}: ${places.map(([row, column]) => `row ${row}, column ${column}`).join('; ')}.`,
  analysis: {
    name: 'Analysis board',
    about: 'Paint, paste or drop any position, and see its odds, the best move and the proof.',
    brush: 'Paint with',
    tip: 'Paint on the board, or paste or drop a position.',
    current: 'This game',
    clear: 'Clear',
    text: 'As text',
    textHelp: '0 to 8 is a number, F a flag, and H or a dot a covered cell.',
    unreadable: (cause: string): string => `That is not a position. ${cause}`,
    tooLarge: (megabytes: number): string => `A position can be at most ${megabytes} MB.`,
  },
  quizQuestion: 'Is the marked cell a mine, or safe?',
  boardSide: 'Size',

  copy: 'Copy',
  copied: 'Copied.',
  tryAgain: 'Try again',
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
  replay: {
    files: 'Replays and boards',
    filesNote:
      'Drop a file anywhere on the page: AVF, RMV, MVF, EVF, RAWVF, MBF, a Tatham ID or a .mine position.',
    open: 'Open a file',
    watch: 'Watch',
    play: 'Play',
    previous: 'Previous move',
    next: 'Next move',
    speed: 'Speed',
    pace: (most: string): string => `Pace, up to ${most} 3BV/s`,
    tip: 'Pick a mark, or step through the moves, to see why.',
    statistics: 'Statistics',
    allFigures: 'All figures',
    fewerFigures: 'Fewer figures',
    playFromHere: 'Play from here',
    playBoard: 'Play this board',
    keepsGame: 'Your running game is paused, and kept in the menu under Saved games.',
    share: 'Share',
    replayLink: 'Link to replay',
    boardLink: 'Link to board',
    withName: 'Replay links and files show the name',
    link: 'Link',
    linkNote: 'The link holds it all, and no server keeps a copy.',
    saveAs: 'Save as',
    saved: 'Saved.',
    theLink: 'the link',
    theRecord: 'this game',
    unreadable: 'It could not be read.',
    cannotOpen: (name: string, cause: string): string => `Cannot open ${name}. ${cause}`,
  },

  noGames: 'No games on this board in this mode yet.',
  chartTitle: 'Winning times, in seconds',
  chartLabel: (wins: number): string => `Chart of the times of ${plural(wins, 'win')}, in the order played`,
  showMore: 'Show more',
  backup: 'Back up or move',
  backupNote: 'Records stay in this browser. One file holds them all; importing it twice adds nothing.',
  export: 'Export',
  import: 'Import',
  working: 'Working…',
  backupReminder: (games: number): string =>
    `This browser may clear its storage, and ${plural(games, 'game')} ${games === 1 ? 'is' : 'are'} in no backup.`,
  backUpNow: 'Back up now',
  exportFailed: 'Nothing was exported: the records could not be read.',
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
  keyboardHelp: (moves: string, open: string, mark: string, restart: string): string =>
    `${moves} move, ${open} opens, ${mark} flags and ${restart} starts again. Every key can be changed in Settings.`,
  glossary: 'Statistics',
  threeBVHelp: '3BV is the fewest clicks that clear a board without flags, so 3BV/s is your speed.',
  efficiencyHelp: 'Efficiency is 3BV divided by your clicks. Good chording takes it over 100%.',

  tagline: 'The whole classic game of Minesweeper.',
  version: (version: string): string => `Version ${version}`,
  privacy:
    'No ads, no account, no tracking. Your games stay on this device, unless you join a shared hall of fame.',
  install: 'Install it from your browser’s menu, and it works offline.',
  licence:
    'Free software under the MIT licence. Built with Preact, Valibot, pure-rand, idb, uPlot, fflate, noble-hashes and Workbox.',
  licences: 'Their licences',
};
