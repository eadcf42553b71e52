/** A connection to the IndexedDB database, which is opened again when the browser has closed it. */
import { type IDBPDatabase, openDB } from 'idb';
import { GAME_TABLES } from '../../../play/store/store.js';

const VERSION = 1;

/** Some browsers never answer when storage is blocked. The game must start all the same. */
const OPEN_TIMEOUT_MS = 4000;

export class Connection {
  /** A copy of the running game's journal. It is written back if the browser clears the database during the game. */
  journal: { readonly key: string; readonly entries: unknown[] } | null = null;

  readonly #name: string;
  #database!: IDBPDatabase;
  #opening: Promise<void> | null = null;

  constructor(name: string) {
    this.#name = name;
  }

  /** Rejects where storage is denied, and with a `VersionError` where it is from a newer version. */
  async open(): Promise<void> {
    const opening = openDB(this.#name, VERSION, {
      upgrade: (database, _from, _to, upgrading) => {
        for (const table of ['settings', ...GAME_TABLES]) database.createObjectStore(table);
        const { key = '', entries = [] } = this.journal ?? {};
        for (const [index, entry] of entries.entries())
          upgrading.objectStore('journals').put(entry, [key, index]);
      },
      // A newer version in another tab wants to migrate. This tab goes on, and says that it is not saving.
      blocking: (_from, _to, event) => (event.target as IDBDatabase).close(),
    });
    const timeout = new Promise<never>((_, reject) => {
      setTimeout(() => reject(new Error('Storage did not answer.')), OPEN_TIMEOUT_MS);
    });
    this.#database = await Promise.race([opening, timeout]);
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
      return work(this.#database);
    }
  }
}
