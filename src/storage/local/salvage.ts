/** Detects a damaged `demine.db`, recovers the games that can still be read, and rebuilds the database from them. */
import { existsSync, renameSync, statSync } from 'node:fs';
import * as v from 'valibot';
import { DemineError } from '../../engine/errors/error.js';
import { Id } from '../../formats/native/schema.js';
import { STORAGE_ERRORS } from '../../i18n/en/errors/storage.js';
import { DEFAULT_SETTINGS } from '../../play/settings/settings.js';
import { MemoryStore } from '../../play/store/memory-store.js';
import type { Journal, Store } from '../../play/store/store.js';
import { isDamage, SqliteDatabase } from '../sqlite/database.js';
import { filesOfDatabase, makePrivate, removeDatabase } from '../sqlite/files.js';
import { PageScanner } from '../sqlite/page-scanner.js';
import { createDatabase, databaseIn, isOurs, locationOf } from './open.js';
import { parseValue, SqliteStore } from './store.js';

const SETTING_NAMES = ['version', ...Object.keys(DEFAULT_SETTINGS)];

/** Uses a database file and then releases it, so that it can be renamed. */
async function withDatabase<Result>(
  location: string,
  work: (database: SqliteDatabase) => Result | Promise<Result>,
): Promise<Result> {
  const database = SqliteDatabase.attach(location);
  try {
    return await work(database);
  } finally {
    database.close();
  }
}

/** Checks the whole file, whatever its size. Another program's database, or a newer version's, is not "damaged". */
export async function isDamaged(folder: string): Promise<boolean> {
  if (!existsSync(databaseIn(folder))) return false;
  makePrivate(databaseIn(folder));
  const fails = await withDatabase(
    locationOf(folder),
    (database) => database.value("SELECT integrity_check = 'ok' FROM pragma_integrity_check(1)") !== 1,
  ).catch(isDamage);
  if (!fails) return false;
  const file = new PageScanner(databaseIn(folder));
  file.close();
  return !file.header || isOurs(file.header);
}

async function addJournals(store: Store, journals: readonly Journal[]): Promise<void> {
  for (const { key, entries } of journals) {
    for (const [index, entry] of entries.entries()) await store.append(key, index, entry);
  }
}

/** A store with all that can still be read from a damaged database. Writes to it stay in memory. */
export class SalvagedStore extends MemoryStore {
  readonly #file: PageScanner;
  readonly #summaries = new Map<string, () => string>();
  readonly #recordings = new Map<string, () => string>();

  static async open(folder: string): Promise<SalvagedStore> {
    // Journals are read through SQLite, since a page scan would also find those that were deleted.
    const journals = await withDatabase(locationOf(folder), (database) =>
      new SqliteStore(database).readJournals(),
    ).catch((): Journal[] => []);
    const store = new SalvagedStore(new PageScanner(databaseIn(folder)));
    await addJournals(store, journals);
    // A page does not say which table it belongs to, so each row is recognised by its content.
    for (const { key, head, value } of store.#file.rows()) {
      if (SETTING_NAMES.includes(key) && !head.startsWith('{"version"')) {
        await store.writeSettings({ [key]: parseValue(value()) });
      } else if (v.is(Id, key)) {
        const table = head.includes('"result":') ? store.#summaries : store.#recordings;
        table.set(key, value);
      }
    }
    // If only a game's id is left, an empty recording makes it count as damaged.
    for (const key of store.#file.indexedKeys()) {
      const isGame = v.is(Id, key) && !SETTING_NAMES.includes(key);
      if (isGame && !store.#recordings.has(key)) store.#recordings.set(key, () => '');
    }
    return store;
  }

  private constructor(file: PageScanner) {
    super();
    this.#file = file;
  }

  close(): void {
    this.#file.close();
  }

  override async readSummaries(): Promise<unknown[]> {
    const salvaged = Array.from(this.#summaries.values(), (read) => parseValue(read()));
    return [...(await super.readSummaries()), ...salvaged];
  }

  override async readGameIds(): Promise<string[]> {
    const added = await super.readGameIds();
    return [...new Set([...this.#summaries.keys(), ...this.#recordings.keys(), ...added])];
  }

  override async readSummary(id: string): Promise<unknown> {
    return parseValue(this.#summaries.get(id)?.()) ?? super.readSummary(id);
  }

  override async readRecording(id: string): Promise<unknown> {
    return parseValue(this.#recordings.get(id)?.()) ?? super.readRecording(id);
  }
}

async function copy(salvaged: SalvagedStore, database: SqliteDatabase): Promise<void> {
  database.script('PRAGMA file.synchronous = NORMAL');
  const store = new SqliteStore(database);
  await store.writeSettings(await salvaged.readSettings());
  await addJournals(store, await salvaged.readJournals());
  // A game that has lost its summary or its recording is copied too, so that an import can complete it.
  for (const id of await salvaged.readGameIds()) {
    const summary = await salvaged.readSummary(id);
    const recording = await salvaged.readRecording(id);
    if (summary) database.run('INSERT INTO summaries VALUES (?, ?)', id, JSON.stringify(summary));
    if (recording) database.run('INSERT INTO recordings VALUES (?, ?)', id, JSON.stringify(recording));
  }
}

/** Another program has the database open, and would go on writing to the file that was put aside. */
function refuseInUse(): never {
  throw new DemineError('cannot-write', STORAGE_ERRORS.inUse);
}

/** SQLite removes the log when the last connection ends, so one that outlasts ours belongs to another program. */
async function isInUse(path: string): Promise<boolean> {
  const opens = await withDatabase(path, () => true).catch(() => false);
  return opens && existsSync(`${path}-wal`);
}

/**
 * Replaces a damaged database with a sound one that holds all that could be read. Returns the path under which
 * the damaged one is kept. A failure changes nothing.
 */
export async function rebuild(folder: string): Promise<string> {
  const path = databaseIn(folder);
  const draft = `${path}.rebuilt`;
  if (await isInUse(path)) refuseInUse();
  const { mtimeMs } = statSync(path);
  try {
    removeDatabase(draft);
    createDatabase(draft);
    const salvaged = await SalvagedStore.open(folder);
    await withDatabase(draft, (database) => copy(salvaged, database)).finally(() => salvaged.close());
    if ((await isInUse(path)) || statSync(path).mtimeMs !== mtimeMs) refuseInUse();

    const kept = `${path}.damaged-${new Date().toISOString().replace(/\D/g, '')}`;
    for (const file of filesOfDatabase(path).filter(existsSync))
      renameSync(file, kept + file.slice(path.length));
    renameSync(draft, path);
    return kept;
  } finally {
    removeDatabase(draft);
  }
}
