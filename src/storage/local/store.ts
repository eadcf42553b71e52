/** The terminal's `Store`: settings, running games and finished games, as JSON text in SQLite tables. */
import type { Summary } from '../../play/history/summary.js';
import { type Scan, SUMMARY_INDEXES } from '../../play/store/indexes.js';
import {
  type Cached,
  FINISHED_GAME_TABLES,
  type FinishedGame,
  GAME_TABLES,
  type GameUpdate,
  type Journal,
  type Store,
} from '../../play/store/store.js';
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

/** A scan reads this many summaries at first, and then twice as many each time. */
const FIRST_PAGE = 16;

/** The file is shrunk when more than half of it, and more than this many pages, are free. */
const MIN_FREE_PAGES = 256;

export class SqliteStore implements Store {
  readonly writable: boolean;
  readonly #database: SqliteDatabase;

  constructor(database: SqliteDatabase, { writable = true } = {}) {
    this.#database = database;
    this.writable = writable;
  }

  close(): void {
    if (this.writable) this.#shrink();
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

  async scanSummaries(
    { index, prefix = [], descending }: Scan,
    visit: (summary: unknown) => boolean,
  ): Promise<void> {
    // SQLite uses an index only for the very expressions that it was made with.
    const fields = SUMMARY_INDEXES[index].map((path) => `summary ->> '$.${path}'`);
    // Every index starts with a number. Asking for one skips the summaries that lack it.
    const tests = prefix.length > 0 ? prefix.map((_, at) => `${fields[at]} = ?`) : [`${fields[0]} >= 0`];
    const order = fields.slice(prefix.length).map((field) => (descending ? `${field} DESC` : field));
    const query = `SELECT CAST(summary AS BLOB) FROM summaries WHERE json_valid(summary) AND ${tests.join(' AND ')}
                   ORDER BY ${order.join(', ')} LIMIT ? OFFSET ?`;
    const values = prefix.map((value) => (typeof value === 'object' ? json(value) : value));
    for (let offset = 0, limit = FIRST_PAGE; ; offset += limit, limit *= 2) {
      const page = this.#database.rows(query, ...values, limit, offset);
      if (!page.every(([text]) => visit(parseValue(text))) || page.length < limit) return;
    }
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
      this.#deleteGame(summary.id);
      this.#database.run('INSERT INTO summaries VALUES (?, ?)', summary.id, json(summary));
      this.#database.run('INSERT INTO recordings VALUES (?, ?)', summary.id, json(recording));
    });
  }

  async updateGames(updates: readonly GameUpdate[]): Promise<void> {
    const patch = 'UPDATE summaries SET summary = json_patch(summary, ?) WHERE id = ?';
    this.#database.transaction(() => {
      for (const { id, fields, recording } of updates) {
        if (this.#database.run(patch, json(fields), id))
          this.#database.run('INSERT OR REPLACE INTO recordings VALUES (?, ?)', id, json(recording));
      }
    });
  }

  async removeGames(ids: readonly string[]): Promise<void> {
    this.#database.transaction(() => {
      for (const id of ids) this.#deleteGame(id);
    });
  }

  async reopenGame(id: string, key: string, entry: unknown): Promise<boolean> {
    return this.#database.transaction(() => {
      if (!this.#database.value('SELECT 1 FROM summaries WHERE id = ?', id)) return false;
      this.#deleteGame(id);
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

  async readAnalyses(ids?: readonly string[]): Promise<[string, unknown][]> {
    const query = 'SELECT CAST(id AS BLOB), CAST(analysis AS BLOB) FROM analyses';
    const rows = ids
      ? this.#database.rows<[string, string]>(
          `${query} WHERE id IN (SELECT value FROM json_each(?))`,
          json(ids),
        )
      : this.#database.rows<[string, string]>(query);
    return rows.map(([id, analysis]) => [id, parseValue(analysis)]);
  }

  async writeAnalyses(entries: readonly (readonly [string, unknown])[]): Promise<void> {
    // As a blob, an analysis is never taken for a recording when the rows of a damaged file are salvaged.
    const insert = 'INSERT OR REPLACE INTO analyses SELECT id, CAST(? AS BLOB) FROM summaries WHERE id = ?';
    this.#database.transaction(() => {
      for (const [id, analysis] of entries) this.#database.run(insert, json(analysis), id);
    });
  }

  async readCached(key: string): Promise<Cached> {
    // One query reads all three, so that they agree whatever another process writes.
    const [[revision, value, changedIds]] = this.#database.rows<[number, string, string]>(
      `SELECT (SELECT coalesce(max(revision), 0) FROM changes), CAST(value AS BLOB),
         (SELECT CAST(json_group_array(DISTINCT id) AS BLOB) FROM changes WHERE changes.revision > caches.revision)
       FROM (SELECT 1) LEFT JOIN caches ON key = ?`,
      key,
    );
    return {
      value: value === '' ? undefined : parseValue(value),
      changedIds: JSON.parse(changedIds),
      revision,
    };
  }

  async writeCached(key: string, value: unknown, revision: number): Promise<void> {
    const insert = 'INSERT OR REPLACE INTO caches SELECT ?, revision, ? FROM changes WHERE revision = ?';
    this.#database.transaction(() => this.#database.run(insert, key, json(value), revision));
  }

  /** SQLite keeps the room of deleted rows for later ones. After a large deletion or an upgrade, this gives it back. */
  #shrink(): void {
    try {
      const [[free, pages]] = this.#database.rows<[number, number]>(
        'SELECT freelist_count, page_count FROM pragma_freelist_count, pragma_page_count',
      );
      if (free > Math.max(MIN_FREE_PAGES, pages / 2)) this.#database.script('VACUUM');
    } catch {
      // The file only stays larger than it need be.
    }
  }

  #deleteGame(id: string): void {
    for (const table of FINISHED_GAME_TABLES) this.#database.run(`DELETE FROM ${table} WHERE id = ?`, id);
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
