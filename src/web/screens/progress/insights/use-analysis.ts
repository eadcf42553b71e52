/** Gets the report on one board and mode: the cached one at once, and a new one from a worker if the games have changed. */
import { type ReadonlySignal, useSignal } from '@preact/signals';
import { proxy } from 'comlink';
import type { BoardReport } from '../../../../coach/progress/report-types.js';
import type { Category } from '../../../../play/history/statistics.js';
import type { AnalysisProgress } from '../../../../play/progress/analysis-cache.js';
import { readCachedReport } from '../../../../play/progress/cached-report.js';
import { MemoryStore } from '../../../../play/store/memory-store.js';
import { useApp } from '../../../app/context.js';
import { useAbortableEffect } from '../../../components/hooks.js';
import { afterFrame } from '../../../platform/after-frame.js';
import type { AnalysisApi, AnalysisUpdate } from '../../../platform/workers/analysis.worker.js';
import { clientOf } from '../../../platform/workers/clients.js';

export interface Analysis {
  /** It is `opening` until the cached report has been read. */
  readonly status: 'opening' | 'working' | 'done' | 'failed';
  /** While the worker is busy, this is an earlier report, or one on the newest games. */
  readonly report?: BoardReport;
  readonly progress?: AnalysisProgress;
}

const startWorker = (): Worker =>
  new Worker(new URL('../../../platform/workers/analysis.worker.ts', import.meta.url), { type: 'module' });

/** Also returns a function that tries again. The worker stops when the screen closes, and what it has done is kept. */
export function useAnalysis({ board, mode, games }: Category): [ReadonlySignal<Analysis>, () => void] {
  const { history } = useApp();
  const analysis = useSignal<Analysis>({ status: 'opening' });
  const attempts = useSignal(0);

  async function analyse(signal: AbortSignal): Promise<void> {
    const cached = await readCachedReport(history, { board, mode });
    if (signal.aborted) return;
    const report = (cached.isCurrent ? null : analysis.peek().report) ?? cached.report ?? undefined;
    analysis.value = { status: cached.isCurrent ? 'done' : 'working', report };
    if (cached.isCurrent) return;
    // A worker that is starting would slow the screen's first frame.
    await new Promise<void>(afterFrame);
    if (signal.aborted) return;

    const client = clientOf<AnalysisApi>(startWorker);
    signal.addEventListener('abort', () => client.close());
    // Updates come by a channel of their own, and so may arrive after the result.
    const onUpdate = (update: AnalysisUpdate): void => {
      const now = analysis.peek();
      if (!signal.aborted && now.status === 'working') analysis.value = { ...now, ...update };
    };
    const { store, unsaved } = history;
    const inMemory = store instanceof MemoryStore;
    const request = {
      board,
      mode,
      hasDatabase: !inMemory,
      unsaved: [...unsaved.games, ...(inMemory ? store.games : [])],
    };
    const reply = await client.call((worker) => worker.analyse(request, proxy(onUpdate)));
    client.close();
    if (reply !== 'cancelled')
      analysis.value = reply instanceof Error ? { status: 'failed' } : { status: 'done', ...reply };
  }

  // The games are listed anew whenever the window gets the focus, which must not restart a long analysis.
  const changes = [games.length, games.at(-1)?.id, history.revision, attempts.value];
  useAbortableEffect((signal) => void analyse(signal), changes);
  return [analysis, () => attempts.value++];
}
