/** The unfinished games in the store, which any tab or terminal may resume. */
import { hasCode } from '../../../engine/errors/error.js';
import { makeRecording } from '../../../formats/native/recording.js';
import { Playback } from '../../../replay/playback.js';
import type { Recording } from '../../../replay/recording.js';
import { isTooLate } from '../../history/daily.js';
import { summarise } from '../../history/summary.js';
import type { Journal } from '../../store/store.js';
import type { GameServices } from '../services.js';
import { journalKey, ownerOf, parseJournal } from './journal.js';

export interface SavedGame {
  /** The tab or terminal that last played it. */
  readonly owner: string;
  readonly recording: Recording;
  /** The game time so far, in milliseconds. Null until a cell has been opened. */
  readonly time: number | null;
  readonly journal: Journal;
}

export class SavedGames {
  readonly #services: GameServices;

  constructor(services: GameServices) {
    this.#services = services;
  }

  /** Games that have begun come first, and then the latest. It also does the work of `recoverFinishedGames`. */
  async list(): Promise<SavedGame[]> {
    const games: SavedGame[] = [];
    try {
      for (const journal of await this.#services.store.readJournals()) {
        const game = await this.#read(journal);
        if (game) games.push(game);
      }
    } catch {
      this.#services.warnings.add('not-saving');
      return [];
    }
    const notBegun = ({ time }: SavedGame): number => (time === null ? 1 : 0);
    return games.sort((a, b) => notBegun(a) - notBegun(b) || b.recording.date - a.recording.date);
  }

  /** Moves into the history any game that ended just before its program was stopped. */
  async recoverFinishedGames(): Promise<void> {
    await this.list();
  }

  /** Moves a game's journal to this owner. Resolves to false if the game has changed since it was listed. */
  async takeOver({ journal, recording }: SavedGame): Promise<boolean> {
    const { store, owner, warnings } = this.#services;
    try {
      return await store.takeOver(journal, journalKey(owner, recording), makeRecording(recording));
    } catch {
      warnings.add('not-saving');
      return false;
    }
  }

  /** Resolves to null for a journal that cannot be resumed: a finished, damaged or newer one, or a stale daily board. */
  async #read(journal: Journal): Promise<SavedGame | null> {
    const { store, history, settings, warnings, platform } = this.#services;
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
      const summary = summarise(recording, playback, { name: settings.value.name });
      if (await history.add(summary, recording)) await store.dropJournal(journal.key);
      return null;
    }
    const time = playback.game.status === 'ready' ? null : playback.duration;
    // An untouched daily board would pass for today's, and holds nothing worth keeping.
    if (time === null && isTooLate(recording, platform.date(), platform.date())) {
      await store.dropJournal(journal.key);
      return null;
    }
    return { journal, owner: ownerOf(journal), recording, time };
  }
}
