import type { Obstacle } from '../../../engine/game.js';
import { coach } from '../coach.js';
import { daily } from '../daily.js';
import { game } from '../game-menu.js';
import { hall } from '../shared-hall.js';

type Pair = [keys: string, meaning: string];
type Pairs = Pair[];

const REPAIR = 'To repair it, run demine records --export FILE, and then --import that file or a backup.';

export const terminal = {
  ...game,
  coach,
  hall,
  daily,
  server: {
    noName: 'You have no name on this server, so your games stay local. Join with --name.',
    hasName: (name: string): string =>
      `You are ${name} on this server, and another key would lose that name. Delete it first, or use another DEMINE_HOME.`,
    notYours: (name: string): string => `Your name on this server is ${name}. Give that to delete it.`,
    onlyLevels: 'A shared hall of fame ranks only the levels.',
  },
  retryTip: 'The o marks a safe start.',
  labelled: (label: string, value: string | number): string => `${label}: ${value}`,
  wholeSeconds: (seconds: number): string => `${seconds} s`,
  cellName: (row: number, column: number): string => `Row ${row}, column ${column}`,
  cellList: (rows: [row: number, columns: number[]][], more: number): string =>
    rows
      .map(([row, columns]) => `row ${row}, column${columns.length > 1 ? 's' : ''} ${columns.join(', ')}`)
      .join('; ') + (more ? `; and ${more} more` : ''),
  clueAt: (number: number, letter: string): string =>
    `the ${number || 'empty cell'}${letter && ` at ${letter}`}`,
  obstacles: {
    open: (place: string): string => `${place} is already open.`,
    flagged: (place: string): string => `${place} is flagged. Take the flag off to open it.`,
    'flag-limit': (): string => 'No flags are left: Flag limit is on.',
    covered: (place: string): string => `${place} is not open. Chord on a number.`,
    'flags-differ': (place: string): string => `${place} does not have as many flags as its number.`,
    'nothing-left': (place: string): string => `${place} has nothing left to open around it.`,
  } satisfies Record<Obstacle, (place: string) => string>,
  rulesHelp: [
    'Open every cell that is not a mine. A number counts the mines in the eight cells around it.',
    'To chord is to open the other neighbours of a number that has all its flags.',
  ],
  notBegun: 'The game has not begun.',
  noUndo: 'There is nothing to take back. Undo comes with the first mine that you hit.',
  riskElsewhere: (risk: string): string => `elsewhere ${risk}`,
  takenOver: 'This game is now in another terminal.',
  savedForLater: 'Your game is saved. Run demine to go on.',
  exit: 'Exit',
  help: 'Help',
  back: 'Back',
  on: 'On',
  off: 'Off',
  systemLanguage: 'Follow the locale',
  noRecords: 'No games yet.',
  share: {
    name: 'Exit and print a link',
    about: 'One link plays this board, and another shows the replay.',
    board: 'This board:',
    replay: 'The replay:',
    namedReplay: (name: string): string => `The replay, with the name ${name}:`,
    unrankedNote: 'A link holds the mines, so a game shared before its end is not ranked.',
    tooLarge: 'It is too long for a link.',
  },
  storeProblems: {
    readOnly: (path: string): string => `Not saving: ${path} is read-only.`,
    damaged: (path: string): string => `Not saving: ${path} is damaged, and was left untouched. ${REPAIR}`,
    newer: (path: string): string => `Not saving: ${path} is from a newer Demine, and was left untouched.`,
    other: (path: string, cause: string): string => `Not saving: ${path} cannot be opened (${cause}).`,
  },
  unreadableRecords: (path: string): string =>
    `The games in ${path} cannot be read: it is damaged. ${REPAIR}`,
  transfer: {
    wouldLose: (path: string): string =>
      `${path} is there already, and holds something that this export does not. Give another name, or --force to replace it.`,
    isDatabase: (path: string): string => `Cannot write ${path}: it is the database itself.`,
    outputClosed: 'The export is not complete: its output was closed.',
    nothingRescued: (path: string): string =>
      `No game in ${path} can be read, so nothing was exported. To repair it, --import a backup; to start afresh, move it away.`,
    rescued: (path: string): string =>
      `${path} is damaged, and the export holds every game that could be read. To repair it, --import the export or a backup.`,
    rebuilt: (path: string, kept: string): string =>
      `${path} was damaged, and has been rebuilt. The damaged file is kept as ${kept}.`,
    cannotRebuild: (path: string, cause: string): string =>
      `${path} is damaged, and cannot be rebuilt: ${cause}.`,
    inUse: 'another Demine has it open',
  },

  legends: {
    playing: [
      ['arrows', 'move'],
      ['space', 'open'],
      ['f', 'flag'],
      ['i', 'hint'],
      ['p', 'pause'],
      ['m', 'menu'],
      ['?', 'help'],
      ['q', 'quit'],
    ] as Pairs,
    won: [
      ['n', 'new game'],
      ['r', 'retry'],
      ['m', 'menu'],
      ['?', 'help'],
      ['q', 'quit'],
    ] as Pairs,
    lost: [
      ['n', 'new game'],
      ['r', 'retry'],
      ['v', 'show board'],
      ['m', 'menu'],
      ['?', 'help'],
      ['q', 'quit'],
    ] as Pairs,
    paused: [
      ['p', 'resume'],
      ['n', 'new game'],
      ['m', 'menu'],
      ['?', 'help'],
      ['q', 'quit'],
    ] as Pairs,
    more: ['i', 'more'] as Pair,
    back: [',', 'back'] as Pair,
    why: ['i', 'why?'] as Pair,
    undo: ['u', 'undo'] as Pair,
    retryFromHere: ['u', 'retry from here'] as Pair,
    hideOdds: ['o', 'hide odds'] as Pair,
    hint: [
      ['esc', 'done'],
      ['?', 'help'],
    ] as Pairs,
    move: [
      ['space', 'open'],
      ['f', 'flag'],
      ['esc', 'done'],
      ['?', 'help'],
    ] as Pairs,
    proof: [
      ['u', 'retry from here'],
      ['n', 'new game'],
      ['esc', 'done'],
      ['?', 'help'],
    ] as Pairs,
    bot: {
      running: [
        ['b', 'pause'],
        ['.', 'step'],
        ['esc', 'stop'],
        ['q', 'quit'],
      ] as Pairs,
      paused: [
        ['b', 'go on'],
        ['.', 'step'],
        ['esc', 'stop'],
        ['q', 'quit'],
      ] as Pairs,
    },
    quiz: [
      ['1', 'mine'],
      ['0', 'safe'],
      ['3 6 9', 'size'],
      ['q', 'exit'],
    ] as Pairs,
    quizOver: [
      ['3 6 9', 'size'],
      ['enter', 'continue'],
      ['q', 'exit'],
    ] as Pairs,
    dealing: [['esc', 'cancel']] as Pairs,
    failed: [
      ['enter', 'play an ordinary board'],
      ['esc', 'cancel'],
    ] as Pairs,
    naming: [
      ['enter', 'save'],
      ['esc', 'no thanks'],
    ] as Pairs,
    menu: [
      ['arrows', 'move'],
      ['enter', 'choose'],
      ['esc', 'back'],
    ] as Pairs,
    reading: [
      ['arrows', 'scroll'],
      ['esc', 'back'],
    ] as Pairs,
  },
  keyHelp: [
    ['arrows hjkl wasd', 'move (keypad: 2 up, 4 left, 6 right, 8 down)'],
    ['home end pgup pgdn', 'move far'],
    ['space enter 5', 'open; on a number, chord'],
    ['f 0', 'flag'],
    ['c', 'chord'],
    ['mouse', 'left opens, right flags; both or the middle chord'],
    ['i , esc', 'hint, or why you lost: more, back, put it away'],
    ['o', 'the odds of every cell'],
    ['b . esc', 'the bot: play or pause, step, stop'],
    ['u', 'after a loss, retry from here; from then on, undo'],
    ['p', 'pause'],
    ['n r g', 'new game, retry this board, give up'],
    ['v', 'after a loss, show the whole board'],
    ['m esc', 'menu'],
    ['q', 'quit; a running game is saved'],
  ] as Pairs,
  confirmEndGame: (key: string): string => `That ends this game. Press ${key} again to go ahead.`,
  minesHint: 'A count, or a percentage such as 15%',
  tooSmall: 'Enlarge the window',

  choose: 'Choose',
  chooseFrom: (count: number): string => `Type a number from 1 to ${count}.`,
  chooseLevel: (name: string): string => `Level, or a board such as 20x10/25 [${name}]`,
  badBoard: (count: number): string =>
    `Type a number from 1 to ${count}, or COLUMNSxROWS/MINES with sides up to 1000 and fewer mines than cells.`,
  resumed: 'Resuming your saved game. Type new to start another.',
  noSavedGames: 'No other game is saved.',
  chooseSaved: 'Which game? (Enter stays with this one)',
  typedTip: 'Type 3 5 to open row 3, column 5, and f 3 5 to flag it. Or type hint, or help.',
  commandHelp: [
    ['3 5', 'open row 3, column 5'],
    ['f 3 5', 'flag it, or take the mark off'],
    ['c 3 5', 'chord on it'],
    ['hint', 'get a hint; each one gives more'],
    ['odds', 'print the chance of a mine in every cell'],
    ['bot', 'let the bot play, until you press Enter'],
    ['step', 'let the bot make one move'],
    ['why', 'after a loss, see the proof'],
    ['undo', 'after a loss, retry from here; from then on, take back a move'],
    ['show', 'print the board again'],
    ['new', 'start a new game'],
    ['saved', 'go on with another saved game; this one is kept'],
    ['retry', 'start this board again'],
    ['give up', 'end the game and see the mines'],
    ['share', 'print the game as a link; before its end, that is a hint'],
    ['quit', 'leave'],
  ] as Pairs,
  notAMove: (text: string): string =>
    `"${text}" is not a move. Type a row and a column, such as 3 5, or help.`,
  outOfRange: (rows: number, columns: number): string =>
    `That is off the board: rows go from 1 to ${rows}, and columns from 1 to ${columns}.`,
  askOrdinary: 'Play an ordinary board instead? (y/n)',
  moreHint: (page: string): string => `(${page}) Type hint for more.`,
  askWhy: 'Type why for the proof.',
  moreWhy: (page: string): string => `(${page}) Type why for more.`,
  whyNeedsLoss: 'Type why after a loss. For help now, type hint.',
  nothingToExplain: 'No mine was hit, so there is nothing to explain.',
  oddsLegend: (approximate: boolean): string =>
    `S is proven safe, * a proven mine, and a percentage the ${approximate ? 'approximate ' : ''}chance of a mine.`,
  botMoves: {
    open: (place: string): string => `The bot opens ${place.toLowerCase()}.`,
    flag: (place: string): string => `The bot flags ${place.toLowerCase()}.`,
    unflag: (place: string): string => `The bot takes the flag off ${place.toLowerCase()}.`,
  },
  stopBot: 'Press Enter to stop the bot.',
  botStopped: 'The bot has stopped. Type bot or step, or play on yourself.',
  quiz: {
    size: 'Size: 3x3, 6x6 or 9x9 [6x6]',
    sizeHelp: 'Type 3, 6 or 9.',
    answers: '(1 mine, 0 safe)',
    answerHelp: 'Type 1 if A is a mine, 0 if it is safe, or quit.',
    again: 'Continue? (y/n)',
    againHelp: 'Type y for another round, or n to exit.',
  },
  solve: {
    proof: (page: number, pages: number): string =>
      pages === 1 ? 'Proof:' : `Proof, step ${page} of ${pages}:`,
    legend: (safe: number, mines: number): string =>
      `S is proven safe (${safe}), * a proven mine (${mines}), and a percentage the chance of a mine.`,
    estimated: 'The position is too tangled to count, so the percentages are estimates. The proofs hold.',
    wrongFlag: (place: string): string => `${place} has a flag, but is safe.`,
    cleared: 'Every safe cell is open.',
    safeMove: (place: string): string => `Best move: ${place.toLowerCase()}, which is safe.`,
    guess: (place: string, risk: string): string =>
      `Best move: ${place.toLowerCase()}, a guess with a ${risk} chance of a mine.`,
    wins: (chance: string): string => `Perfect play from here wins ${chance} of the time.`,
  },
  askName: 'Your name for the hall of fame (Enter declines)',
  playAgain: (lost: boolean, canUndo: boolean): string =>
    `Play again? (y/n, or retry${canUndo ? ', retry from here' : ''}${lost ? ', or show for the whole board' : ''})`,
};
