import type { JSX } from 'preact';
import { CAUSES } from '../../../coach/progress/time/causes.js';
import { idleNote, roundSplit } from '../../../i18n/sentences/insights.js';
import type { ReplayViewer } from '../../../play/coaching/replay-viewer.js';
import { SplitBar, useInsightMessages } from '../../components/records/time-split.js';

/** Where the time of the replayed game went. */
export function GameTimeSplit({ viewer: { timeSplit } }: { viewer: ReplayViewer }): JSX.Element | null {
  const t = useInsightMessages();
  if (!timeSplit) return null;
  const { parts, total } = roundSplit(timeSplit);
  const note = idleNote(timeSplit, t);
  return (
    <section class="stack tight game-split" aria-label={t.timeTitle}>
      <h2>{t.timeTitle}</h2>
      <SplitBar split={timeSplit} />
      <dl>
        {CAUSES.map((cause) => (
          <div key={cause} title={t.causes[cause].about}>
            <dt data-cause={cause}>{t.causes[cause].name}</dt>
            <dd>{t.inSeconds(parts[cause])}</dd>
          </div>
        ))}
        <div>
          <dt>{t.gameTime}</dt>
          <dd>{t.inSeconds(total)}</dd>
        </div>
      </dl>
      {note && <small>{note}</small>}
    </section>
  );
}
