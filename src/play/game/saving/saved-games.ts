/** The unfinished games in the store, which any tab or terminal may resume. */
import { hasCode } from '../../../engine/errors/error.js';
import { makeRecording } from '../../../formats/native/recording.js';
import { Playback } from '../../../replay/playback.js';
import type { Recording } from '../../../replay/recording.js';
import { DAY_MS, isTooLate } from '../../history/daily.js';
import { summarise } from '../../history/summary.js';
import type { Journal } from '../../store/store.js';
import type { GameServices } from '../services.js';
import { journalKey, ownerOf, parseJournal } from './journal.js';

/** No contest lasts this long, so an unfinished game of one that is older can only be given up. */
const CONTEST_GAME_KEPT_MS = 8 * DAY_MS;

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

  /**
   * Games that have begun come first, and then the latest. A contest's games are left out, as they go on only in their
   * contest. It also does the work of `recoverFinishedGames`.
   */
  async list(): Promise<SavedGame[]> {
    const games = (await this.#readAll()).filter(({ recording }) => !recording.contest);
    const notBegun = ({ time }: SavedGame): number => (time === null ? 1 : 0);
    return games.sort((a, b) => notBegun(a) - notBegun(b) || b.recording.date - a.recording.date);
  }

  /** Finds any unfinished game, a contest's included. */
  async find(id: string): Promise<SavedGame | undefined> {
    return (await this.#readAll()).find(({ recording }) => recording.id === id);
  }

  /** For a player who signs out. The server has their moves, and the next player here must not get the games. */
  async dropContestGames(): Promise<void> {
    const { store, work, warnings } = this.#services;
    await work.settled();
    for (const { journal, recording } of await this.#readAll())
      if (recording.contest) await store.dropJournal(journal.key).catch(() => warnings.add('not-saving'));
  }

  /** Moves an unfinished game into the history, as given up at its last event. */
  async giveUp({ journal, recording }: Pick<SavedGame, 'journal' | 'recording'>): Promise<void> {
    const last = { kind: 'give-up', time: recording.events.at(-1)?.time ?? 0 } as const;
    const ended = { ...recording, events: [...recording.events, last] };
    await this.#file(journal, ended, new Playback(ended));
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

  async #readAll(): Promise<SavedGame[]> {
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
    return games;
  }

  async #file(journal: Journal, recording: Recording, playback: Playback): Promise<void> {
    const { store, history, settings } = this.#services;
    const summary = summarise(recording, playback, { name: settings.value.name });
    if (await history.add(summary, recording)) await store.dropJournal(journal.key);
  }

  /** Resolves to null for a journal that cannot be resumed: a finished, damaged or newer one, or a stale daily board. */
  async #read(journal: Journal): Promise<SavedGame | null> {
    const { store, warnings, platform } = this.#services;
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
      await this.#file(journal, recording, playback);
      return null;
    }
    if (recording.contest && platform.date() > recording.date + CONTEST_GAME_KEPT_MS) {
      await this.giveUp({ journal, recording });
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
