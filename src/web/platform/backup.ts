/** Protects the records from eviction by the browser: it asks for persistent storage, and says when a backup is due. */
import { DAY_MS } from '../../play/history/daily.js';
import type { History } from '../../play/history/history.js';
import { listGames } from '../../play/history/listing/listing.js';
import { latestGames } from '../../play/history/queries.js';
import type { Summary } from '../../play/history/summary.js';
import { type Occasion, readTimestamp, writeTimestamp } from './timestamps.js';

/** Safari evicts storage after seven days without a visit, so the player is asked at most that often. */
const ASK_EVERY_MS = 7 * DAY_MS;

/** Fewer games than this are not worth a reminder. */
const GAMES_WORTH_A_BACKUP = 5;

const isRecent = (occasion: Occasion): boolean =>
  Math.abs(Date.now() - readTimestamp(occasion)) < ASK_EVERY_MS;

/** Returns whether the storage is persistent. Firefox prompts the player, so the request is not repeated often. */
export async function keepStorage(): Promise<boolean> {
  try {
    if (await navigator.storage.persisted()) return true;
    if (isRecent('asked to keep')) return false;
    writeTimestamp('asked to keep');
    return await navigator.storage.persist();
  } catch {
    // A page that is served over plain HTTP cannot ask.
    return false;
  }
}

/** Returns the number of games that are in no backup if a reminder is due, and otherwise 0. */
export async function gamesToRemindOf(history: History): Promise<number> {
  if ((await keepStorage()) || isRecent('reminded') || isRecent('exported')) return 0;
  const since = readTimestamp('exported');
  const countNew = (games: readonly Summary[]): number => games.filter(({ date }) => date > since).length;
  const latest = await latestGames(history, (_, found) => found.length === GAMES_WORTH_A_BACKUP);
  if (countNew(latest.games) < GAMES_WORTH_A_BACKUP) return 0;
  writeTimestamp('reminded');
  return countNew((await listGames(history)).games);
}
