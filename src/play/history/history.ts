/** The player's finished games. A game that the store refuses stays in memory, where it still counts and can be exported. */
import { batch, signal } from '@preact/signals-core';
import { DemineError, hasCode } from '../../engine/errors/error.js';
import { NATIVE_ERRORS } from '../../formats/native/error-messages.js';
import { makeRecording, trimToEventLimit } from '../../formats/native/recording.js';
import type { OpenedReplay } from '../../formats/opened.js';
import type { Recording } from '../../replay/recording.js';
import { MemoryStore } from '../store/memory-store.js';
import type { Store } from '../store/store.js';
import type { Warnings } from '../warnings.js';
import { recentGames } from './queries.js';
import { inOrderPlayed, parseSummary, type Summary } from './summary.js';

/** Packing needs a deflate library, which the start of a game can do without. */
const loadPacking = () => import('../../formats/native/packed-recording.js');

/** `listGames` (listing.ts) lists all the games, and queries.ts finds the few that playing needs. */
export class History {
  readonly store: Store;
  readonly unsaved = new MemoryStore();

  readonly #warnings?: Warnings;
  readonly #isWithheld?: (id: string) => Promise<boolean>;
  readonly #revision = signal(0);
  readonly #recent = signal<readonly Summary[] | null>(null);
  /** The time that `loadRecent` was last given. */
  #recentAt: number | null = null;

  /** `isWithheld` tells whether a contest's game may not be opened yet. */
  constructor(store: Store, warnings?: Warnings, isWithheld?: (id: string) => Promise<boolean>) {
    this.store = store;
    this.#warnings = warnings;
    this.#isWithheld = isWithheld;
  }

  /** Rises with every change that is made here, or reported through `markChanged`. */
  get revision(): number {
    return this.#revision.value;
  }

  /** The games of the sitting and of the daily streak, and perhaps more, in the order played. Null before `loadRecent`. */
  get recent(): readonly Summary[] | null {
    return this.#recent.value;
  }

  /** Reads `recent`, which then follows the changes that are made here. Another tab's games need another call. */
  async loadRecent(now: number): Promise<void> {
    this.#recentAt = now;
    const revision = this.#revision.peek();
    const games = await recentGames(this, now);
    if (revision === this.#revision.peek()) this.#recent.value = games;
    else await this.loadRecent(now);
  }

  /** Call this after games were written straight to the store, as a worker or an import does. */
  markChanged(): void {
    this.#publish((games) => games);
    if (this.#recentAt !== null) this.loadRecent(this.#recentAt);
  }

  /** Resolves to whether the store accepted the game. */
  async add(summary: Summary, played: Recording): Promise<boolean> {
    const recording = { ...played, events: [...played.events] };
    // A page that has lost its server cannot load more code. It still saves the game, with the events as text.
    const pack = (await loadPacking().catch(() => null))?.packRecording ?? makeRecording;
    const game = { summary, recording: pack(recording) };
    const stored = await this.#write((store) => store.addGames([game]));
    this.#publish((games) =>
      games.some(({ id }) => id === summary.id) ? games : [...games, summary].sort(inOrderPlayed),
    );
    return stored;
  }

  async replace(summary: Summary): Promise<void> {
    await this.unsaved.replaceSummary(summary);
    await this.#write((store) => store.replaceSummary(summary));
    this.#publish((games) => games.map((game) => (game.id === summary.id ? summary : game)));
  }

  /**
   * Takes a game out of the history. If the store held it, a journal of one entry takes its place there. Resolves to
   * false if the record is gone or differs, as when a copy of this tab has gone on with it. Rejects if the store fails.
   */
  async reopen({ id, result, time }: Summary, key: string, entry: unknown): Promise<boolean> {
    if (!(await this.unsaved.reopenGame(id, key, null))) {
      const stored = (await this.store.readSummary(id)) as Partial<Summary> | undefined;
      const isSame = stored?.result === result && stored.time === time;
      if (!isSame || !(await this.store.reopenGame(id, key, entry))) return false;
    }
    this.#publish((games) => games.filter((game) => game.id !== id));
    return true;
  }

  /** Deletes finished games, with their analyses. Rejects if the store fails. */
  async remove(ids: readonly string[]): Promise<void> {
    try {
      await Promise.all([this.unsaved.removeGames(ids), this.store.removeGames(ids)]);
    } finally {
      this.markChanged();
    }
  }

  /** Deletes every game, running or finished. Rejects if the store fails. */
  async clear(): Promise<void> {
    await Promise.all([this.store.clearGames(), this.unsaved.clearGames()]);
    this.#publish(() => []);
  }

  /** Null if the summary is missing or damaged. Throws if it is from a newer version. */
  async summary(id: string): Promise<Summary | null> {
    try {
      return parseSummary((await this.unsaved.readSummary(id)) ?? (await this.store.readSummary(id)));
    } catch (error) {
      if (hasCode(error, 'newer-version')) throw error;
      return null;
    }
  }

  /** Null if the game is missing, or cannot be read. */
  async game(id: string): Promise<{ summary: Summary; recording: Recording } | null> {
    try {
      const summary = await this.summary(id);
      const { unpackRecording } = await loadPacking();
      return summary && { summary, recording: unpackRecording(await this.recording(id)).recording };
    } catch {
      return null;
    }
  }

  /** A game as the viewer takes it. Null if there is no such game. Throws, naming the cause, if it cannot be read. */
  async replay(id: string): Promise<OpenedReplay | null> {
    const [summary, stored] = await Promise.all([this.summary(id), this.recording(id)]);
    if (!summary && stored === undefined) return null;
    if (summary?.unranked.includes('contest') && (await this.#isWithheld?.(id)))
      throw new DemineError('unsupported', NATIVE_ERRORS.contestRuns);
    const { storedReplay } = await import('../../formats/native/replay-file.js');
    return storedReplay(stored, summary?.name ?? '');
  }

  /** The recording as it is stored, unchecked. */
  async recording(id: string): Promise<unknown> {
    return trimToEventLimit((await this.unsaved.readRecording(id)) ?? (await this.store.readRecording(id)));
  }

  #publish(change: (recent: readonly Summary[]) => readonly Summary[]): void {
    const recent = this.#recent.peek();
    batch(() => {
      this.#revision.value = this.#revision.peek() + 1;
      if (recent) this.#recent.value = change(recent);
    });
  }

  async #write(change: (store: Store) => Promise<unknown>): Promise<boolean> {
    try {
      await change(this.store);
      return true;
    } catch {
      await change(this.unsaved);
      this.#warnings?.add('not-saving');
      return false;
    }
  }
}
