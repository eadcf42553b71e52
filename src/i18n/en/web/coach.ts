/** The help in the game's menu, the analysis board and the quiz screen. What the coach itself says is in ../coach.ts. */
export const coaching = {
  unrankedNote: 'With either, the game is kept but not ranked.',
  oddsAbout: 'Shows every cell’s chance of a mine.',
  botAbout: 'It takes over this game. Pause it, or step through.',
  hide: 'Hide',
  cellList: (label: string, places: [row: number, column: number][]): string =>
    `${label}: ${places.map(([row, column]) => `row ${row}, column ${column}`).join('; ')}.`,
  analysis: {
    brush: 'Paint with',
    tip: 'Paint numbers on the board to see the odds and the best move. You can also paste or drop a position.',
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
    tooLarge: (megabytes: number): string => `A position can be at most ${megabytes} MB.`,
  },
  startQuiz: 'Start the quiz',
  quizQuestion: 'Is the marked cell a mine, or safe?',
  boardSide: 'Size',
};
