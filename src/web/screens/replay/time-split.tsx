import type { JSX } from 'preact';
import type { ReplayViewer } from '../../../play/coaching/replay-viewer.js';
import { SplitBar, SplitTable, useInsightMessages } from '../../components/records/time-split.js';

/** Where the time of the replayed game went. */
export function GameTimeSplit({ viewer: { timeSplit } }: { viewer: ReplayViewer }): JSX.Element | null {
  const t = useInsightMessages();
  if (!timeSplit) return null;
  return (
    <section class="stack tight" aria-label={t.timeTitle}>
      <h2>{t.timeTitle}</h2>
      <SplitBar split={timeSplit} />
      <SplitTable columns={[{ label: t.gameTime, split: timeSplit }]} totalLabel={t.gameTime} />
    </section>
  );
}
