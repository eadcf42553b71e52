/** What only the terminal tells a player in a contest: on the command line, on the full screen and in the typed game. */

type Key = [keys: string, meaning: string];

const key = (keys: string, meaning: string): Key => [keys, meaning];

export const terminalContest = {
  needsLink:
    "Give a contest's link, such as http://192.168.1.5:3016/#/compete/bcdf2345, or its code with --server.",
  needsServer: "A contest's code needs --server, with the address of its server. Or give the whole link.",
  twoPlaces: 'The link and --server lead to different places. Give only the link.',
  takesNo: (flag: string): string => `A contest sets its own boards and rules, so it takes no ${flag}.`,
  needsName: 'You have no name on this server yet. Give one with --name.',
  askName: 'Your name, which everyone there can see (Enter leaves)',
  keyTip: 'For that, run the command again with --key.',

  joined: (players: string, names: readonly string[], more: number): string =>
    `${players}: ${names.join(', ')}${more > 0 ? ` and ${more} more` : ''}`,
  newcomers: (names: readonly string[]): string => `Joined: ${names.join(', ')}`,
  playingColumn: 'Playing',
  progress: (board: number, percent: number): string => `${board}: ${percent}%`,
  aboutBoard: (board: number, news: string): string => `Board ${board}: ${news}`,
  replays: 'The replays are at:',
  staleStandings: 'The server did not answer, so these standings may be out of date.',
  clockRuns: (board: number): string =>
    `The clock of board ${board} keeps running. Run the same command to go on.`,
  comeBack: 'Run the same command to come back.',
  unsentResult: 'A result has not reached the server. Run the same command before the close to send it.',
  unsentMoves: 'Your last moves have not reached the server. They are sent when you go on.',
  noHelp: 'A contest has no pause, hints, odds, undo or bot.',

  // The full screen.
  startTip: 'Open the marked cell, o, to begin. That starts the clock.',
  confirmGiveUp: 'You have only this attempt. Press g again to give it up.',
  stillRunning: 'The clock of your board is running.',
  keys: {
    begin: key('space', 'begin'),
    giveUp: key('g', 'give up'),
    next: key('enter', 'next board'),
    continueHere: key('enter', 'continue here'),
    standings: key('t', 'standings'),
    finish: key('enter', 'standings'),
    board: key('t', 'board'),
  },
  keyHelp: [
    ['g', 'give up this board'],
    ['t', 'the standings, and back'],
    ['q', 'quit; the clock runs on, and you can come back'],
  ] as Key[],

  // The typed game.
  typedTip: 'Type 3 5 to open row 3, column 5, and f 3 5 to flag it. Or type standings, or help.',
  typedStartTip: (row: number, column: number): string =>
    `Type start, or ${row} ${column}, to open the marked cell. That starts the clock.`,
  askGiveUp: 'You have only this attempt. Give it up? (y/n)',
  askContinue: 'Continue here? (y/n)',
  askNext: 'Press Enter for the next board',
  waitTip: 'Press Enter for the standings, or type quit.',
  commandHelp: [
    ['start', 'open the marked cell, which begins a board'],
    ['show', 'print the board again'],
    ['standings', 'print the standings'],
    ['give up', 'give up this board'],
    ['quit', 'leave; the clock runs on, and you can come back'],
  ] as [command: string, meaning: string][],
};
