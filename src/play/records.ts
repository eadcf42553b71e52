import { hasCode } from '../engine/error.js';
import { MemoryStore } from './memory-store.js';
import type { FinishedGame, Store } from './store.js';
import { parseSummary, type Summary } from './summary.js';

export interface History {
  /** In the order played. */
  readonly games: Summary[];
  /** Records that were left as they are, and out of `games`. */
  readonly damaged: number;
  readonly newer: number;
}

/** The finished games. What the store refuses stays in memory, where it still counts and can be exported. */
export class Records {
  readonly #store: Store;
  readonly #unsaved = new MemoryStore();
  readonly #onFailure: () => void;

  constructor(store: Store, onFailure: () => void) {
    this.#store = store;
    this.#onFailure = onFailure;
  }

  /** Whether the store took it. */
  async add(game: FinishedGame): Promise<boolean> {
    return this.#write((store) => store.addGames([game]));
  }

  async replace(summary: Summary): Promise<void> {
    await this.#unsaved.replaceSummary(summary);
    await this.#write((store) => store.replaceSummary(summary));
  }

  /** Gives how many were new. Rejects if the store does: an import that is not kept must say so. */
  import(games: readonly FinishedGame[]): Promise<number> {
    return this.#store.addGames(games);
  }

  async history(): Promise<History> {
    const stored = await this.#store.readSummaries().catch(() => {
      this.#onFailure();
      return [];
    });
    const games = new Map<string, Summary>();
    const skipped = { damaged: 0, newer: 0 };
    for (const data of [...(await this.#unsaved.readSummaries()), ...stored]) {
      try {
        const summary = parseSummary(data);
        games.set(summary.id, summary);
      } catch (error) {
        skipped[hasCode(error, 'newer-version') ? 'newer' : 'damaged']++;
      }
    }
    return { games: [...games.values()].sort((a, b) => a.date - b.date), ...skipped };
  }

  async recording(id: string): Promise<unknown> {
    return (await this.#unsaved.readRecording(id)) ?? this.#store.readRecording(id);
  }

  async #write(change: (store: Store) => Promise<unknown>): Promise<boolean> {
    try {
      await change(this.#store);
      return true;
    } catch {
      await change(this.#unsaved);
      this.#onFailure();
      return false;
    }
  }
}
