/** The worker that analyses the player's games for Progress. It has its own connection to the database. */
import { expose } from 'comlink';
import type { BoardReport } from '../../../coach/progress/report-types.js';
import { History } from '../../../play/history/history.js';
import { readAllGames } from '../../../play/history/listing/listing.js';
import { type Category, categoriesOf, findCategory } from '../../../play/history/statistics.js';
import { AnalysisCache, type AnalysisProgress } from '../../../play/progress/analysis-cache.js';
import { readCachedReport } from '../../../play/progress/cached-report.js';
import { MemoryStore } from '../../../play/store/memory-store.js';
import type { FinishedGame } from '../../../play/store/store.js';
import { openStore } from '../indexeddb/store.js';

const PROGRESS_EVERY_MS = 250;
/** A report on the games so far is sent after this long, and then after twice as long each time. */
const FIRST_REPORT_MS = 1500;

export interface AnalysisRequest extends Omit<Category, 'games'> {
  /** False if the page has no database. */
  readonly hasDatabase: boolean;
  /** The games that only the page's memory holds. */
  readonly unsaved: FinishedGame[];
}

export interface AnalysisUpdate {
  readonly progress: AnalysisProgress;
  readonly report?: BoardReport;
}

async function analyse(
  request: AnalysisRequest,
  onUpdate: (update: AnalysisUpdate) => void,
): Promise<Required<AnalysisUpdate>> {
  const history = new History(request.hasDatabase ? await openStore() : new MemoryStore());
  await history.unsaved.addGames(request.unsaved);
  const cached = await readCachedReport(history, request);
  const games = findCategory(categoriesOf(await readAllGames(history)), request)?.games ?? [];

  const cache = new AnalysisCache(history);
  const startedAt = performance.now();
  const due = { progress: PROGRESS_EVERY_MS, report: FIRST_REPORT_MS };
  const onProgress = (progress: AnalysisProgress): void => {
    const elapsed = performance.now() - startedAt;
    if (elapsed < due.progress || progress.done === progress.total) return;
    due.progress = elapsed + PROGRESS_EVERY_MS;
    const withReport = elapsed >= due.report;
    if (withReport) due.report = 2 * elapsed;
    onUpdate({ progress, ...(withReport && { report: cache.report(games) }) });
  };
  const progress = await cache.fill(games, { onProgress });
  const report = cache.report(games);
  if (progress.unreadable === 0) await cached.replace(report);
  return { progress, report };
}

const api = { analyse };

export type AnalysisApi = typeof api;

expose(api);
