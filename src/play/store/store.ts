/** The interface that the browser's IndexedDB store and the terminal's SQLite store both implement. */
import type { StoredRecording } from '../../formats/native/recording.js';
import type { Summary } from '../history/summary.js';

/** Both databases keep games in these tables, and have one more, `settings`. */
export const GAME_TABLES = ['journals', 'summaries', 'recordings', 'damaged'];

/** A running game: its whole recording as entry 0, then what each later save added. */
export interface Journal {
  readonly key: string;
  readonly entries: readonly unknown[];
}

export interface FinishedGame {
  readonly summary: Summary;
  readonly recording: StoredRecording;
}

/**
 * Keeps plain JSON data and never looks inside it, so what is read back is `unknown` until checked.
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
  /** The ids of every game that has a summary or a recording. */
  readGameIds(): Promise<string[]>;
  readSummary(id: string): Promise<unknown>;
  readRecording(id: string): Promise<unknown>;
  /** Skips the games that it already holds, and resolves to how many it added. */
  addGames(games: readonly FinishedGame[]): Promise<number>;
  /** Rewrites the summary of a game that it holds. */
  replaceSummary(summary: Summary): Promise<void>;
  /** Writes a game's summary and recording, replacing any that are stored under its id. */
  replaceGame(game: FinishedGame): Promise<void>;
  /** Deletes a finished game, and starts a journal of one entry in its place. Resolves to false if it is not held. */
  reopenGame(id: string, key: string, entry: unknown): Promise<boolean>;
  /** Deletes every game: finished, running and set aside. The settings stay. */
  clearGames(): Promise<void>;
}
