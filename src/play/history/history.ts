/** The player's finished games. A game that the store refuses stays in memory, where it still counts and can be exported. */
import { signal } from '@preact/signals-core';
import { hasCode } from '../../engine/errors/error.js';
import { makeRecording, parseRecording, trimToEventLimit } from '../../formats/native/recording.js';
import { Playback } from '../../replay/playback.js';
import type { Recording } from '../../replay/recording.js';
import type { SettingsStore } from '../settings/settings-store.js';
import { MemoryStore } from '../store/memory-store.js';
import type { FinishedGame, Store } from '../store/store.js';
import type { Warnings } from '../warnings.js';
import { parseSummary, type Summary, summarise } from './summary.js';

export interface PastGame extends Summary {
  /** Set if the bot opened the first cell. */
  readonly begunByBot?: true;
}

export interface HistoryListing {
  /** In the order played. */
  readonly games: PastGame[];
  /** The numbers of records that are left out of `games`: damaged ones, and those from a newer version. */
  readonly damaged: number;
  readonly newer: number;
  /** True if the store could not be read. `games` then holds only the games that are kept in memory. */
  readonly unreadable: boolean;
}

type Change = (games: readonly Summary[]) => readonly Summary[];

const byDate = (a: Summary, b: Summary): number => a.date - b.date;

async function isBegunByBot(history: History, id: string): Promise<boolean> {
  try {
    const recording = parseRecording(await history.recording(id));
    const handover = recording.events.findIndex(({ kind }) => kind === 'bot');
    const { game } = new Playback({ ...recording, events: recording.events.slice(0, handover) });
    return game.status === 'ready';
  } catch {
    // A game with a damaged recording is assumed to be begun by the bot, as most games that it plays are.
    return true;
  }
}

export class History {
  readonly store: Store;
  readonly unsaved = new MemoryStore();

  readonly #settings: SettingsStore;
  readonly #warnings: Warnings;
  /** A cache, by game id, of whether the bot began the game. Finding out means reading its recording. */
  readonly #begunByBot = new Map<string, boolean>();
  readonly #games = signal<readonly Summary[] | null>(null);
  /** Every change made here so far. A `list` may have missed those that came while it was reading. */
  readonly #changes: Change[] = [];

  constructor(store: Store, settings: SettingsStore, warnings: Warnings) {
    this.store = store;
    this.#settings = settings;
    this.#warnings = warnings;
  }

  /** The games as of the last `list`, with the changes that were made here since. Null before the first. */
  get games(): readonly Summary[] | null {
    return this.#games.value;
  }

  /** A finished game in the form that is stored, under the player's name. */
  recordOf({ recording, playback }: { recording: Recording; playback: Playback }): FinishedGame {
    return {
      summary: summarise(recording, playback, this.#settings.value.name),
      recording: makeRecording(recording),
    };
  }

  /** Resolves to whether the store accepted the game. */
  async add(game: FinishedGame): Promise<boolean> {
    const { summary } = game;
    const stored = await this.#write((store) => store.addGames([game]));
    this.#publish((games) =>
      games.some(({ id }) => id === summary.id) ? games : [...games, summary].sort(byDate),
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

  /** Deletes every game, running or finished. Rejects if the store fails. */
  async clear(): Promise<void> {
    await Promise.all([this.store.clearGames(), this.unsaved.clearGames()]);
    this.#publish(() => []);
  }

  async list(): Promise<HistoryListing> {
    // The ids are read first, so that a game which is added meanwhile does not look like one that lost its summary.
    const ids = await this.store.readGameIds().catch(() => []);
    const changesBefore = this.#changes.length;
    const stored = await this.store.readSummaries().catch(() => null);
    const games = new Map<string, PastGame>();
    const skipped = { damaged: stored ? Math.max(0, ids.length - stored.length) : 0, newer: 0 };
    for (const data of [...(await this.unsaved.readSummaries()), ...(stored ?? [])]) {
      try {
        const summary = parseSummary(data);
        const { id, unranked } = summary;
        if (unranked.includes('bot') && !this.#begunByBot.has(id))
          this.#begunByBot.set(id, await isBegunByBot(this, id));
        games.set(id, this.#begunByBot.get(id) ? { ...summary, begunByBot: true } : summary);
      } catch (error) {
        skipped[hasCode(error, 'newer-version') ? 'newer' : 'damaged']++;
      }
    }
    const played = [...games.values()].sort(byDate);
    this.#games.value = this.#changes
      .slice(changesBefore)
      .reduce<readonly Summary[]>((changed, change) => change(changed), played);
    return { games: played, ...skipped, unreadable: !stored };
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
      return summary && { summary, recording: parseRecording(await this.recording(id)) };
    } catch {
      return null;
    }
  }

  async recording(id: string): Promise<unknown> {
    return trimToEventLimit((await this.unsaved.readRecording(id)) ?? (await this.store.readRecording(id)));
  }

  #publish(change: Change): void {
    this.#changes.push(change);
    const games = this.#games.peek();
    if (games) this.#games.value = change(games);
  }

  async #write(change: (store: Store) => Promise<unknown>): Promise<boolean> {
    try {
      await change(this.store);
      return true;
    } catch {
      await change(this.unsaved);
      this.#warnings.add('not-saving');
      return false;
    }
  }
}
