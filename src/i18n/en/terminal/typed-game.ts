/** The typed game and quiz, which ask questions and read each answer from a line of input. */
import { plural } from '../plural.js';

export const typedGame = {
  choose: 'Choose',
  chooseFrom: (count: number): string => `Type a number from 1 to ${count}.`,
  chooseLevel: (name: string): string => `Level, or a board such as 20x10/25 [${name}]`,
  badBoard: (count: number): string =>
    `Type a number from 1 to ${count}, or COLUMNSxROWS/MINES with sides up to 1000 and fewer mines than cells.`,
  resumed: 'Resuming your saved game. Type new to start another.',
  noSavedGames: 'No other game is saved.',
  chooseSaved: 'Which game? (Enter stays with this one)',
  dailyOffer: "Or type daily for today's boards.",
  chooseDaily: 'Which board? (Enter goes back)',
  typedTip: 'Type 3 5 to open row 3, column 5, and f 3 5 to flag it. Or type hint, or help.',
  minesLeft: 'Mines left',
  moveHelp: [
    ['3 5', 'open row 3, column 5'],
    ['f 3 5', 'flag it, or take the mark off'],
    ['c 3 5', 'chord on it'],
    ['f 1 1 4 3', 'flag several cells; open or chord on several in the same way'],
  ] as [command: string, meaning: string][],
  commandHelp: [
    ['hint', 'get a hint; each one gives more'],
    ['odds', 'print the chance of a mine in every cell'],
    ['bot', 'let the bot play, until you press Enter'],
    ['step', 'let the bot make one move'],
    ['why', 'after a loss, see the proof'],
    ['review', 'after the game, go through its guesses and mistakes'],
    ['undo', 'after a loss, retry from here; from then on, take back a move'],
    ['show', 'print the board again'],
    ['new', 'start a new game'],
    ['daily', "play one of today's boards, or print the result to share"],
    ['saved', 'go on with another saved game; this one is kept'],
    ['retry', 'start this board again'],
    ['give up', 'end the game and see the mines'],
    ['share', 'print the game as a link; before its end, that is a hint'],
    ['name', 'change your name, also on a game that has just ended'],
    ['quit', 'leave'],
  ] as [command: string, meaning: string][],
  notAMove: (text: string): string =>
    `"${text}" is not a move. Type a row and a column, such as 3 5, or help.`,
  outOfRange: (rows: number, columns: number, place = 'That'): string =>
    `${place} is off the board: rows go from 1 to ${rows}, and columns from 1 to ${columns}.`,
  notANumber: (text: string): string => `"${text}" is not a row or a column.`,
  oddCount: (count: number): string => `That is ${count} numbers, but each cell needs a row and a column.`,
  lineTooLong: 'That line is too long.',
  nothingPlayed: 'Nothing was played.',
  endedEarly: (place: string, left: number): string =>
    `The game ended at ${place.toLowerCase()}, with ${plural(left, 'cell')} of the line not played.`,
  restNotPlayed: (left: number): string => `That leaves ${plural(left, 'cell')} of the line not played.`,
  askOrdinary: 'Play an ordinary board instead? (y/n)',
  askName: 'Your name for the best times on this device (Enter declines)',
  askNewName: 'Your name (Enter changes nothing)',
  confirmName: (name: string): string => `Is "${name}" your name? (y/n)`,
  playAgain: (lost: boolean, canUndo: boolean): string =>
    `Play again? (y/n, review, retry${canUndo ? ', retry from here' : ''}${lost ? ', show' : ''})`,
  reviewPrompt: (hasFindings: boolean, hasMore: boolean): string =>
    `Review (${hasMore ? 'why for more, ' : ''}${hasFindings ? 'Enter for the next, back, ' : ''}a move number, done)`,
  reviewWait: 'Thinking… Type done to go back.',
  reviewHelp: [
    ['next', 'go to the next finding; so does Enter'],
    ['back', 'go to the previous one'],
    ['why', 'see the next page of the proof'],
    ['12', 'look at move 12'],
    ['review', 'print the summary again'],
    ['done', 'go back to the game'],
  ] as [command: string, meaning: string][],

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
  puzzles: {
    help: 'Type a row and a column to open a cell, as in "2 3", or "f 2 3" to flag it. Or type "hint" or "quit".',
    sprintHelp:
      'Type a row and a column to open a cell, as in "2 3", or "f 2 3" to flag it. Or type "skip" or "quit".',
    againOrAnswer: 'Try again, or type "answer".',
    noMove: 'That changes nothing. Name a covered cell.',
  },
  quiz: {
    size: 'Size: 3x3, 6x6 or 9x9 [6x6]',
    sizeHelp: 'Type 3, 6 or 9.',
    answers: '(1 mine, 0 safe)',
    answerHelp: 'Type 1 if A is a mine, 0 if it is safe, or quit.',
    again: 'Continue? (y/n)',
    againHelp: 'Type y for another round, or n to exit.',
  },
};
