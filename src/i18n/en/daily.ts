/** The daily board, and the result that a player can share after winning it. */
export const daily = {
  about: 'The same for everyone. Any win keeps the streak.',
  tries: (tries: number): string => (tries === 1 ? 'first try' : `try ${tries}`),
  helped: 'with help',
  share: 'Share result',
  keepsGame: 'A daily board puts your game under Saved games.',
};
