/** Keeps how a replay was being watched, for each entry of the browser's history, so that a reload or Back finds it. */
import * as v from 'valibot';
import { ReplayPlace } from '../../../play/coaching/replay-viewer.js';
import { tabSignal } from '../../platform/tab-state.js';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** The views of older entries are forgotten, and their replays open afresh. */
const MAX_KEPT = 50;

const ReplayView = v.object({
  entry: v.string(),
  place: ReplayPlace,
  speed: v.picklist(SPEEDS),
  showsAllFigures: v.boolean(),
});
type ReplayView = v.InferOutput<typeof ReplayView>;

const views = tabSignal('replay views', v.array(ReplayView), []);

export function recallView(entry: string): ReplayView | undefined {
  return views.peek().find((view) => view.entry === entry);
}

/** The view changes at every frame, so it is read only when the tab is hidden or closed, and when the signal aborts. */
export function rememberView(read: () => ReplayView, signal: AbortSignal): void {
  const save = (): void => {
    const view = read();
    views.value = [...views.peek().filter(({ entry }) => entry !== view.entry), view].slice(-MAX_KEPT);
  };
  document.addEventListener('visibilitychange', save, { signal });
  addEventListener('pagehide', save, { signal });
  signal.addEventListener('abort', save);
}
