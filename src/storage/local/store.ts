/** The terminal's `Store`: settings, running games and finished games, as JSON text in SQLite tables. */
import type { Summary } from '../../play/history/summary.js';
import { type FinishedGame, GAME_TABLES, type Journal, type Store } from '../../play/store/store.js';
import type { SqliteDatabase } from '../sqlite/database.js';

/** Text that is not JSON reads as null, which the play layer reports as one damaged item. */
export function parseValue(text: string | number | undefined): unknown {
  try {
    return text === undefined ? undefined : JSON.parse(String(text));
  } catch {
    return null;
  }
}

const json = JSON.stringify;

export class SqliteStore implements Store {
  readonly writable: boolean;
  readonly #database: SqliteDatabase;

  constructor(database: SqliteDatabase, { writable = true } = {}) {
    this.#database = database;
    this.writable = writable;
  }

  close(): void {
    this.#database.checkpoint();
    this.#database.close();
  }

  async readSettings(): Promise<Record<string, unknown>> {
    return this.#settings();
  }

  writeSettings(changes: Record<string, unknown>): Promise<void> {
    return this.updateSettings(() => changes);
  }

  async updateSettings(update: (stored: Record<string, unknown>) => Record<string, unknown>): Promise<void> {
    this.#database.transaction(() => {
      for (const [name, value] of Object.entries(update(this.#settings())))
        this.#database.run('INSERT OR REPLACE INTO settings VALUES (?, ?)', name, json(value));
    });
  }

  async readJournals(): Promise<Journal[]> {
    const journals = new Map<string, unknown[]>();
    const query = 'SELECT CAST(key AS BLOB), CAST(entry AS BLOB) FROM journals ORDER BY key, position';
    for (const [key, entry] of this.#database.rows<[string, string]>(query)) {
      const entries = journals.get(key) ?? [];
      entries.push(parseValue(entry));
      journals.set(key, entries);
    }
    return [...journals].map(([key, entries]) => ({ key, entries }));
  }

  async append(key: string, index: number, entry: unknown): Promise<boolean> {
    return this.#database.transaction(() => {
      if (index > 0 && !this.#database.value('SELECT 1 FROM journals WHERE key = ? AND position = 0', key))
        return false;
      this.#putEntry(key, index, entry);
      return true;
    });
  }

  async takeOver(journal: Journal, key: string, entry: unknown): Promise<boolean> {
    return this.#database.transaction(() => {
      const length = this.#database.value('SELECT count(*) FROM journals WHERE key = ?', journal.key);
      if (length !== journal.entries.length) return false;
      this.#deleteJournal(journal.key);
      this.#putEntry(key, 0, entry);
      return true;
    });
  }

  async dropJournal(key: string): Promise<void> {
    this.#database.transaction(() => this.#deleteJournal(key));
  }

  async setAside({ key }: Journal): Promise<void> {
    this.#database.transaction(() => {
      this.#database.run('INSERT INTO damaged SELECT * FROM journals WHERE key = ?', key);
      this.#deleteJournal(key);
    });
  }

  async readSummaries(): Promise<unknown[]> {
    return this.#database.rows('SELECT CAST(summary AS BLOB) FROM summaries').flat().map(parseValue);
  }

  async readGameIds(): Promise<string[]> {
    const query = 'SELECT CAST(id AS BLOB) FROM summaries UNION SELECT CAST(id AS BLOB) FROM recordings';
    return this.#database.rows<[string]>(query).flat();
  }

  async readSummary(id: string): Promise<unknown> {
    return parseValue(this.#database.value('SELECT CAST(summary AS BLOB) FROM summaries WHERE id = ?', id));
  }

  async readRecording(id: string): Promise<unknown> {
    const text = this.#database.value('SELECT CAST(recording AS BLOB) FROM recordings WHERE id = ?', id);
    return parseValue(text);
  }

  async addGames(games: readonly FinishedGame[]): Promise<number> {
    return this.#database.transaction(() => {
      let added = 0;
      for (const { summary, recording } of games) {
        if (!this.#database.run('INSERT OR IGNORE INTO summaries VALUES (?, ?)', summary.id, json(summary)))
          continue;
        this.#database.run('INSERT OR REPLACE INTO recordings VALUES (?, ?)', summary.id, json(recording));
        added++;
      }
      return added;
    });
  }

  async replaceSummary(summary: Summary): Promise<void> {
    this.#database.transaction(() =>
      this.#database.run('UPDATE summaries SET summary = ? WHERE id = ?', json(summary), summary.id),
    );
  }

  async replaceGame({ summary, recording }: FinishedGame): Promise<void> {
    this.#database.transaction(() => {
      this.#database.run('INSERT OR REPLACE INTO summaries VALUES (?, ?)', summary.id, json(summary));
      this.#database.run('INSERT OR REPLACE INTO recordings VALUES (?, ?)', summary.id, json(recording));
    });
  }

  async reopenGame(id: string, key: string, entry: unknown): Promise<boolean> {
    return this.#database.transaction(() => {
      if (!this.#database.value('SELECT 1 FROM summaries WHERE id = ?', id)) return false;
      this.#database.run('DELETE FROM summaries WHERE id = ?', id);
      this.#database.run('DELETE FROM recordings WHERE id = ?', id);
      this.#deleteJournal(key);
      this.#putEntry(key, 0, entry);
      return true;
    });
  }

  async clearGames(): Promise<void> {
    this.#database.transaction(() => {
      for (const table of GAME_TABLES) this.#database.run(`DELETE FROM ${table}`);
    });
  }

  #settings(): Record<string, unknown> {
    const rows = this.#database.rows('SELECT CAST(name AS BLOB), CAST(value AS BLOB) FROM settings');
    return Object.fromEntries(rows.map(([name, value]) => [name, parseValue(value)]));
  }

  #putEntry(key: string, index: number, entry: unknown): void {
    this.#database.run('INSERT OR REPLACE INTO journals VALUES (?, ?, ?)', key, index, json(entry));
  }

  #deleteJournal(key: string): void {
    this.#database.run('DELETE FROM journals WHERE key = ?', key);
  }
}
