/** The full-screen game: its menu items, the legend of keys under each screen, and the help page. */

type Key = [keys: string, meaning: string];

const key = (keys: string, meaning: string): Key => [keys, meaning];

// These keys appear in several legends.
const move = key('arrows', 'move');
const open = key('space', 'open');
const flag = key('f', 'flag');
const newGame = key('n', 'new game');
const retry = key('r', 'retry');
const retryFromHere = key('u', 'retry from here');
const openReview = key('e', 'review');
const step = key('.', 'step');
const stop = key('esc', 'stop');
const done = key('esc', 'done');
const cancel = key('esc', 'cancel');
const close = key('esc', 'back');
const size = key('3 6 9', 'size');
const menu = key('m', 'menu');
const help = key('?', 'help');
const quit = key('q', 'quit');
const exit = key('q', 'exit');

export const fullScreen = {
  settings: 'Settings',
  names: 'Names',
  nameField: 'Name',
  namesAbout: 'Change your name, or the name on one of your best times.',
  nameIsLocal: 'It goes on your next best times on this device.',
  nameIsPublic: 'It changes in the shared hall of fame too, where anyone can see it.',
  recordOnly: 'This changes only this record.',
  puzzlesName: 'Puzzles',
  puzzlesAbout: 'Small positions that follow your level.',
  help: 'Help',
  back: 'Back',
  on: 'On',
  off: 'Off',
  systemLanguage: 'Follow the locale',
  minesHint: 'A count, or a percentage such as 15%',
  wholeSeconds: (seconds: number): string => `${seconds} s`,
  riskElsewhere: (risk: string): string => `elsewhere ${risk}`,
  confirmEndGame: (key: string): string => `That ends this game. Press ${key} again to go ahead.`,
  noUnfinishedClue: 'No number has a covered, unflagged neighbour.',
  onlyUnfinishedClue: 'This is the only unfinished number.',
  tooSmall: 'Enlarge the window',
  legends: {
    playing: [move, open, flag, key('i', 'hint'), key('p', 'pause'), menu, help, quit],
    won: [newGame, retry, menu, help, quit],
    lost: [newGame, retry, key('v', 'show board'), menu, help, quit],
    paused: [key('p', 'resume'), newGame, menu, help, quit],
    moves: [move, open, flag],
    jump: key('tab', 'next number'),
    more: key('i', 'more'),
    back: key(',', 'back'),
    why: key('i', 'why?'),
    undo: key('u', 'undo'),
    retryFromHere,
    hideOdds: key('o', 'hide odds'),
    hint: [done, help],
    move: [open, flag, done, help],
    proof: [retryFromHere, newGame, done, help],
    bot: { running: [key('b', 'pause'), step, stop, quit], paused: [key('b', 'go on'), step, stop, quit] },
    quiz: [key('1', 'mine'), key('0', 'safe'), size, exit],
    quizOver: [size, key('enter', 'continue'), exit],
    puzzle: {
      moves: [move, open, flag],
      nudge: key('i', 'hint'),
      answer: key('i', 'answer'),
      retry: key('enter', 'try again'),
      next: key('enter', 'next'),
      again: key('enter', 'play again'),
      skip: key('n', 'skip'),
      exit,
    },
    dealing: [cancel],
    failed: [key('enter', 'play an ordinary board'), cancel],
    naming: [key('enter', 'save'), key('esc', 'no thanks')],
    renaming: [key('enter', 'save'), cancel],
    rename: key('tab', 'rename'),
    menu: [move, key('enter', 'choose'), close],
    help,
    quit,
    scroll: key('arrows', 'scroll'),
    close,
    openReview,
    review: {
      finding: key('tab', 'next finding'),
      move: key('left right', 'each move'),
      summary: key('e', 'summary'),
      leave: key('esc', 'game'),
    },
  },
  boardKeyHelp: [
    ['arrows hjkl wasd', 'move (keypad: 2 up, 4 left, 6 right, 8 down)'],
    ['home end pgup pgdn', 'move far'],
    ['tab ] shift-tab [', 'jump to the next unfinished number, or the previous'],
    ['space enter 5', 'open; on a number, chord'],
    ['f 0', 'flag'],
    ['c', 'chord'],
    ['mouse', 'left opens, right flags; both or the middle chord'],
  ] as Key[],
  keyHelp: [
    ['i , esc', 'hint, or why you lost: more, back, put it away'],
    ['o', 'the odds of every cell'],
    ['b . esc', 'the bot: play or pause, step, stop'],
    ['u', 'after a loss, retry from here; from then on, undo'],
    ['p', 'pause'],
    ['n r g', 'new game, retry this board, give up'],
    ['e v', 'after the game, review it; show the whole board'],
    ['m esc', 'menu'],
    ['q', 'quit; a running game is saved'],
  ] as Key[],
};
