import { hasCode } from '../../engine/error.js';
import { Playback } from '../../replay/playback.js';
import type { Recording } from '../../replay/recording.js';
import type { Journal, Store } from '../store/store.js';
import { ownerOf, parseJournal } from './journal.js';

export interface SavedGame {
  readonly owner: string;
  readonly recording: Recording;
  /** The game time so far, in milliseconds. Null until a cell has been opened. */
  readonly time: number | null;
}

/**
 * The running games: those that have begun before those that have not, and the latest first. On the way it files
 * any game that ended just before its program was stopped.
 */
export async function savedGames(
  store: Store,
  file: (recording: Recording, playback: Playback) => Promise<boolean>,
  warn: (warning: 'newer-data' | 'damaged-game') => void,
): Promise<(SavedGame & { journal: Journal })[]> {
  const games = [];
  for (const journal of await store.readJournals()) {
    let recording: Recording;
    let playback: Playback;
    try {
      recording = parseJournal(journal);
      playback = new Playback(recording);
    } catch (error) {
      const newer = hasCode(error, 'newer-version');
      if (!newer) await store.setAside(journal);
      warn(newer ? 'newer-data' : 'damaged-game');
      continue;
    }
    const time = playback.game.status === 'ready' ? null : playback.duration;
    if (!playback.game.over) games.push({ journal, owner: ownerOf(journal), recording, time });
    else if (await file(recording, playback)) await store.dropJournal(journal.key);
  }
  return games.sort(
    (a, b) => Number(a.time === null) - Number(b.time === null) || b.recording.date - a.recording.date,
  );
}
