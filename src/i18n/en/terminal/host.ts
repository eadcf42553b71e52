/** What `demine serve` and `demine hall` tell the host. The server's log is always English. */
import type { ContestState } from '../../../protocol/contests.js';
import { plural } from '../plural.js';

interface Counts {
  readonly players: number;
  readonly games: number;
  readonly contests: number;
}

interface ListedContest {
  readonly name: string;
  readonly state: ContestState;
  readonly players: number;
  readonly organiser: string | null;
}

const counted = ({ players, games, contests }: Counts): string =>
  contests > 0
    ? `${plural(players, 'name')}, ${plural(games, 'game')} and ${plural(contests, 'contest')}`
    : `${plural(players, 'name')} and ${plural(games, 'game')}`;

export const host = {
  serving: (address: string): string => `Demine is at ${address} (Ctrl-C stops it)`,
  onNetwork: (address: string): string => `On your network: ${address}`,
  alreadyServing: (address: string): string => `Demine is already running at ${address}`,
  noBrowser: (address: string): string => `No browser could be opened. Open ${address} in yours.`,
  backedUp: (counts: Counts, path: string): string => `Backed up ${counted(counts)} to ${path}.`,
  restored: (counts: Counts): string => `Restored ${counted(counts)}.`,
  removedGame: 'Removed the game.',
  removedName: (name: string, games: number): string => `Removed ${name} and ${plural(games, 'game')}.`,
  contest: ({ name, state, players, organiser }: ListedContest): string =>
    `${name} (${state}, ${plural(players, 'player')}, by ${organiser ?? 'a deleted name'})`,
  noContests: 'There are no contests.',
  removedContest: 'Removed the contest.',
};
