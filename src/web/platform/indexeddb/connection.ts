/** A connection to the IndexedDB database, which is opened again when the browser has closed it. */
import { type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { SUMMARY_INDEXES } from '../../../play/store/indexes.js';

/** A request of an upgrade that fails also makes the opening fail, which is where it is handled. */
const ignore = (): void => {};

/** Each step takes the database from one version to the next. Released steps never change. */
const MIGRATIONS: ((upgrading: IDBPTransaction<unknown, string[], 'versionchange'>) => void)[] = [
  ({ db }) => {
    for (const table of ['settings', 'journals', 'summaries', 'recordings', 'damaged'])
      db.createObjectStore(table);
  },
  (upgrading) => {
    for (const table of ['analyses', 'caches']) upgrading.db.createObjectStore(table);
    // The log starts with an empty change, as the first revision.
    upgrading.db.createObjectStore('changes', { autoIncrement: true }).add([]).catch(ignore);
    for (const [name, paths] of Object.entries(SUMMARY_INDEXES))
      upgrading.objectStore('summaries').createIndex(name, [...paths]);
  },
];

/** Some browsers never answer when storage is blocked. The game must start all the same. */
const OPEN_TIMEOUT_MS = 4000;

export class Connection {
  /** A copy of the running game's journal. It is written back if the browser clears the database during the game. */
  journal: { readonly key: string; readonly entries: unknown[] } | null = null;

  readonly #name: string;
  #database!: IDBPDatabase;
  #opening: Promise<void> | null = null;
  /** Set while the database cannot be migrated, and then the true cause of any failure. */
  #lackOfRoom: Error | null = null;

  constructor(name: string) {
    this.#name = name;
  }

  /** Rejects where storage is denied, and with a `VersionError` where it is from a newer version. */
  async open(): Promise<void> {
    this.#lackOfRoom = null;
    await this.#openAt(MIGRATIONS.length).catch((error) => {
      if (error?.name !== 'QuotaExceededError') throw error;
      // With no room for the indexes and caches, the games of version 1 can still be listed and exported.
      this.#lackOfRoom = error;
      return this.#openAt(1);
    });
  }

  async #openAt(version: number): Promise<void> {
    let timer: ReturnType<typeof setTimeout>;
    let upgradeError: Promise<unknown> | undefined;
    const opening = openDB(this.#name, version, {
      upgrade: (_database, from, _to, upgrading) => {
        // Storage has answered, and indexing a long history may take a while.
        clearTimeout(timer);
        for (const step of MIGRATIONS.slice(from, version)) step(upgrading);
        const { key = '', entries = [] } = this.journal ?? {};
        for (const [index, entry] of entries.entries())
          upgrading.objectStore('journals').put(entry, [key, index]).catch(ignore);
        upgradeError = upgrading.done.catch(() => upgrading.error);
      },
      // A newer version in another tab wants to migrate. This tab goes on, and says that it is not saving.
      blocking: (_from, _to, event) => (event.target as IDBDatabase).close(),
    });
    const timeout = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error('Storage did not answer.')), OPEN_TIMEOUT_MS);
    });
    // An opening says only that it was aborted, where its upgrade says why.
    this.#database = await Promise.race([opening, timeout]).catch(async (error) =>
      Promise.reject((await upgradeError) ?? error),
    );
  }

  /**
   * Starts the work synchronously, because a page that is closing runs no later task. Browsers report a lost
   * connection with several different errors, so after any failure the work is tried once more on a new one.
   */
  async use<Result>(work: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
    const database = this.#database;
    try {
      return await work(database);
    } catch {
      if (database === this.#database) {
        database.close();
        this.#opening ??= this.open().finally(() => (this.#opening = null));
        await this.#opening;
      }
      return work(this.#database).catch((error) => Promise.reject(this.#lackOfRoom ?? error));
    }
  }
}
