/** The browser's `Store`, on IndexedDB. play/store/store.ts says what each method must do. */
import type { IDBPObjectStore, IDBPTransaction } from 'idb';
import { type FinishedGame, GAME_TABLES, type Store } from '../../../play/store/store.js';
import { Connection } from './connection.js';

type Rows = [IDBValidKey, unknown][];
type WriteTransaction = IDBPTransaction<unknown, string[], 'readwrite'>;

/** Journal entries are keyed by [journal, index]. */
const entriesOf = (key: string): IDBKeyRange => IDBKeyRange.bound([key, 0], [key, Number.POSITIVE_INFINITY]);

async function rowsOf(table: Pick<IDBPObjectStore, 'getAllKeys' | 'getAll'>): Promise<Rows> {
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

async function putGame(tx: WriteTransaction, { summary, recording }: FinishedGame): Promise<void> {
  await Promise.all([
    tx.objectStore('summaries').put(summary, summary.id),
    tx.objectStore('recordings').put(recording, summary.id),
  ]);
}

/** Rejects where storage is denied, and with a `VersionError` where it is from a newer version. */
export async function openStore(name = 'demine'): Promise<Store> {
  const connection = new Connection(name);
  await connection.open();

  const readRows = (table: string): Promise<Rows> =>
    connection.use((database) => rowsOf(database.transaction(table).store));

  const write = <Result>(
    tables: string[],
    work: (tx: WriteTransaction) => Promise<Result>,
  ): Promise<Result> =>
    connection.use(async (database) => {
      const tx = database.transaction(tables, 'readwrite');
      // The async wrapper turns an exception into a rejection, so that a failure of `done` is still handled.
      const [result] = await Promise.all([(async () => work(tx))(), tx.done]);
      return result;
    });

  const dropJournal = async (key: string): Promise<void> => {
    if (connection.journal?.key === key) connection.journal = null;
    await write(['journals'], (tx) => commit(tx, [tx.objectStore('journals').delete(entriesOf(key))]));
  };

  return {
    readSettings: async () => Object.fromEntries(await readRows('settings')),

    async writeSettings(changes) {
      await write(['settings'], (tx) => commit(tx, putSettings(tx, changes)));
    },

    async updateSettings(update) {
      await write(['settings'], async (tx) => {
        const stored = Object.fromEntries(await rowsOf(tx.objectStore('settings')));
        return commit(tx, putSettings(tx, update(stored)));
      });
    },

    async readJournals() {
      const journals = new Map<string, { key: string; entries: unknown[] }>();
      for (const [place, entry] of await readRows('journals')) {
        const [key, index] = place as [string, number];
        if (index === 0) journals.set(key, { key, entries: [] });
        // An entry without a first one was written just after its journal was taken over.
        journals.get(key)?.entries.push(entry);
      }
      return [...journals.values()];
    },

    async append(key, index, entry) {
      // A closing page cannot wait for an answer, so this writes first. If the journal's first entry then proves to
      // be gone, another tab has taken the game over, and the write is undone.
      const [, first] = await write(['journals'], (tx) => {
        const journals = tx.objectStore('journals');
        return commit(tx, [journals.put(entry, [key, index]), journals.getKey([key, 0])]);
      });
      if (first === undefined) await dropJournal(key);
      else if (index === 0) connection.journal = { key, entries: [entry] };
      else if (connection.journal?.key === key) connection.journal.entries[index] = entry;
      return first !== undefined;
    },

    takeOver: ({ key: old, entries }, key, entry) =>
      write(['journals'], async (tx) => {
        const journals = tx.objectStore('journals');
        const [count, first] = await Promise.all([journals.count(entriesOf(old)), journals.getKey([old, 0])]);
        if (count !== entries.length || first === undefined) return false;
        await Promise.all([journals.delete(entriesOf(old)), journals.put(entry, [key, 0])]);
        connection.journal = { key, entries: [entry] };
        return true;
      }),

    dropJournal,

    async setAside({ key, entries }) {
      await write(['journals', 'damaged'], (tx) =>
        Promise.all([
          tx.objectStore('damaged').put(entries, key),
          tx.objectStore('journals').delete(entriesOf(key)),
        ]),
      );
    },

    readSummaries: () => connection.use((database) => database.getAll('summaries')),
    readSummary: (id) => connection.use((database) => database.get('summaries', id)),
    readRecording: (id) => connection.use((database) => database.get('recordings', id)),

    async readGameIds() {
      const ids = await connection.use((database) =>
        Promise.all([database.getAllKeys('summaries'), database.getAllKeys('recordings')]),
      );
      return [...new Set(ids.flat() as string[])];
    },

    addGames: (games) =>
      write(['summaries', 'recordings'], async (tx) => {
        let added = 0;
        for (const game of games) {
          if ((await tx.objectStore('summaries').getKey(game.summary.id)) !== undefined) continue;
          await putGame(tx, game);
          added++;
        }
        return added;
      }),

    replaceSummary: (summary) =>
      write(['summaries'], async (tx) => {
        const summaries = tx.objectStore('summaries');
        if ((await summaries.getKey(summary.id)) !== undefined) await summaries.put(summary, summary.id);
      }),

    replaceGame: (game) => write(['summaries', 'recordings'], (tx) => putGame(tx, game)),

    reopenGame: (id, key, entry) =>
      write(GAME_TABLES, async (tx) => {
        if ((await tx.objectStore('summaries').getKey(id)) === undefined) return false;
        const journals = tx.objectStore('journals');
        await Promise.all([
          tx.objectStore('summaries').delete(id),
          tx.objectStore('recordings').delete(id),
          journals.delete(entriesOf(key)),
          journals.put(entry, [key, 0]),
        ]);
        connection.journal = { key, entries: [entry] };
        return true;
      }),

    async clearGames() {
      connection.journal = null;
      await write(GAME_TABLES, (tx) =>
        Promise.all(GAME_TABLES.map((table) => tx.objectStore(table).clear())),
      );
    },
  };
}
