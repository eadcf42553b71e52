/** The browser's `Store`, on IndexedDB. play/store/store.ts says what each method must do. */
import type { IDBPObjectStore, IDBPTransaction } from 'idb';
import type { Scan } from '../../../play/store/indexes.js';
import {
  FINISHED_GAME_TABLES,
  type FinishedGame,
  GAME_TABLES,
  type Store,
} from '../../../play/store/store.js';
import { Connection } from './connection.js';

type Rows = [IDBValidKey, unknown][];
type WriteTransaction = IDBPTransaction<unknown, string[], 'readwrite'>;

/** Journal entries are keyed by [journal, index]. */
const entriesOf = (key: string): IDBKeyRange => IDBKeyRange.bound([key, 0], [key, Number.POSITIVE_INFINITY]);

/** IndexedDB sorts a list after any other value, and a list of lists after a list of words. */
const keysWith = ({ prefix = [] }: Scan): IDBKeyRange => IDBKeyRange.bound([...prefix], [...prefix, [[]]]);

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

async function holds(tx: WriteTransaction, id: string): Promise<boolean> {
  return (await tx.objectStore('summaries').getKey(id)) !== undefined;
}

function deleteGame(tx: WriteTransaction, id: string): Promise<void>[] {
  return FINISHED_GAME_TABLES.map((table) => tx.objectStore(table).delete(id));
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

  /** Writes finished games. `work` resolves to the ids of those that it changed, which are logged for the caches. */
  const writeGames = (
    work: (tx: WriteTransaction) => Promise<string[]>,
    moreTables: string[] = [],
  ): Promise<string[]> =>
    write([...FINISHED_GAME_TABLES, 'changes', ...moreTables], async (tx) => {
      const ids = await work(tx);
      if (ids.length > 0) await tx.objectStore('changes').add(ids);
      return ids;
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
    scanSummaries: (scan, visit) =>
      connection.use(async (database) => {
        const index = database.transaction('summaries').store.index(scan.index);
        let cursor = await index.openCursor(keysWith(scan), scan.descending ? 'prev' : 'next');
        while (cursor && visit(cursor.value)) cursor = await cursor.continue();
      }),
    readSummary: (id) => connection.use((database) => database.get('summaries', id)),
    readRecording: (id) => connection.use((database) => database.get('recordings', id)),

    async readGameIds() {
      const ids = await connection.use((database) =>
        Promise.all([database.getAllKeys('summaries'), database.getAllKeys('recordings')]),
      );
      return [...new Set(ids.flat() as string[])];
    },

    async addGames(games) {
      const added = await writeGames(async (tx) => {
        const held = await Promise.all(games.map(({ summary }) => holds(tx, summary.id)));
        const fresh = new Map<string, FinishedGame>();
        for (const [at, game] of games.entries())
          if (!held[at] && !fresh.has(game.summary.id)) fresh.set(game.summary.id, game);
        await Promise.all(Array.from(fresh.values(), (game) => putGame(tx, game)));
        return [...fresh.keys()];
      });
      return added.length;
    },

    async replaceSummary(summary) {
      await writeGames(async (tx) => {
        if (!(await holds(tx, summary.id))) return [];
        await tx.objectStore('summaries').put(summary, summary.id);
        return [summary.id];
      });
    },

    async replaceGame(game) {
      await writeGames(async (tx) => {
        await Promise.all([...deleteGame(tx, game.summary.id), putGame(tx, game)]);
        return [game.summary.id];
      });
    },

    async updateGames(updates) {
      await writeGames(async (tx) => {
        const ids: string[] = [];
        for (const { id, fields, recording } of updates) {
          const summary = await tx.objectStore('summaries').get(id);
          if (!summary) continue;
          await putGame(tx, { summary: { ...summary, ...fields }, recording });
          ids.push(id);
        }
        return ids;
      });
    },

    async reopenGame(id, key, entry) {
      const reopen = async (tx: WriteTransaction): Promise<string[]> => {
        if (!(await holds(tx, id))) return [];
        const journals = tx.objectStore('journals');
        await Promise.all([
          ...deleteGame(tx, id),
          journals.delete(entriesOf(key)),
          journals.put(entry, [key, 0]),
        ]);
        connection.journal = { key, entries: [entry] };
        return [id];
      };
      return (await writeGames(reopen, ['journals'])).length > 0;
    },

    async removeGames(ids) {
      await writeGames((tx) => Promise.all(ids.flatMap((id) => deleteGame(tx, id))).then(() => [...ids]));
    },

    async clearGames() {
      connection.journal = null;
      await write(GAME_TABLES, (tx) =>
        Promise.all(GAME_TABLES.map((table) => tx.objectStore(table).clear())),
      );
    },

    async readAnalyses(ids) {
      if (!ids) return (await readRows('analyses')) as [string, unknown][];
      const rows = await connection.use((database) => {
        const { store } = database.transaction('analyses');
        return Promise.all(ids.map(async (id): Promise<[string, unknown]> => [id, await store.get(id)]));
      });
      return rows.filter(([, analysis]) => analysis !== undefined);
    },

    async writeAnalyses(entries) {
      await write(['summaries', 'analyses'], (tx) =>
        Promise.all(
          entries.map(
            async ([id, analysis]) => (await holds(tx, id)) && tx.objectStore('analyses').put(analysis, id),
          ),
        ),
      );
    },

    readCached: (key) =>
      connection.use(async (database) => {
        const tx = database.transaction(['caches', 'changes']);
        const changes = tx.objectStore('changes');
        const [cached, last] = await Promise.all([
          tx.objectStore('caches').get(key),
          changes.openKeyCursor(null, 'prev'),
        ]);
        const since: string[][] = cached
          ? await changes.getAll(IDBKeyRange.lowerBound(cached.revision, true))
          : [];
        return {
          value: cached?.value,
          changedIds: [...new Set(since.flat())],
          revision: Number(last?.key ?? 0),
        };
      }),

    async writeCached(key, value, revision) {
      await write(['caches', 'changes'], async (tx) => {
        if ((await tx.objectStore('changes').getKey(revision)) !== undefined)
          await tx.objectStore('caches').put({ revision, value }, key);
      });
    },
  };
}
