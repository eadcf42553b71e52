/** Splits of time among the five causes, as a table. A review has one, and `demine progress` has two side by side. */
import { CAUSES, type TimeSplit } from '../../coach/progress/time/causes.js';
import type { InsightMessages } from '../../i18n/catalogues/insights.js';
import { decimalsFor, idleNote, roundSplit } from '../../i18n/sentences/insights.js';
import { table } from '../output/text.js';

/** A single split has no heading. */
export function formatSplit(
  columns: readonly { label: string; split: TimeSplit }[],
  totalLabel: string,
  t: InsightMessages,
): string[] {
  const first = columns[0].split;
  const rounded = columns.map(({ split }) => roundSplit(split, decimalsFor(first.totalMs)));
  const headings = columns.length > 1 ? [['', ...columns.map(({ label }) => label)]] : [];
  const rows = CAUSES.map((cause) => {
    const { name, about } = t.causes[cause];
    return [name, ...rounded.map(({ parts }) => t.inSeconds(parts[cause])), about];
  });
  const totals = [totalLabel, ...rounded.map(({ total }) => t.inSeconds(total))];
  const note = idleNote(first, t);
  const figureColumns = columns.map((_, at) => at + 1);
  return [...table([...headings, ...rows, totals], figureColumns), ...(note ? [note] : [])];
}
