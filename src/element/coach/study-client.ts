/** Has positions studied in one worker, which all the tags of a page share, and which runs only while one waits. */
import type { study } from '../../coach/study.js';
import { succeeded, WorkerClient } from '../../play/worker-client.js';
import type { PositionWithFlags } from '../../solver/cut-edges.js';
import { importWithRetry } from '../import-with-retry.js';
// A worker cannot be started from another origin's file, so its code comes inside this chunk.
import StudyWorker from './study.worker.ts?worker&inline';

export type Study = ReturnType<typeof study>;

/** Where a page's policy forbids the worker, a position of up to this many cells is studied on the page's thread. */
const MAX_CELLS_WITHOUT_WORKER = 600;

const client = new WorkerClient<{ study: typeof study }>(() => {
  const worker = new StudyWorker();
  const failure = new Promise((resolve) => worker.addEventListener('error', resolve));
  return { endpoint: worker, failure, terminate: () => worker.terminate() };
});
const waiting = new Set<AbortSignal>();

const loadStudy = importWithRetry(() => import('../../coach/study.js'));

/** Resolves to null if that fails, or if the signal aborts. */
export async function studyPosition(given: PositionWithFlags, signal: AbortSignal): Promise<Study | null> {
  if (signal.aborted) return null;
  const leave = (): void => {
    waiting.delete(signal);
    if (waiting.size === 0) client.close();
  };
  waiting.add(signal);
  signal.addEventListener('abort', leave);
  const reply = await client.call((worker) => worker.study(given));
  signal.removeEventListener('abort', leave);
  leave();
  if (succeeded(reply)) return reply;
  if (signal.aborted || given.position.cells.length > MAX_CELLS_WITHOUT_WORKER) return null;
  // Rating every guess of an endgame could hold the page up for a second, so only the best is found.
  return loadStudy()
    .then((coach) => coach.study(given, { only: [] }))
    .catch(() => null);
}
