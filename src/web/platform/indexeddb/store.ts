/** The browser's `Store`, on IndexedDB. play/store/store.ts says what each method must do. */
import type { IDBPObjectStore, IDBPTransaction } from 'idb';
import type { Summary } from '../../../play/history/summary.js';
import { type FinishedGame, GAME_TABLES, type Journal, type Store } from '../../../play/store/store.js';
import { Connection } from './connection.js';

type WriteTransaction = IDBPTransaction<unknown, string[], 'readwrite'>;

/** Journal entries are keyed by [journal, index]. */
const entriesOf = (key: string): IDBKeyRange => IDBKeyRange.bound([key, 0], [key, Number.POSITIVE_INFINITY]);

async function rowsOf(
  table: Pick<IDBPObjectStore, 'getAllKeys' | 'getAll'>,
): Promise<[IDBValidKey, unknown][]> {
  const [keys, values] = await Promise.all([table.getAllKeys(), table.getAll()]);
  return keys.map((key, at) => [key, values[at]]);
}

/** A transaction that is told to commit goes through even if the page closes first. */
function commit(tx: WriteTransaction, requests: Promise<unknown>[]): Promise<unknown[]> {
  tx.commit();
  return Promise.all(requests);
}

function putSettings(tx: WriteTransaction, changes: Record<string, unknown>): Promise<unknown>[] {
  return Object.entries(changes).map(([name, value]) => tx.objectStore('settings').put(value, name));
}

function putGame(tx: WriteTransaction, { summary, recording }: FinishedGame): Promise<unknown> {
  return Promise.all([
    tx.objectStore('summaries').put(summary, summary.id),
    tx.objectStore('recordings').put(recording, summary.id),
  ]);
}

class IndexedDbStore implements Store {
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  async readSettings(): Promise<Record<string, unknown>> {
    return Object.fromEntries(await this.#rows('settings'));
  }

  async writeSettings(changes: Record<string, unknown>): Promise<void> {
    await this.#write(['settings'], (tx) => commit(tx, putSettings(tx, changes)));
  }

  async updateSettings(revise: (stored: Record<string, unknown>) => Record<string, unknown>): Promise<void> {
    await this.#write(['settings'], async (tx) => {
      const stored = Object.fromEntries(await rowsOf(tx.objectStore('settings')));
      return commit(tx, putSettings(tx, revise(stored)));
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
    // A closing page cannot wait for an answer, so this writes first. If the journal's first entry then proves to
    // be gone, another tab has taken the game over, and the write is undone.
    const [, first] = await this.#write(['journals'], (tx) => {
      const journals = tx.objectStore('journals');
      return commit(tx, [journals.put(entry, [key, index]), journals.getKey([key, 0])]);
    });
    const { journal } = this.#connection;
    if (first === undefined) await this.dropJournal(key);
    else if (index === 0) this.#connection.journal = { key, entries: [entry] };
    else if (journal?.key === key) journal.entries[index] = entry;
    return first !== undefined;
  }

  takeOver({ key: old, entries }: Journal, key: string, entry: unknown): Promise<boolean> {
    return this.#write(['journals'], async (tx) => {
      const journals = tx.objectStore('journals');
      const [count, first] = await Promise.all([journals.count(entriesOf(old)), journals.getKey([old, 0])]);
      if (count !== entries.length || first === undefined) return false;
      await Promise.all([journals.delete(entriesOf(old)), journals.put(entry, [key, 0])]);
      this.#connection.journal = { key, entries: [entry] };
      return true;
    });
  }

  async dropJournal(key: string): Promise<void> {
    if (this.#connection.journal?.key === key) this.#connection.journal = null;
    await this.#write(['journals'], (tx) => commit(tx, [tx.objectStore('journals').delete(entriesOf(key))]));
  }

  async setAside({ key, entries }: Journal): Promise<void> {
    await this.#write(['journals', 'damaged'], (tx) =>
      Promise.all([
        tx.objectStore('damaged').put(entries, key),
        tx.objectStore('journals').delete(entriesOf(key)),
      ]),
    );
  }

  readSummaries(): Promise<unknown[]> {
    return this.#connection.use((database) => database.getAll('summaries'));
  }

  async readGameIds(): Promise<string[]> {
    const ids = await this.#connection.use((database) =>
      Promise.all([database.getAllKeys('summaries'), database.getAllKeys('recordings')]),
    );
    return [...new Set(ids.flat() as string[])];
  }

  readSummary(id: string): Promise<unknown> {
    return this.#connection.use((database) => database.get('summaries', id));
  }

  readRecording(id: string): Promise<unknown> {
    return this.#connection.use((database) => database.get('recordings', id));
  }

  addGames(games: readonly FinishedGame[]): Promise<number> {
    return this.#write(['summaries', 'recordings'], async (tx) => {
      const summaries = tx.objectStore('summaries');
      let added = 0;
      for (const game of games) {
        if ((await summaries.getKey(game.summary.id)) !== undefined) continue;
        await putGame(tx, game);
        added++;
      }
      return added;
    });
  }

  replaceSummary(summary: Summary): Promise<void> {
    return this.#write(['summaries'], async (tx) => {
      const summaries = tx.objectStore('summaries');
      if ((await summaries.getKey(summary.id)) !== undefined) await summaries.put(summary, summary.id);
    });
  }

  async replaceGame(game: FinishedGame): Promise<void> {
    await this.#write(['summaries', 'recordings'], (tx) => putGame(tx, game));
  }

  async clearGames(): Promise<void> {
    this.#connection.journal = null;
    await this.#write(GAME_TABLES, (tx) =>
      Promise.all(GAME_TABLES.map((table) => tx.objectStore(table).clear())),
    );
  }

  #rows(table: string): Promise<[IDBValidKey, unknown][]> {
    return this.#connection.use((database) => rowsOf(database.transaction(table).store));
  }

  #write<Result>(tables: string[], work: (tx: WriteTransaction) => Promise<Result>): Promise<Result> {
    return this.#connection.use(async (database) => {
      const tx = database.transaction(tables, 'readwrite');
      // The async wrapper turns an exception into a rejection, so that a failure of `done` is still handled.
      const [result] = await Promise.all([(async () => work(tx))(), tx.done]);
      return result;
    });
  }
}

/** Rejects where storage is denied, and with a `VersionError` where it is from a newer version. */
export async function openStore(name = 'demine'): Promise<Store> {
  const connection = new Connection(name);
  await connection.open();
  return new IndexedDbStore(connection);
}
