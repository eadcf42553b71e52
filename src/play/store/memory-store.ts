import type { Summary } from '../history/summary.js';
import { type Scan, scanInMemory } from './indexes.js';
import type { Cached, FinishedGame, GameUpdate, Journal, Store } from './store.js';

/** A store in memory. It is used where nothing can be saved, so that everything works until the game is closed. */
export class MemoryStore implements Store {
  readonly #settings: Record<string, unknown> = {};
  readonly #journals = new Map<string, unknown[]>();
  readonly #games = new Map<string, FinishedGame>();
  readonly #analyses = new Map<string, unknown>();

  get games(): FinishedGame[] {
    return [...this.#games.values()];
  }

  async readSettings(): Promise<Record<string, unknown>> {
    return { ...this.#settings };
  }

  async writeSettings(changes: Record<string, unknown>): Promise<void> {
    Object.assign(this.#settings, changes);
  }

  async updateSettings(update: (stored: Record<string, unknown>) => Record<string, unknown>): Promise<void> {
    Object.assign(this.#settings, update({ ...this.#settings }));
  }

  async readJournals(): Promise<Journal[]> {
    return [...this.#journals].map(([key, entries]) => ({ key, entries: [...entries] }));
  }

  async append(key: string, index: number, entry: unknown): Promise<boolean> {
    if (index === 0) this.#journals.set(key, []);
    return this.#journals.get(key)?.push(entry) !== undefined;
  }

  async takeOver(journal: Journal, key: string, entry: unknown): Promise<boolean> {
    if (this.#journals.get(journal.key)?.length !== journal.entries.length) return false;
    this.#journals.delete(journal.key);
    this.#journals.set(key, [entry]);
    return true;
  }

  async dropJournal(key: string): Promise<void> {
    this.#journals.delete(key);
  }

  async setAside(journal: Journal): Promise<void> {
    this.#journals.delete(journal.key);
  }

  async readSummaries(): Promise<unknown[]> {
    return [...this.#games.values()].map(({ summary }) => summary);
  }

  async scanSummaries(scan: Scan, visit: (summary: unknown) => boolean): Promise<void> {
    scanInMemory(await this.readSummaries(), scan).every((summary) => visit(summary));
  }

  async readGameIds(): Promise<string[]> {
    return [...this.#games.keys()];
  }

  async readSummary(id: string): Promise<unknown> {
    return this.#games.get(id)?.summary;
  }

  async readRecording(id: string): Promise<unknown> {
    return this.#games.get(id)?.recording;
  }

  async addGames(games: readonly FinishedGame[]): Promise<number> {
    const before = this.#games.size;
    for (const game of games) {
      if (!this.#games.has(game.summary.id)) this.#games.set(game.summary.id, game);
    }
    return this.#games.size - before;
  }

  async replaceSummary(summary: Summary): Promise<void> {
    const game = this.#games.get(summary.id);
    if (game) this.#games.set(summary.id, { ...game, summary });
  }

  async replaceGame(game: FinishedGame): Promise<void> {
    this.#games.set(game.summary.id, game);
    this.#analyses.delete(game.summary.id);
  }

  async reopenGame(id: string, key: string, entry: unknown): Promise<boolean> {
    this.#analyses.delete(id);
    return this.#games.delete(id) && this.append(key, 0, entry);
  }

  async updateGames(updates: readonly GameUpdate[]): Promise<void> {
    for (const { id, fields, recording } of updates) {
      const game = this.#games.get(id);
      if (game) this.#games.set(id, { summary: { ...game.summary, ...fields }, recording });
    }
  }

  async removeGames(ids: readonly string[]): Promise<void> {
    for (const id of ids) {
      this.#games.delete(id);
      this.#analyses.delete(id);
    }
  }

  async clearGames(): Promise<void> {
    this.#journals.clear();
    this.#games.clear();
    this.#analyses.clear();
  }

  async readAnalyses(ids: readonly string[] = [...this.#analyses.keys()]): Promise<[string, unknown][]> {
    return ids.filter((id) => this.#analyses.has(id)).map((id) => [id, this.#analyses.get(id)]);
  }

  async writeAnalyses(entries: readonly (readonly [string, unknown])[]): Promise<void> {
    for (const [id, analysis] of entries) if (this.#games.has(id)) this.#analyses.set(id, analysis);
  }

  async readCached(): Promise<Cached> {
    return { value: undefined, changedIds: [], revision: 0 };
  }

  async writeCached(): Promise<void> {}
}

async function refuse(): Promise<never> {
  throw new Error('The stored games cannot be reached.');
}

/** Used when a store exists but cannot be opened. Reading its games fails, so that they never look like an empty list. */
export class UnreadableStore extends MemoryStore {
  override readSummaries = refuse;
  override readGameIds = refuse;
  override addGames = refuse;
  override clearGames = refuse;
}
