/** Caches the finished report of each board and mode, so that Progress opens without reading every game's analysis. */
import { ANALYSIS_VERSION } from '../../coach/progress/game-analysis.js';
import type { BoardReport } from '../../coach/progress/report-types.js';
import { makeBoard } from '../../engine/board.js';
import type { History } from '../history/history.js';
import type { Category } from '../history/statistics.js';

/** Raise this whenever the same analyses would give another report. */
const REPORT_VERSION = 1;
const VERSION = `${ANALYSIS_VERSION}.${REPORT_VERSION}`;

export interface CachedReport {
  /** Null if none is cached. */
  readonly report: BoardReport | null;
  /** False if any game has been added, changed or deleted since it was made. */
  readonly isCurrent: boolean;
  /** Caches another report in its place, which must be made from games that are listed after this read. */
  replace(report: BoardReport): Promise<void>;
}

/** Never rejects, as a report can always be made again. */
export async function readCachedReport(
  { store, unsaved }: History,
  { board, mode }: Omit<Category, 'games'>,
): Promise<CachedReport> {
  const key = `report ${makeBoard(board)} ${mode}`;
  const cached = await store.readCached(key).catch(() => null);
  const { version, report } = Object(cached?.value) as { version?: string; report: BoardReport };
  // The store's revisions do not cover the games that only memory holds.
  const isAllStored = unsaved.games.length === 0;
  return {
    report: version === VERSION ? report : null,
    isCurrent: version === VERSION && cached?.changedIds.length === 0 && isAllStored,
    async replace(report) {
      if (cached && isAllStored)
        await store.writeCached(key, { version: VERSION, report }, cached.revision).catch(() => {});
    },
  };
}
