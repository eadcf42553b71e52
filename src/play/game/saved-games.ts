/** The unfinished games in the store, which any tab or terminal may resume. */
import { hasCode } from '../../engine/error.js';
import { makeRecording } from '../../formats/native/recording.js';
import { Playback } from '../../replay/playback.js';
import type { Recording } from '../../replay/recording.js';
import type { History } from '../history/history.js';
import type { Journal, Store } from '../store/store.js';
import type { Warnings } from '../warnings.js';
import { JournalWriter, journalKey, ownerOf, parseJournal } from './journal.js';

export interface SavedGame {
  /** The tab or terminal that last played it. */
  readonly owner: string;
  readonly recording: Recording;
  /** The game time so far, in milliseconds. Null until a cell has been opened. */
  readonly time: number | null;
  readonly journal: Journal;
}

interface Dependencies {
  readonly store: Store;
  readonly history: History;
  readonly warnings: Warnings;
  readonly owner: string;
}

export class SavedGames {
  readonly #deps: Dependencies;

  constructor(dependencies: Dependencies) {
    this.#deps = dependencies;
  }

  /** Games that have begun come first, and then the latest. It also does the work of `recoverFinishedGames`. */
  async list(): Promise<SavedGame[]> {
    const games: SavedGame[] = [];
    try {
      for (const journal of await this.#deps.store.readJournals()) {
        const game = await this.#read(journal);
        if (game) games.push(game);
      }
    } catch {
      this.#deps.warnings.add('not-saving');
      return [];
    }
    const notBegun = ({ time }: SavedGame): number => (time === null ? 1 : 0);
    return games.sort((a, b) => notBegun(a) - notBegun(b) || b.recording.date - a.recording.date);
  }

  /** Moves into the history any game that ended just before its program was stopped. */
  async recoverFinishedGames(): Promise<void> {
    await this.list();
  }

  /** A journal for a game that is not in the store yet. */
  newJournal(recording: Recording): JournalWriter {
    const { store, owner } = this.#deps;
    return new JournalWriter(store, journalKey(owner, recording), recording, { stored: false });
  }

  /** Moves a game's journal to this owner. Resolves to null if the game has changed since it was listed. */
  async takeOver({ journal, recording }: SavedGame): Promise<JournalWriter | null> {
    const { store, owner, warnings } = this.#deps;
    const key = journalKey(owner, recording);
    try {
      const taken = await store.takeOver(journal, key, makeRecording(recording));
      return taken ? new JournalWriter(store, key, recording, { stored: true }) : null;
    } catch {
      warnings.add('not-saving');
      return null;
    }
  }

  /** Resolves to null for a journal that cannot be resumed: a finished, damaged or newer one. */
  async #read(journal: Journal): Promise<SavedGame | null> {
    const { store, history, warnings } = this.#deps;
    let recording: Recording;
    let playback: Playback;
    try {
      recording = parseJournal(journal);
      playback = new Playback(recording);
    } catch (error) {
      const newer = hasCode(error, 'newer-version');
      if (!newer) await store.setAside(journal);
      warnings.add(newer ? 'newer-data' : 'damaged-game');
      return null;
    }
    if (playback.game.over) {
      if (await history.add(history.recordOf({ recording, playback }))) await store.dropJournal(journal.key);
      return null;
    }
    const time = playback.game.status === 'ready' ? null : playback.duration;
    return { journal, owner: ownerOf(journal), recording, time };
  }
}
