/** The daily board, and the result that a player can share after winning it. */
export const daily = {
  about: 'The same for everyone. Win any size to keep your streak.',
  tries: (tries: number): string => (tries === 1 ? 'first try' : `try ${tries}`),
  helped: 'with help',
  share: 'Share result',
  keepsGame: 'Your game will be paused, and kept under Saved games.',
};
