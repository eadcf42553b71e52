/** The web game's two charts of winning times, as tables: over time, and against 3BV. */
import { groupBy } from '../../../engine/group-by.js';
import { DASH } from '../../../i18n/numbers.js';
import { countsAsWon } from '../../../play/history/statistics.js';
import type { Summary } from '../../../play/history/summary.js';
import { bestsOf } from '../../../play/progress/bests.js';
import { medianTime, type Trend } from '../../../play/progress/trend.js';
import { table } from '../../output/text.js';
import { formatGameDate, shortId } from '../records.js';
import type { ProgressText } from './text.js';

const MAX_ROWS = 12;
/** A date is cut to these lengths to give its day, its month and its year. */
const DATE_LENGTHS = [10, 7, 4];
const THREE_BV_STEPS = [1, 2, 5, 10, 20, 50, 100, 1000, 10_000, 100_000];

/** Groups the items by the first key that gives few enough groups, or else by the last. */
function groupIntoRows<Item>(
  items: readonly Item[],
  keys: readonly ((item: Item) => string)[],
): [string, Item[]][] {
  let groups = new Map<string, Item[]>();
  for (const keyOf of keys) {
    groups = groupBy(items, keyOf);
    if (groups.size <= MAX_ROWS) break;
  }
  return [...groups];
}

/** A row for each day, month or year, with the best time and the rolling median as they stood at its end. */
export function formatTrend({ wins, records, window, medians }: Trend, t: ProgressText): string[] {
  const recordSet = new Set(records);
  let best: Summary | undefined;
  const points = wins.map((win, at) => {
    if (recordSet.has(win)) best = win;
    return { date: formatGameDate(win), best, median: medians[at] };
  });
  const keys = DATE_LENGTHS.map((length) => (point: { date: string }) => point.date.slice(0, length));
  const rows = groupIntoRows(points, keys).map(([date, some]) => {
    const { best, median } = some[some.length - 1];
    const medianText = median === null ? DASH : t.time(Math.round(median));
    return [date, String(some.length), medianText, best ? t.time(best.time) : DASH, shortId(best?.id ?? '')];
  });
  const { columns } = t;
  const headings = [columns.date, columns.wins, t.rollingMedian(window), columns.bestSoFar, columns.id];
  return rows.length > 0 ? table([headings, ...rows], [1, 2, 3]) : [];
}

/** A row for each range of 3BV. */
export function formatTimeByThreeBV(games: readonly Summary[], t: ProgressText): string[] {
  const keys = THREE_BV_STEPS.map((step) => ({ threeBV }: Summary) => {
    const least = threeBV - (threeBV % step);
    return step === 1 ? String(least) : `${least}-${least + step - 1}`;
  });
  const sorted = games.filter(countsAsWon).sort((a, b) => a.threeBV - b.threeBV);
  const rows = groupIntoRows(sorted, keys).map(([range, some]) => {
    const { time: fastest } = bestsOf(some);
    const median = t.time(Math.round(medianTime(some)));
    return [
      range,
      String(some.length),
      median,
      fastest ? t.time(fastest.time) : DASH,
      shortId(fastest?.id ?? ''),
    ];
  });
  const { columns } = t;
  const headings = ['3BV', columns.wins, columns.median, columns.fastest, columns.id];
  return rows.length > 0 ? table([headings, ...rows], [1, 2, 3]) : [];
}
