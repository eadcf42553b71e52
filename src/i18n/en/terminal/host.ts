/** What `demine serve` and `demine hall` tell the host. The server's log is always English. */
import { plural } from '../plural.js';

interface Counts {
  readonly players: number;
  readonly games: number;
}

const counted = ({ players, games }: Counts): string =>
  `${plural(players, 'name')} and ${plural(games, 'game')}`;

export const host = {
  serving: (address: string): string => `Demine is at ${address} (Ctrl-C stops it)`,
  onNetwork: (address: string): string => `On your network: ${address}`,
  alreadyServing: (address: string): string => `Demine is already running at ${address}`,
  noBrowser: (address: string): string => `No browser could be opened. Open ${address} in yours.`,
  backedUp: (counts: Counts, path: string): string => `Backed up ${counted(counts)} to ${path}.`,
  restored: (counts: Counts): string => `Restored ${counted(counts)}.`,
  removedGame: 'Removed the game.',
  removedName: (name: string, games: number): string => `Removed ${name} and ${plural(games, 'game')}.`,
};
