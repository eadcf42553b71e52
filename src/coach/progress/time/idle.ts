/**
 * Finds the gaps in which the player was idle, so that they can be left out of the fit.
 *
 * A plain move has nothing to explain a long gap, so plain moves show how often and how long the player looks away.
 * That happens as often before any other move. So the outliers of each other kind of gap are idle only in such
 * numbers as the plain moves predict, and a player who really ponders over guesses is not taken for idle.
 */
import { ratio } from './arithmetic.js';
import { addGap, equationsOf, totalOf } from './gap-sums.js';
import { type Gap, type GapKind, unitsOf, unitsOfKind } from './gaps.js';
import { dot, nonNegativeLeastSquares, type Vector } from './least-squares.js';
import { type KindTotals, type Timing, totalKinds } from './timing.js';

/** A long gap before a plain move is idle if it is this many times what the move should take. */
const PLAIN_FACTOR = 6;
/** A long gap before any other move is an outlier if it is this many times what the rest of its kind take. */
const OUTLIER_FACTOR = 5;
/** A kind's worst outlier is idle if it is beyond both of these, even if the plain moves predict none. */
const CERTAIN = { factor: 10, ms: 60_000 };

interface GapsOfKind {
  readonly kind: GapKind;
  readonly long: readonly Gap[];
  readonly totals: KindTotals;
}

/** A first fit, in which no gap counts for more than the length at which it became long. */
function roughCosts(timings: readonly Timing[]): Vector {
  const sums = totalOf(timings.flatMap(({ halves }) => halves));
  for (const { long, longMs } of timings) for (const gap of long) addGap(sums, gap, longMs);
  return nonNegativeLeastSquares(equationsOf(sums));
}

/** How many of the numbers, which are in descending order, are at least `least`. */
function countAtLeast(descending: readonly number[], least: number): number {
  let [low, high] = [0, descending.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (descending[middle] >= least) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * The idle gaps among the long ones of a kind. As in the generalised ESD test, each is compared with the gaps that
 * are less extreme, so that outliers cannot hide each other. `idleRate` gives the share of plain moves that follow
 * an idle gap of at least some length.
 */
function idleOutliers(
  { kind, long, totals: [gaps, distance, wastedClicks, totalMs] }: GapsOfKind,
  costs: Vector,
  idleRate: (ms: number) => number,
): Gap[] {
  const candidates = long
    .map((gap) => ({ gap, ms: gap[0], roughMs: dot(costs, unitsOf(gap)) }))
    .sort((a, b) => b.ms / b.roughMs - a.ms / a.roughMs);
  const rest = { ms: totalMs, roughMs: dot(costs, unitsOfKind(kind, gaps, distance, wastedClicks)) };
  let idle = 0;
  for (const [at, { ms, roughMs }] of candidates.entries()) {
    rest.ms -= ms;
    rest.roughMs -= roughMs;
    const usualMs = at + 1 < gaps ? roughMs * ratio(rest.ms, rest.roughMs) : roughMs;
    // The number of idle gaps is a Poisson variable, so it is seldom two standard deviations above its mean.
    const predicted = gaps * idleRate((ms - usualMs) / 2);
    const isLikely = ms > OUTLIER_FACTOR * usualMs && at < predicted + 2 * Math.sqrt(predicted);
    const isCertain = at === 0 && ms > CERTAIN.factor * usualMs && ms > CERTAIN.ms;
    if (isLikely || isCertain) idle = at + 1;
  }
  return candidates.slice(0, idle).map(({ gap }) => gap);
}

export function findIdleGaps(timings: readonly Timing[]): Set<Gap> {
  const long = timings.flatMap((timing) => timing.long);
  if (long.length === 0) return new Set();
  const [costs, kinds] = [roughCosts(timings), totalKinds(timings)];
  const longOf = (kind: GapKind): Gap[] => long.filter((gap) => gap[1] === kind);

  const plainIdle = longOf('plain').filter((gap) => gap[0] > PLAIN_FACTOR * dot(costs, unitsOf(gap)));
  const lengths = plainIdle.map(([ms]) => ms).sort((a, b) => b - a);
  const [plainGaps] = kinds.get('plain') ?? [0];
  const idleRate = (ms: number): number => ratio(countAtLeast(lengths, ms), plainGaps);

  const idle = [...kinds].flatMap(([kind, totals]) =>
    kind === 'plain' ? plainIdle : idleOutliers({ kind, long: longOf(kind), totals }, costs, idleRate),
  );
  return new Set(idle);
}
