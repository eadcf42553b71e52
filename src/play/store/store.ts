/** The interface that the browser's IndexedDB store and the terminal's SQLite store both implement. */
import type { PackedRecording } from '../../formats/native/packed-recording.js';
import type { StoredRecording } from '../../formats/native/recording.js';
import type { Summary } from '../history/summary.js';
import type { Scan } from './indexes.js';

/** These tables have a row for each finished game, under its id. */
export const FINISHED_GAME_TABLES = ['summaries', 'recordings', 'analyses'];

/** Both databases keep games, and what is derived from them, in these tables. They have one more, `settings`. */
export const GAME_TABLES = [...FINISHED_GAME_TABLES, 'journals', 'damaged', 'caches', 'changes'];

/** A running game: its whole recording as entry 0, then what each later save added. */
export interface Journal {
  readonly key: string;
  readonly entries: readonly unknown[];
}

export interface FinishedGame {
  readonly summary: Summary;
  readonly recording: PackedRecording | StoredRecording;
}

export interface GameUpdate {
  readonly id: string;
  /** These are set in the game's summary, whose other fields stay. */
  readonly fields: Partial<Summary>;
  readonly recording: FinishedGame['recording'];
}

/** A value that was derived from all the games, and what has happened to them since. */
export interface Cached {
  /** Undefined if nothing is cached. */
  readonly value: unknown;
  /** The games that were added, changed or deleted since the revision that the value was written with. */
  readonly changedIds: string[];
  /** The store's revision now. A value that is derived from what is read after this is written with it. */
  readonly revision: number;
}

/**
 * Keeps plain JSON data and never checks it, so what is read back is `unknown` until checked.
 * Each method is atomic, and rejects when storage fails. `store.contract.ts` holds every store to this.
 */
export interface Store {
  readSettings(): Promise<Record<string, unknown>>;
  /** Leaves the settings that are not named as they are. */
  writeSettings(changes: Record<string, unknown>): Promise<void>;
  /** Reads the settings and writes the changes that `update` returns, in one transaction. */
  updateSettings(update: (stored: Record<string, unknown>) => Record<string, unknown>): Promise<void>;

  readJournals(): Promise<Journal[]>;
  /** Entry 0 starts a journal. A later entry resolves to false if the journal is gone. */
  append(key: string, index: number, entry: unknown): Promise<boolean>;
  /** Replaces a journal with a new one of a single entry. Resolves to false if it has changed since it was read. */
  takeOver(journal: Journal, key: string, entry: unknown): Promise<boolean>;
  dropJournal(key: string): Promise<void>;
  /** Moves a damaged journal to the `damaged` table, where it is kept but no longer read. */
  setAside(journal: Journal): Promise<void>;

  readSummaries(): Promise<unknown[]>;
  /** Gives summaries to `visit` in the order of an index, until it returns false. After a failure it may start over. */
  scanSummaries(scan: Scan, visit: (summary: unknown) => boolean): Promise<void>;
  /** The ids of every game that has a summary or a recording. */
  readGameIds(): Promise<string[]>;
  readSummary(id: string): Promise<unknown>;
  readRecording(id: string): Promise<unknown>;
  /** Skips the games that it already holds, and resolves to how many it added. */
  addGames(games: readonly FinishedGame[]): Promise<number>;
  /** Rewrites the summary of a game that it holds. */
  replaceSummary(summary: Summary): Promise<void>;
  /** Writes a game's summary and recording, replacing any that are stored under its id, and drops its analysis. */
  replaceGame(game: FinishedGame): Promise<void>;
  /** Deletes a finished game, and starts a journal of one entry in its place. Resolves to false if it is not held. */
  reopenGame(id: string, key: string, entry: unknown): Promise<boolean>;
  /** Updates the games that it holds, and ignores the others. */
  updateGames(updates: readonly GameUpdate[]): Promise<void>;
  /** Deletes finished games, with their analyses. */
  removeGames(ids: readonly string[]): Promise<void>;
  /** Deletes every game, whether finished, running or set aside, and all that was derived from them. The settings stay. */
  clearGames(): Promise<void>;

  /** The analyses of the games with these ids, or of all. A game that has none is left out. */
  readAnalyses(ids?: readonly string[]): Promise<[id: string, analysis: unknown][]>;
  /** Ignores the analyses of games that it does not hold. */
  writeAnalyses(entries: readonly (readonly [id: string, analysis: unknown])[]): Promise<void>;

  /** A store in memory never has a value. */
  readCached(key: string): Promise<Cached>;
  /** Does nothing if the games have been cleared since that revision. */
  writeCached(key: string, value: unknown, revision: number): Promise<void>;
}
