/** The daily board, and the result that a player can share after winning it. */
export const daily = {
  name: 'Daily board',
  about: 'One no-guess board a day, the same for everyone.',
  done: 'Won today',
  tries: (tries: number): string => (tries === 1 ? 'first try' : `try ${tries}`),
  helped: 'with help',
  share: 'Share result',
};
