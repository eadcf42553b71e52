/**
 * Keeps each game's analysis in the store, so that a game is analysed once. An entry that is damaged, or was made by
 * another version of the analysis, is made again from the recording.
 */
import { analyseGame } from '../../coach/progress/analyse-game.js';
import {
  ANALYSIS_VERSION,
  type AnalysedGame,
  type GameAnalysis,
  isCurrentAnalysis,
} from '../../coach/progress/game-analysis.js';
import { reportOn } from '../../coach/progress/report.js';
import type { BoardReport } from '../../coach/progress/report-types.js';
import { hasCode } from '../../engine/errors/error.js';
import { storedReplay } from '../../formats/native/replay-file.js';
import type { History } from '../history/history.js';
import type { Summary } from '../history/summary.js';
import { countsForAnalysis } from './counted-games.js';

/** At most this many analyses are lost if the page is closed or the process is killed. */
const WRITE_BATCH = 50;
/** Entries are read this many at a time, so that the stored text of a long history is never all in memory. */
const READ_BATCH = 2000;

interface Entry {
  readonly stamp: string;
  /** Null if the game's recording is damaged. The store drops the entry when the game is repaired. */
  readonly analysis: GameAnalysis | null;
}

/** A game that was given up can be taken back and finished under the same id, so the stamp names its ending too. */
const stampOf = ({ result, time }: Summary): string => `${ANALYSIS_VERSION} ${result} ${time}`;

function isEntryFor(game: Summary, value: unknown): value is Entry {
  const { stamp, analysis } = Object(value) as Partial<Entry>;
  return stamp === stampOf(game) && (analysis === null || isCurrentAnalysis(analysis));
}

export interface AnalysisProgress {
  /** The games that count for the analysis. */
  readonly total: number;
  /** Those of them that need no more work, the unreadable ones included. */
  readonly done: number;
  /** Those whose recording cannot be read. They are left out of the reports. */
  readonly unreadable: number;
  /** True if the store refused some analyses. They last only as long as this cache does. */
  readonly unsaved: boolean;
}

export interface FillOptions {
  /** Called once the stored analyses are read, and after each further game. The work waits for what it returns. */
  onProgress?(progress: AnalysisProgress): unknown;
  /** Once this is aborted, the work stops at the next game. What is done is kept. */
  readonly signal?: { readonly aborted: boolean };
}

export class AnalysisCache {
  readonly #history: History;
  /** By game id. It holds no entry of a damaged game, as that game may be repaired while this cache lives. */
  readonly #entries = new Map<string, Entry>();

  constructor(history: History) {
    this.#history = history;
  }

  /**
   * Reads the stored analyses of the games that count, and makes the missing ones, the newest game's first. `games`
   * are in the order played. Neither a damaged game nor a failing store makes it reject.
   */
  async fill(games: readonly Summary[], { onProgress, signal }: FillOptions = {}): Promise<AnalysisProgress> {
    const counted = games.filter(countsForAnalysis);
    const { missing, damaged } = await this.#read(counted.filter((game) => !this.#analysisOf(game)));
    const progress = {
      total: counted.length,
      done: counted.length - missing.length,
      unreadable: damaged,
      unsaved: false,
    };
    const batch: [string, Entry][] = [];
    const write = async (): Promise<void> => {
      if (batch.length === 0) return;
      await this.#history.store.writeAnalyses(batch.splice(0)).catch(() => (progress.unsaved = true));
    };

    await onProgress?.({ ...progress });
    for (const game of missing.reverse()) {
      if (signal?.aborted) break;
      const entry = await this.#analyse(game);
      if (entry) batch.push([game.id, entry]);
      if (entry?.analysis) this.#entries.set(game.id, entry);
      else progress.unreadable++;
      progress.done++;
      if (batch.length >= WRITE_BATCH) await write();
      await onProgress?.({ ...progress });
    }
    await write();
    return progress;
  }

  /** The report on as many of these games as `fill` has reached. They are of one board and mode, in the order played. */
  report(games: readonly Summary[]): BoardReport {
    const analysed = games.filter(countsForAnalysis).flatMap((game): AnalysedGame | [] => {
      const analysis = this.#analysisOf(game);
      return analysis
        ? { id: game.id, date: game.date, isImported: game.source !== undefined, analysis }
        : [];
    });
    return reportOn(analysed);
  }

  #analysisOf(game: Summary): GameAnalysis | null {
    const entry = this.#entries.get(game.id);
    return entry?.stamp === stampOf(game) ? entry.analysis : null;
  }

  /** Takes in the stored entries. Gives the games that have none, and how many are known to be damaged. */
  async #read(games: readonly Summary[]): Promise<{ missing: Summary[]; damaged: number }> {
    const missing: Summary[] = [];
    let damaged = 0;
    for (let at = 0; at < games.length; at += READ_BATCH) {
      const some = games.slice(at, at + READ_BATCH);
      const stored = new Map(
        await this.#history.store.readAnalyses(some.map(({ id }) => id)).catch(() => []),
      );
      for (const game of some) {
        const entry = stored.get(game.id);
        if (!isEntryFor(game, entry)) missing.push(game);
        else if (entry.analysis) this.#entries.set(game.id, entry);
        else damaged++;
      }
    }
    return { missing, damaged };
  }

  /** Null if the game may be readable another time: the store failed, or the recording is from a newer version. */
  async #analyse(game: Summary): Promise<Entry | null> {
    const stamp = stampOf(game);
    let stored: unknown;
    try {
      stored = await this.#history.recording(game.id);
    } catch {
      return null;
    }
    try {
      return { stamp, analysis: analyseGame(storedReplay(stored, game.name).recording) };
    } catch (error) {
      return hasCode(error, 'newer-version') ? null : { stamp, analysis: null };
    }
  }
}
