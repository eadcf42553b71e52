/**
 * The slow half of the migration from version 1: it packs each old game's events, and completes its summary. It also
 * rebuilds a summary that is lost. A game can be read before and after, so the work can stop at any point and resume.
 */
import * as v from 'valibot';
import { trimToEventLimit } from '../../formats/native/recording.js';
import { Moment } from '../../formats/native/schema.js';
import type { FinishedGame, GameUpdate } from '../store/store.js';
import { NO_SIGNATURE, parseFinishedGame } from './finished-game.js';
import type { History } from './history.js';
import { type HistoryListing, listGames } from './listing/listing.js';
import { isFromVersion1, Signature, type Summary } from './summary.js';

/** How many games are written in one transaction. */
const BATCH_GAMES = 50;

/** The fields of a damaged summary that its recording cannot give back, as far as they can still be read. */
const Remains = v.fallback(
  v.object({
    name: v.fallback(Signature.entries.name, NO_SIGNATURE.name),
    listed: v.fallback(Signature.entries.listed, NO_SIGNATURE.listed),
    importedAt: v.fallback(v.optional(Moment), undefined),
  }),
  NO_SIGNATURE,
);

/** Resolves to null if the recording is gone, damaged or from a newer version. */
async function playStored({ store }: History, id: string): Promise<FinishedGame | null> {
  const stored = await store.readRecording(id);
  try {
    const trimmed = trimToEventLimit(stored);
    const game = parseFinishedGame(trimmed, NO_SIGNATURE);
    if (game.summary.id !== id) return null;
    // A recording that is over the limit can be packed only without its pointer moves, so it stays as it is.
    return trimmed === stored ? game : { ...game, recording: stored as FinishedGame['recording'] };
  } catch {
    return null;
  }
}

async function upgradeBatch(history: History, summaries: readonly Summary[]): Promise<number> {
  const updates: GameUpdate[] = [];
  const games: FinishedGame[] = [];
  for (const summary of summaries) {
    const game = await playStored(history, summary.id);
    if (!game) continue;
    const { version, noFlags, begunByBot } = game.summary;
    const fields = { version, noFlags, ...(begunByBot && { begunByBot }) };
    updates.push({ id: summary.id, fields, recording: game.recording });
    games.push({ summary: { ...summary, ...fields }, recording: game.recording });
  }
  // A store that can only be read still gives the right figures, from memory.
  await history.store.updateGames(updates).catch(() => history.unsaved.addGames(games));
  return games.length;
}

/** Makes a missing or damaged summary again. Resolves to false if the recording cannot be read either. */
export async function rebuildSummary(history: History, id: string): Promise<boolean> {
  const game = await playStored(history, id);
  if (!game) return false;
  const { recording } = game;
  const summary = { ...game.summary, ...v.parse(Remains, await history.store.readSummary(id)) };
  await history.store
    .replaceGame({ summary, recording })
    .catch(() => history.unsaved.addGames([{ summary, recording }]));
  return true;
}

async function upgradeListed(history: History, listing: HistoryListing): Promise<boolean> {
  const old = listing.games.filter(isFromVersion1).reverse();
  let changes = 0;
  for (let done = 0; done < old.length; done += BATCH_GAMES) {
    changes += await upgradeBatch(history, old.slice(done, done + BATCH_GAMES));
  }
  for (const id of listing.damagedIds) if (await rebuildSummary(history, id)) changes++;
  if (changes > 0) history.markChanged();
  return changes > 0;
}

/**
 * Upgrades the games, the newest first, and resolves to their listing and whether any has changed. With nothing to do
 * it costs no more than `listGames`.
 */
export async function upgradeGames(history: History): Promise<HistoryListing & { changed: boolean }> {
  const listing = await listGames(history);
  const changed = await upgradeListed(history, listing);
  return { ...(changed ? await listGames(history) : listing), changed };
}
