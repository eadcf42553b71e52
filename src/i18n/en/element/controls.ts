/** The words that only `<demine-board>` has. It takes the rest from the web game's messages. */
export const controls = {
  odds: 'Odds',
  proof: 'Proof',
  mineTotal: (mines: number): string => `Mines in all: ${mines}`,
  loading: 'Loading…',
  coachFailed: 'The coach could not be loaded.',
  tryAgain: 'Try again',
  cannotShow: (cause: string): string => `This Minesweeper board cannot be shown. ${cause}`,
};
