/** Where the time of the player's wins goes: in all of them, in the fastest fifth, and over time. */
import type { JSX } from 'preact';
import type { Period, TimeReport } from '../../../../coach/progress/report-types.js';
import { CAUSES, type TimeSplit } from '../../../../coach/progress/time/causes.js';
import { comparedSplits, decimalsFor, idleNote, roundSplit } from '../../../../i18n/sentences/insights.js';
import { DAY_MS } from '../../../../play/history/daily.js';
import { useMessages } from '../../../app/messages.js';
import { Section } from '../../../components/form-controls.js';
import { SplitBar, useInsightMessages } from '../../../components/records/time-split.js';
import { RowHeading } from './row-heading.js';

/** Periods that span less than this are named by their day, and not by their month. */
const SHORT_SPAN_MS = 365 * DAY_MS;

interface SplitTableProps {
  /** A single column has no heading. */
  readonly columns: readonly { readonly label: string; readonly split: TimeSplit }[];
}

function SplitTable({ columns }: SplitTableProps): JSX.Element {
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
            <RowHeading name={t.meanTime} />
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

export function TimeSection({ time }: { time: TimeReport | null }): JSX.Element {
  const t = useInsightMessages();
  if (!time)
    return (
      <Section title={t.timeTitle}>
        <p class="note">{t.noWins}</p>
      </Section>
    );
  const columns = comparedSplits(time, t);
  return (
    <Section title={t.timeTitle}>
      <p class="note">{t.timeBasis(time.all.wins)}</p>
      <SplitBars rows={columns} />
      <SplitTable columns={columns} />
    </Section>
  );
}

function SplitBars({ rows }: { rows: readonly { label: string; split: TimeSplit }[] }): JSX.Element {
  const longest = Math.max(...rows.map(({ split }) => split.totalMs));
  const decimals = decimalsFor(longest);
  return (
    <dl class="split-bars">
      {rows.map(({ label, split }, at) => (
        <div key={at}>
          <dt>{label}</dt>
          <dd>
            <SplitBar split={split} longestMs={longest} />
            <b>{roundSplit(split, decimals).total}</b>
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** There are at least two periods. Each is named by the date of its last win. */
export function OverTimeSection({ periods }: { periods: readonly Period[] }): JSX.Element {
  const t = useInsightMessages();
  const { locale, dateUnknown } = useMessages();
  const dates = periods.map(({ to }) => to).filter(Boolean);
  const isShort = Math.max(...dates) - Math.min(...dates) < SHORT_SPAN_MS;
  const format = new Intl.DateTimeFormat(locale, { month: 'short', [isShort ? 'day' : 'year']: 'numeric' });
  const rows = periods.map((split) => ({ label: split.to ? format.format(split.to) : dateUnknown, split }));
  return (
    <Section title={t.overTimeTitle}>
      <p class="note">{t.overTimeBasis(periods[0].wins)}</p>
      <SplitBars rows={rows} />
    </Section>
  );
}
