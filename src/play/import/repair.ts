/** Improves a stored game from an imported copy of it. */
import { hasCode } from '../../engine/errors/error.js';
import { PROGRAMS } from '../../formats/replays/programs.js';
import { isSigned, NO_SIGNATURE, parseFinishedGame } from '../history/finished-game.js';
import type { History } from '../history/history.js';
import type { Summary } from '../history/summary.js';
import type { FinishedGame } from '../store/store.js';

/** Whether a copy marks its game as unfair. A fair game can look unfair once Demine has converted it, so those never count. */
function saysUnfair({ source }: Summary): boolean {
  return (
    source !== undefined && source.program !== PROGRAMS.demine && Boolean(source.knownLayout || source.helped)
  );
}

async function stateOfRecording(history: History, id: string): Promise<'sound' | 'damaged' | 'newer'> {
  try {
    parseFinishedGame(await history.recording(id), NO_SIGNATURE);
    return 'sound';
  } catch (error) {
    return hasCode(error, 'newer-version') ? 'newer' : 'damaged';
  }
}

/**
 * Replaces a stored game's summary or recording, whichever is damaged, with the copy's, and resolves to whether it did.
 * If any copy says that the game was unfair, that holds, in whatever order the copies come.
 */
export async function repair(history: History, copy: FinishedGame): Promise<boolean> {
  const stored = await history.summary(copy.summary.id).catch(() => 'newer' as const);
  const recordingState = await stateOfRecording(history, copy.summary.id);
  if (stored === 'newer' || recordingState === 'newer') return false;
  if (!stored) {
    await history.store.replaceGame(copy);
    return true;
  }
  // A summary that was rebuilt from its recording has lost its name, which a backup still has.
  const regainsName = !stored.source && !isSigned(stored) && isSigned(copy.summary);
  const { name, listed } = regainsName ? copy.summary : stored;
  if (saysUnfair(copy.summary) && !saysUnfair(stored)) {
    const summary = { ...copy.summary, name, listed, importedAt: stored.importedAt };
    await history.store.replaceGame({ summary, recording: copy.recording });
  } else if (recordingState === 'damaged')
    await history.store.replaceGame({ summary: { ...stored, name, listed }, recording: copy.recording });
  else if (regainsName) await history.store.replaceSummary({ ...stored, name, listed });
  return regainsName || recordingState === 'damaged';
}
