/** `demine records`, and its notices about a damaged database and the player's name on a server. */

export const recordsCommand = {
  noRecords: 'No games yet.',
  transfer: {
    rescued: (path: string): string =>
      `${path} is damaged, and the export holds every game that could be read. To repair it, --import the export or a backup.`,
    rebuilt: (path: string, kept: string): string =>
      `${path} was damaged, and has been rebuilt. The damaged file is kept as ${kept}.`,
  },
  server: {
    noName:
      'You have no name on this server, so your games stay local. Join its public hall of fame with --name.',
  },
};
