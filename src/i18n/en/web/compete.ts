/** The Compete screen: the rankings, the player's account there, and the ways to compete without a server. */
export const compete = {
  period: 'Period',
  previous: 'Previous page',
  next: 'Next page',
  loading: 'Loading…',
  notLoaded: 'The ranking could not be read.',
  noReplay: 'The replay could not be read.',

  whatCounts: 'Your wins on the levels count here, if you played with no pause or help.',
  actions: { name: 'Change name', key: 'Show key', signOut: 'Sign out', leave: 'Delete' },
  warnings: {
    signOut:
      'This device forgets your name and its key, and takes a copied key off the clipboard. Unless the key is kept somewhere else, the name can never be used or deleted again, nor its contests run.',
    leave: 'The name and all its games leave the server for good.',
  },
  clearRecords: 'Also delete the games on this device',
  clearRecordsNote:
    'The history, best times, what you have learnt and unfinished games. An export keeps all but the last.',
  notCleared: 'The games on this device could not be deleted.',
  awaitsName:
    'This device has a key that the server does not know. If the host restores its name, you are signed in again.',
  confirm: { signOut: 'Forget the key', leave: 'Delete my name and games' },
  signedOut: 'You have signed out.',

  noHall: 'This site has no shared hall of fame',
  noHallNote: 'Your times stay on this device. You can still race your friends on the same board.',
  daily: {
    title: 'Today’s board',
    about: 'Everyone gets the same board today. Win it, and share a result that gives nothing away.',
    action: 'Play today’s board',
  },
  challenge: {
    title: 'Challenge a friend',
    about: (game: string): string => `A link lets anyone play the board of your last game: ${game}.`,
    noGame: 'Finish a game, and you can send its board to anyone as a link.',
    action: 'Copy the board’s link',
  },
  host: {
    title: 'Host contests and a hall of fame',
    about: 'Run this on a computer with Demine installed, and hand out the address that it prints.',
  },
};
