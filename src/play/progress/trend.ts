/** How the winning times on one board and mode have changed: the best time as it fell, and a rolling median. */
import { countsAsWon } from '../history/statistics.js';
import type { Summary } from '../history/summary.js';
import { canBeBest } from './bests.js';

/** The numbers of wins that a median may be taken over. More wins get a wider window, and so a steadier line. */
const WINDOWS = [5, 10, 25, 50, 100, 250, 500];
const WINS_PER_WINDOW = 20;
/** A sample of this many wins is enough to tell what a usual time is. */
const SAMPLE_WINS = 2000;

export interface Trend {
  /** The wins without help, in the order played. Those without a date are left out, unless none has one. */
  readonly wins: readonly Summary[];
  /** The wins that each set a new best time, in the order played. */
  readonly records: readonly Summary[];
  readonly window: number;
  /** For each win, the median time of the `window` wins that end with it. Null until there are that many. */
  readonly medians: readonly (number | null)[];
}

/** The first index at which `value` could be inserted into the first `length` of the sorted values. */
function lowerBound(sorted: Float64Array, length: number, value: number): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

const medianOf = (sorted: Float64Array): number =>
  (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;

export function medianTime(games: readonly Summary[]): number {
  return medianOf(new Float64Array(games.map(({ time }) => time)).sort());
}

/** Keeps the window sorted, so that each step is one removal and one insertion. */
function rollingMedians(values: readonly number[], window: number): (number | null)[] {
  const sorted = new Float64Array(window);
  return values.map((value, at) => {
    if (at >= window) {
      const oldest = lowerBound(sorted, window, values[at - window]);
      sorted.copyWithin(oldest, oldest + 1);
    }
    const place = lowerBound(sorted, Math.min(at, window - 1), value);
    sorted.copyWithin(place + 1, place);
    sorted[place] = value;
    return at + 1 >= window ? medianOf(sorted) : null;
  });
}

/** `games` are those of one board and mode, in the order played. */
export function trendOf(games: readonly Summary[]): Trend {
  const allWins = games.filter(countsAsWon);
  const dated = allWins.filter(({ date }) => date > 0);
  const wins = dated.length > 0 ? dated : allWins;
  const records: Summary[] = [];
  let best = Number.POSITIVE_INFINITY;
  for (const win of wins) {
    if (win.time >= best || !canBeBest(win)) continue;
    records.push(win);
    best = win.time;
  }
  const window = WINDOWS.findLast((size) => size * WINS_PER_WINDOW <= wins.length) ?? WINDOWS[0];
  const times = wins.map(({ time }) => time);
  return { wins, records, window, medians: rollingMedians(times, window) };
}

/**
 * The longest time that a chart of these wins needs room for. Longer ones are outliers, such as a game that was left
 * running over lunch, and would flatten the rest. An outlier is over twice the median, and more than six median
 * absolute deviations above it. A slow period, which lifts the rolling median, is no outlier.
 */
export function longestUsualTime({ wins, medians }: Pick<Trend, 'wins' | 'medians'>): number {
  const stride = Math.ceil(wins.length / SAMPLE_WINS);
  const sample = Float64Array.from(
    wins.filter((_, at) => at % stride === 0),
    ({ time }) => time,
  ).sort();
  const median = medianOf(sample);
  const deviation = medianOf(sample.map((time) => Math.abs(time - median)).sort());
  const slowestMedian = medians.reduce<number>((slowest, time) => Math.max(slowest, time ?? 0), 0);
  const limit = Math.max(2 * median, median + 6 * deviation, 1.25 * slowestMedian);
  return wins.reduce((longest, { time }) => (time <= limit && time > longest ? time : longest), 0);
}

/** For each 3BV, the fastest of the games that can be a best. */
export function fastestForEachThreeBV(games: readonly Summary[]): Summary[] {
  const fastest = new Map<number, Summary>();
  for (const game of games) {
    if (canBeBest(game) && game.time < (fastest.get(game.threeBV)?.time ?? Infinity))
      fastest.set(game.threeBV, game);
  }
  return [...fastest.values()];
}
