/** Lists every finished game. A long history is read from a cached snapshot, and the games that have changed since. */
import type { Cached, Store } from '../../store/store.js';
import type { History } from '../history.js';
import { inOrderPlayed, type Summary, tryParseSummary } from '../summary.js';
import { makeSnapshot, parseSnapshot, type SnapshotContent } from './listing-snapshot.js';

const CACHE_KEY = 'listing';
const NOTHING_CACHED: Cached = { value: undefined, changedIds: [], revision: 0 };

/** Reading this many summaries takes a few milliseconds. Once a listing has had to read more, a new snapshot is kept. */
const FEW_SUMMARIES = 200;

/** With more changes than this, one read of all the summaries is quicker than a read for each change. */
const MANY_CHANGES = 2000;

export interface HistoryListing {
  /** In the order played. */
  readonly games: Summary[];
  /** The numbers of records that are left out of `games`: damaged ones, and those from a newer version. */
  readonly damaged: number;
  readonly newer: number;
  /** The ids of the damaged ones. */
  readonly damagedIds: string[];
  /** True if the store could not be read. `games` then holds only the games that are kept in memory. */
  readonly unreadable: boolean;
}

async function readAll(store: Store): Promise<SnapshotContent> {
  const unreadableIds = new Set(await store.readGameIds());
  const games = (await store.readSummaries()).map(tryParseSummary).filter((game) => typeof game === 'object');
  for (const { id } of games) unreadableIds.delete(id);
  return { games, unreadableIds: [...unreadableIds] };
}

/** Resolves to null if the store has neither a summary nor a recording under this id. */
async function readOne(store: Store, id: string): Promise<ReturnType<typeof tryParseSummary> | null> {
  const data = await store.readSummary(id);
  return data === undefined && (await store.readRecording(id)) === undefined ? null : tryParseSummary(data);
}

async function listStored(store: Store): Promise<Omit<HistoryListing, 'unreadable'>> {
  const { value, changedIds, revision } = await store.readCached(CACHE_KEY).catch(() => NOTHING_CACHED);
  const snapshot = changedIds.length <= MANY_CHANGES ? parseSnapshot(value) : null;
  const known = snapshot ?? (await readAll(store));

  const toRead = new Set([...known.unreadableIds, ...(snapshot ? changedIds : [])]);
  const read = new Map(
    await Promise.all(Array.from(toRead, async (id) => [id, await readOne(store, id)] as const)),
  );
  const games = read.size > 0 ? known.games.filter(({ id }) => !read.has(id)) : known.games;
  const hasReplacedGames = games.length < known.games.length;
  const leftOut = { damaged: [] as string[], newer: [] as string[] };
  for (const [id, game] of read) {
    if (typeof game === 'string') leftOut[game].push(id);
    else if (game) games.push(game);
  }
  games.sort(inOrderPlayed);

  // A game that was deleted, or a name that was changed, must not live on in the snapshot.
  const isWorthKeeping = snapshot
    ? changedIds.length > FEW_SUMMARIES || hasReplacedGames
    : games.length > FEW_SUMMARIES || value !== undefined;
  if (isWorthKeeping) {
    const content = { games, unreadableIds: [...leftOut.damaged, ...leftOut.newer] };
    await store.writeCached(CACHE_KEY, makeSnapshot(content), revision).catch(() => {});
  }
  return { games, damaged: leftOut.damaged.length, newer: leftOut.newer.length, damagedIds: leftOut.damaged };
}

/**
 * A worker that has written or deleted many games should call this when it is done. It then makes the new snapshot, and
 * the page need not.
 */
export async function listGames(history: History): Promise<HistoryListing> {
  const stored = await listStored(history.store).catch(() => null);
  const listing = { games: [], damaged: 0, newer: 0, damagedIds: [], ...stored, unreadable: !stored };
  const unsaved = (await readAll(history.unsaved)).games;
  if (unsaved.length === 0) return listing;

  const ids = new Set(unsaved.map(({ id }) => id));
  const games = [...listing.games.filter(({ id }) => !ids.has(id)), ...unsaved].sort(inOrderPlayed);
  const damagedIds = listing.damagedIds.filter((id) => !ids.has(id));
  return { ...listing, games, damaged: damagedIds.length, damagedIds };
}

/** For work that must not take a store that cannot be read for an empty one. It rejects instead. */
export async function readAllGames(history: History): Promise<Summary[]> {
  const { games, unreadable } = await listGames(history);
  if (unreadable) throw new Error('The stored games cannot be read.');
  return games;
}
