/** The panel under the board, once a game has begun. What the terminal also says of a result is in ../result.ts. */
export const panel = {
  reviewGame: 'Review',
  showFigures: 'Statistics',
  tryLevel: (level: string): string => `Try ${level}`,
  shortRetry: 'Retry',
  showBoard: 'Show board',
};
