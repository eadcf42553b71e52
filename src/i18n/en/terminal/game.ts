/** What both the full-screen game and the typed game say, and the links that they print. */
import type { Obstacle } from '../../../engine/game.js';

export const game = {
  labelled: (label: string, value: string | number): string => `${label}: ${value}`,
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
    'flag-limit': (): string => 'Not enough flags are left: Flag limit is on.',
    covered: (place: string): string => `${place} is not open. Chord on a number.`,
    'flags-differ': (place: string): string => `${place} does not have as many flags as its number.`,
    'nothing-left': (place: string): string => `${place} has nothing left to open around it.`,
  } satisfies Record<Obstacle, (place: string) => string>,
  retryTip: 'The o marks a safe start.',
  dailyRetryTip: 'Another try: a win still counts. The o marks a safe start.',
  dailyPracticeTip: 'You have won this board, so this is practice. The o marks a safe start.',
  newDay: "A new day has begun, so this is today's board.",
  noDailyWin: "None of today's boards is won yet. Run demine daily to play one.",
  dailyNotWon: (level: string): string =>
    `That board is not won today. Run demine daily ${level} to play it.`,
  printDaily: 'Exit and print the result',
  rulesHelp: [
    'Open every cell that is not a mine. A number counts the mines in the eight cells around it.',
    'To chord is to open the other neighbours of a number that has all its flags.',
  ],
  notBegun: 'The game has not begun.',
  reviewGame: 'Review the game',
  reviewNeedsEnd: 'A game can be reviewed once it is over.',
  noUndo: 'There is nothing to take back. Undo comes with the first mine that you hit.',
  takenOver: 'This game is now in another terminal.',
  savedForLater: 'Your game is saved. Run demine to go on.',
  share: {
    name: 'Exit and print a link',
    about: 'One link plays this board, and another shows the replay.',
    board: 'This board:',
    replay: 'The replay:',
    namedReplay: (name: string): string => `The replay, with the name ${name}:`,
    unrankedNote: 'A link holds the mines, so a game shared before its end is not ranked.',
    tooLarge: 'It is too long for a link.',
  },
};
