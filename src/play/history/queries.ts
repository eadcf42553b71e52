/** Finds the few games that playing needs through the store's indexes, so that a long history costs nothing. */
import type { Board } from '../../engine/board.js';
import type { Mode } from '../../engine/rules.js';
import type { Scan } from '../store/indexes.js';
import type { Store } from '../store/store.js';
import { LIST_LENGTH } from './best-times.js';
import { dayOf } from './daily.js';
import { isBeforeSitting } from './sitting.js';
import { inOrderPlayed, type Summary, tryParseSummary } from './summary.js';

/** The search for the last game played here gives up after this many imported games. */
const MAX_IMPORTED_SINCE = 1000;

/** The part of a `History` that holds its games. */
interface GameStores {
  readonly store: Store;
  readonly unsaved: Store;
}

export interface FoundGames {
  /** In the order played. */
  readonly games: Summary[];
  /** True if the store could not be read. `games` then holds only the games that are kept in memory. */
  readonly unreadable: boolean;
}

/** Takes the latest game of a scan, and all so far, which end with it. Says whether the scan can stop. */
type IsEnough = (game: Summary, found: readonly Summary[]) => boolean;

async function scanStore(store: Store, scan: Scan, isEnough: IsEnough): Promise<Summary[]> {
  const found: Summary[] = [];
  const ids = new Set<string>();
  await store.scanSummaries(scan, (data) => {
    const game = tryParseSummary(data);
    // The full listing reports the summaries that cannot be read.
    if (typeof game === 'string' || ids.has(game.id)) return true;
    ids.add(game.id);
    found.push(game);
    return !isEnough(game, found);
  });
  return found;
}

function merge(...lists: Summary[][]): Summary[] {
  return [...new Map(lists.flat().map((game) => [game.id, game])).values()].sort(inOrderPlayed);
}

async function find(history: GameStores, scan: Scan, isEnough: IsEnough = () => false): Promise<FoundGames> {
  const stored = await scanStore(history.store, scan, isEnough).catch(() => null);
  return {
    games: merge(stored ?? [], await scanStore(history.unsaved, scan, isEnough)),
    unreadable: !stored,
  };
}

const boardKey = ({ width, height, mines }: Board): number[] => [width, height, mines];

export function gamesOn(history: GameStores, board: Board, isEnough: IsEnough): Promise<FoundGames> {
  return find(history, { index: 'board', prefix: boardKey(board) }, isEnough);
}

export function winsOn(
  history: GameStores,
  board: Board,
  mode: Mode,
  isEnough: IsEnough,
): Promise<FoundGames> {
  return find(history, { index: 'board', prefix: [...boardKey(board), mode, 'won'] }, isEnough);
}

/** The fastest ranked wins: enough of them to fill the best times without any one. */
export function fastestWins(history: GameStores, board: Board, mode: Mode): Promise<FoundGames> {
  return find(
    history,
    { index: 'board', prefix: [...boardKey(board), mode, 'won', []] },
    (game, found) => game.listed && found.filter(({ listed }) => listed).length > LIST_LENGTH,
  );
}

export function latestGames(history: GameStores, isEnough: IsEnough): Promise<FoundGames> {
  return find(history, { index: 'date', descending: true }, isEnough);
}

/** The game that was last played here. It is the latest imported one only if many of those have come since. */
export async function lastGame(history: GameStores): Promise<{ game?: Summary; unreadable: boolean }> {
  const { games, unreadable } = await latestGames(
    history,
    ({ source }, found) => !source || found.length === MAX_IMPORTED_SINCE,
  );
  return { game: games.findLast(({ source }) => !source) ?? games.at(-1), unreadable };
}

/** The games on daily boards, back from the latest to the first day before `day` that has none. */
export function dailyGames(history: GameStores, day: number): Promise<FoundGames> {
  return find(history, { index: 'day', descending: true }, (game, found) => {
    const nextDay = Math.min(found.at(-2)?.day ?? day, day);
    return (game.day ?? 0) < nextDay - 1;
  });
}

/** The games of the sitting and of the daily streak. */
export async function recentGames(history: GameStores, now: number): Promise<Summary[]> {
  const [sitting, daily] = await Promise.all([
    latestGames(history, (game, found) => {
      const next = found.findLast((other) => other !== game && !other.source);
      return isBeforeSitting(game, next?.date ?? now, now);
    }),
    dailyGames(history, dayOf(now)),
  ]);
  return merge(sitting.games, daily.games);
}
