/** A split of time among the five causes, as a bar and as a table. Progress and the replay viewer share them. */
import type { JSX } from 'preact';
import { CAUSES, type Cause, type TimeSplit } from '../../../coach/progress/time/causes.js';
import { INSIGHT_MESSAGES, type InsightMessages } from '../../../i18n/catalogues/insights.js';
import { decimalsFor, idleNote, roundSplit } from '../../../i18n/sentences/insights.js';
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

export function RowHeading({
  name,
  about,
  cause,
}: {
  name: string;
  about?: string;
  cause?: Cause;
}): JSX.Element {
  return (
    <th scope="row" data-cause={cause}>
      {name} {about && <small>{about}</small>}
    </th>
  );
}

interface SplitTableProps {
  /** A single column has no heading. */
  readonly columns: readonly { readonly label: string; readonly split: TimeSplit }[];
  readonly totalLabel: string;
}

export function SplitTable({ columns, totalLabel }: SplitTableProps): JSX.Element {
  const t = useInsightMessages();
  const first = columns[0].split;
  const rounded = columns.map(({ split }) => roundSplit(split, decimalsFor(first.totalMs)));
  const note = idleNote(first, t);
  return (
    <>
      <table class="report-table" aria-label={t.timeTitle}>
        {columns.length > 1 && (
          <thead>
            <tr>
              <td />
              {columns.map(({ label }) => (
                <th key={label} scope="col">
                  {label}
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {CAUSES.map((cause) => (
            <tr key={cause}>
              <RowHeading {...t.causes[cause]} cause={cause} />
              {rounded.map(({ parts }, at) => (
                <td key={at}>{t.inSeconds(parts[cause])}</td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <RowHeading name={totalLabel} />
            {rounded.map(({ total }, at) => (
              <td key={at}>{t.inSeconds(total)}</td>
            ))}
          </tr>
        </tfoot>
      </table>
      {note && <p class="note">{note}</p>}
    </>
  );
}
