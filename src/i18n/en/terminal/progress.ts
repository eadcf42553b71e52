/** The headings and notes of `demine progress` that the web game does not share. */

export const progress = {
  columns: {
    date: 'Date',
    result: 'Result',
    program: 'Program',
    id: 'ID',
    wins: 'Wins',
    bestSoFar: 'Best so far',
    fastest: 'Fastest',
    median: 'Median',
    until: 'Until',
  },
  playedElsewhere: 'There are no games on this board in this mode. You have played:',
  idTip: 'To open a game: demine review ID',
};
