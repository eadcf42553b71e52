/** Repairs stored games that are damaged, from an imported copy or from the half of the game that is sound. */
import { hasCode } from '../../engine/errors/error.js';
import { isSigned, NO_SIGNATURE, parseFinishedGame } from '../history/finished-game.js';
import type { History } from '../history/history.js';
import type { FinishedGame } from '../store/store.js';

/** Replaces a stored game's summary or recording, whichever is damaged, with the file's. Resolves to whether it did. */
export async function repair(history: History, good: FinishedGame): Promise<boolean> {
  const { id } = good.summary;
  const summary = await history.summary(id).catch(() => 'newer' as const);
  if (summary === 'newer') return false;
  // A summary that was rebuilt from its recording has no name, so the file's is preferred.
  const keptSummary = summary && (isSigned(summary) || !isSigned(good.summary)) ? summary : null;
  try {
    parseFinishedGame(await history.recording(id), NO_SIGNATURE);
    if (keptSummary) return false;
  } catch (error) {
    if (hasCode(error, 'newer-version')) return false;
  }
  const repaired = keptSummary ?? { ...good.summary, importedAt: summary?.importedAt };
  await history.store.replaceGame({ summary: repaired, recording: good.recording });
  return true;
}

/** Rebuilds a missing or damaged summary from its recording. Resolves to whether it did. */
export async function restoreSummary(history: History, id: string): Promise<boolean> {
  let game: FinishedGame;
  try {
    if (await history.summary(id)) return false;
    game = parseFinishedGame(await history.recording(id), NO_SIGNATURE);
  } catch {
    return false;
  }
  await history.store.replaceGame(game);
  return true;
}
