import { type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import type { FinishedGame, Journal, Store } from '../play/store.js';
import type { Summary } from '../play/summary.js';

const VERSION = 1;

/** Some browsers never answer when storage is blocked. The game must start all the same. */
const OPEN_TIMEOUT_MS = 4000;

const TABLES = ['settings', 'journals', 'summaries', 'recordings', 'damaged'];

type Writing = IDBPTransaction<unknown, string[], 'readwrite'>;

/** Journal entries are keyed by [journal, index]. */
const entriesOf = (key: string): IDBKeyRange => IDBKeyRange.bound([key, 0], [key, Number.POSITIVE_INFINITY]);

class IndexedStore implements Store {
  readonly #database: IDBPDatabase;

  constructor(database: IDBPDatabase) {
    this.#database = database;
  }

  async readSettings(): Promise<Record<string, unknown>> {
    return Object.fromEntries(await this.#rows('settings'));
  }

  async writeSettings(changes: Record<string, unknown>): Promise<void> {
    await this.#write(['settings'], (writing) => {
      const puts = Object.entries(changes).map(([name, value]) =>
        writing.objectStore('settings').put(value, name),
      );
      return this.#commit(writing, puts);
    });
  }

  async readJournals(): Promise<Journal[]> {
    const journals = new Map<string, { key: string; entries: unknown[] }>();
    for (const [place, entry] of await this.#rows('journals')) {
      const [key, index] = place as [string, number];
      if (index === 0) journals.set(key, { key, entries: [] });
      // An entry without a first one was written just after its journal was taken over.
      journals.get(key)?.entries.push(entry);
    }
    return [...journals.values()];
  }

  async append(key: string, index: number, entry: unknown): Promise<boolean> {
    // It writes before it knows that it may, because a closing page gets no turn to act on an answer.
    const [, first] = await this.#write(['journals'], (writing) => {
      const journals = writing.objectStore('journals');
      return this.#commit(writing, [journals.put(entry, [key, index]), journals.getKey([key, 0])]);
    });
    if (first === undefined) await this.dropJournal(key);
    return first !== undefined;
  }

  takeOver({ key: old, entries }: Journal, key: string, entry: unknown): Promise<boolean> {
    return this.#write(['journals'], async (writing) => {
      const journals = writing.objectStore('journals');
      const [count, first] = await Promise.all([journals.count(entriesOf(old)), journals.getKey([old, 0])]);
      if (count !== entries.length || first === undefined) return false;
      await Promise.all([journals.delete(entriesOf(old)), journals.put(entry, [key, 0])]);
      return true;
    });
  }

  async dropJournal(key: string): Promise<void> {
    await this.#write(['journals'], (writing) =>
      this.#commit(writing, [writing.objectStore('journals').delete(entriesOf(key))]),
    );
  }

  async setAside({ key, entries }: Journal): Promise<void> {
    await this.#write(['journals', 'damaged'], (writing) =>
      Promise.all([
        writing.objectStore('damaged').put(entries, key),
        writing.objectStore('journals').delete(entriesOf(key)),
      ]),
    );
  }

  readSummaries(): Promise<unknown[]> {
    return this.#database.getAll('summaries');
  }

  readRecording(id: string): Promise<unknown> {
    return this.#database.get('recordings', id);
  }

  addGames(games: readonly FinishedGame[]): Promise<number> {
    return this.#write(['summaries', 'recordings'], async (writing) => {
      const summaries = writing.objectStore('summaries');
      let added = 0;
      for (const { summary, recording } of games) {
        if ((await summaries.getKey(summary.id)) !== undefined) continue;
        await Promise.all([
          summaries.put(summary, summary.id),
          writing.objectStore('recordings').put(recording, summary.id),
        ]);
        added++;
      }
      return added;
    });
  }

  replaceSummary(summary: Summary): Promise<void> {
    return this.#write(['summaries'], async (writing) => {
      const summaries = writing.objectStore('summaries');
      if ((await summaries.getKey(summary.id)) !== undefined) await summaries.put(summary, summary.id);
    });
  }

  async #rows(table: string): Promise<[IDBValidKey, unknown][]> {
    const { store } = this.#database.transaction(table);
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return keys.map((key, at) => [key, values[at]]);
  }

  async #write<Result>(tables: string[], work: (writing: Writing) => Promise<Result>): Promise<Result> {
    const writing = this.#database.transaction(tables, 'readwrite');
    const [result] = await Promise.all([(async () => work(writing))(), writing.done]);
    return result;
  }

  /** A transaction that is told to commit goes through even if the page closes first. */
  #commit(writing: Writing, requests: Promise<unknown>[]): Promise<unknown[]> {
    writing.commit();
    return Promise.all(requests);
  }
}

/** Rejects where storage is denied, and with a `VersionError` where it is from a newer version. */
export async function openStore(name = 'demine'): Promise<Store> {
  const opening = openDB(name, VERSION, {
    upgrade(database) {
      for (const table of TABLES) database.createObjectStore(table);
    },
    // A newer version in another tab wants to migrate. This tab goes on, and says that it is not saving.
    blocking: (_from, _to, event) => (event.target as IDBDatabase).close(),
  });
  const timeout = new Promise<never>((_, reject) => {
    setTimeout(() => reject(new Error('Storage did not answer.')), OPEN_TIMEOUT_MS);
  });
  return new IndexedStore(await Promise.race([opening, timeout]));
}
