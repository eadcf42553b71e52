/** What a chart of winning times shows, apart from how it is drawn. */
import { DAY_MS } from '../../../../play/history/daily.js';
import type { Summary } from '../../../../play/history/summary.js';
import { fastestForEachThreeBV, longestUsualTime, trendOf } from '../../../../play/progress/trend.js';

/** Wins within a shorter time are spread out by their number, as each sitting would otherwise be one stripe. */
const SHORTEST_DATE_AXIS = 60 * DAY_MS;

export interface ChartModel {
  /** One point each, from left to right. */
  readonly games: readonly Summary[];
  readonly axis: 'date' | 'number' | 'threeBV';
  /** Each game's value on that axis. */
  readonly xs: readonly number[];
  /** The games that stand out: each set a best time, or is the fastest for its 3BV. */
  readonly bests: ReadonlySet<Summary>;
  /** Slower games than this are drawn at the top edge. */
  readonly longest: number;
  /** Whether the chart has both imported games and others, and so tells them apart. */
  readonly marksImported: boolean;
  /** Set if the chart has lines, for the best time and the rolling median. */
  readonly median?: { readonly window: number; readonly times: readonly (number | null)[] };
  /** The number of wins that are left out, as they have no date. */
  readonly undated: number;
}

function isMixed(games: readonly Summary[]): boolean {
  return games.some(({ source }) => source) && games.some(({ source }) => !source);
}

/** `wins` must not be empty. If none of them has a date, they are shown in the order of the history. */
export function trendModel(wins: readonly Summary[]): ChartModel {
  const trend = trendOf(wins);
  const games = trend.wins;
  const byDate = games[games.length - 1].date - games[0].date >= SHORTEST_DATE_AXIS;
  return {
    games,
    axis: byDate ? 'date' : 'number',
    xs: games.map(({ date }, at) => (byDate ? date : at + 1)),
    bests: new Set(trend.records),
    longest: longestUsualTime(trend),
    marksImported: isMixed(games),
    median: { window: trend.window, times: trend.medians },
    undated: wins.length - games.length,
  };
}

/** It has the same scale of time as the `trend`, unless that leaves out some of the wins. */
export function threeBVModel(wins: readonly Summary[], trend: ChartModel): ChartModel {
  const games = wins.toSorted((a, b) => a.threeBV - b.threeBV || a.time - b.time);
  return {
    games,
    axis: 'threeBV',
    xs: games.map(({ threeBV }) => threeBV),
    bests: new Set(fastestForEachThreeBV(wins)),
    longest: trend.undated === 0 ? trend.longest : longestUsualTime({ wins, medians: [] }),
    marksImported: isMixed(games),
    undated: 0,
  };
}
