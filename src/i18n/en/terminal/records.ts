/** `demine records`, and its notices about a damaged database and the player's name on a server. */
import { plural } from '../plural.js';

export const recordsCommand = {
  noRecords: 'No games yet.',
  transfer: {
    rescued: (path: string): string =>
      `${path} is damaged, and the export holds every game that could be read. To repair it, --import the export or a backup.`,
    rebuilt: (path: string, kept: string): string =>
      `${path} was damaged, and has been rebuilt. The damaged file is kept as ${kept}.`,
    importing: (games: number, percent: string | null): string =>
      `Importing: ${percent ? `${percent}, ` : ''}${plural(games, 'game')}. Ctrl+C stops.`,
    namesFound: 'Replays by name:',
    moreNames: (names: number): string => `and ${plural(names, 'more name')}, which --json lists`,
    howToRemove: (id: string): string => `To take this import back: demine records --delete ${id}`,
    noImports: 'Nothing has been imported.',
    deleted: (games: number): string => `Deleted ${plural(games, 'game')}.`,
  },
  server: {
    noName:
      'You have no name on this server, so your games stay local. Join its public hall of fame with --name.',
  },
};
