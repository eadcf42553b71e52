/** A split of time among the five causes, as a bar. Progress and the replay viewer share it. */
import type { JSX } from 'preact';
import { CAUSES, type Cause, type TimeSplit } from '../../../coach/progress/time/causes.js';
import { INSIGHT_MESSAGES, type InsightMessages } from '../../../i18n/catalogues/insights.js';
import { decimalsFor, roundSplit } from '../../../i18n/sentences/insights.js';
import { useApp } from '../../app/context.js';
import './time-split.css';

export function useInsightMessages(): InsightMessages {
  return INSIGHT_MESSAGES[useApp().language.value];
}

/** The causes are always in the same order. The bar fills its width if the split takes `longestMs`. */
export function SplitBar({
  split,
  longestMs = split.totalMs,
}: {
  split: TimeSplit;
  longestMs?: number;
}): JSX.Element {
  const t = useInsightMessages();
  const { parts } = roundSplit(split, decimalsFor(longestMs));
  const labelOf = (cause: Cause): string => `${t.causes[cause].name} ${t.inSeconds(parts[cause])}`;
  return (
    <div class="split-bar" role="img" aria-label={CAUSES.map(labelOf).join(', ')}>
      {CAUSES.map((cause) => (
        <div
          key={cause}
          data-cause={cause}
          title={labelOf(cause)}
          style={{ width: `${(100 * split.timeSpent[cause]) / (longestMs || 1)}%` }}
        >
          <span>{parts[cause]}</span>
        </div>
      ))}
    </div>
  );
}
