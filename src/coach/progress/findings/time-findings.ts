/** Finds the causes that take more time than in the player's best games, or a large share of the time. */
import { causeMoments } from '../moments.js';
import type { TimeFinding } from '../report-types.js';
import { ratio } from '../time/arithmetic.js';
import { CAUSES } from '../time/causes.js';
import { gapsIn, msIn, type Sums, totalOf, unitsIn, weightedEquationsOf } from '../time/gap-sums.js';
import { leastSquares, type Vector } from '../time/least-squares.js';
import { activeSums, splitMeanTime } from '../time/split.js';
import { fastestFifth, type Win } from '../wins.js';
import { type Estimate, estimate, lowerBound } from './jackknife.js';

/** Up to these shares of the time, a cause is part of ordinary play. */
const ORDINARY_SHARE = { pace: 1, travel: 0.28, wastedClicks: 0.1, logic: 0.06, guessing: 0.03 };
/** If no cause stands out, the largest but pace is named, if it takes more than this share of the time. */
const LARGE_SHARE = 0.1;
/** A difference from the best games that is a smaller share of the time is not worth saying. */
const SMALLEST_DIFFERENCE = 0.02;
/**
 * By how many standard errors an estimate must pass its threshold. A saving needs more than a share, as its threshold
 * is zero, while a share's is the ordinary share.
 */
const STANDARD_ERRORS = { saving: 3.5, share: 2.5 };
/** A cause must occur in this many games of a group, or its cost there is not known. */
const MIN_GAMES_WITH_CAUSE = 5;

const WASTED = CAUSES.indexOf('wastedClicks');

/** These may be negative, since a limit at 0 would hide their error. */
const costsIn = (sums: Sums): Vector => leastSquares(weightedEquationsOf(sums));

const msOf = (units: Vector, costs: Vector): Vector => units.map((count, cause) => count * costs[cause]);

function sharesOfTime(wins: readonly Win[]): Vector {
  const sums = activeSums(wins);
  return msOf(unitsIn(sums), costsIn(sums)).map((ms) => ratio(ms, msIn(sums)));
}

/**
 * The share of the time that each cause would save at the player's best. The fastest games are partly just lucky, in
 * their boards and their gaps. So alternate moves form two halves of each game: one half says whether the player was
 * fast, and the other is measured. Costs are compared for the same units, except that wasted clicks are the player's
 * doing and not the board's.
 */
function savingsAtBest(wins: readonly Win[]): Estimate[] {
  const measuredHalves = (half: number): Sums[] =>
    fastestFifth(wins, ({ halves }) => msIn(halves[1 - half]) / Math.max(1, gapsIn(halves[1 - half]))).map(
      ({ halves }) => halves[half],
    );
  const fast = new Set([...measuredHalves(0), ...measuredHalves(1)]);
  const estimates = estimate(wins, (some) => {
    const all = activeSums(some);
    const best = totalOf(some.flatMap(({ halves }) => halves.filter((half) => fast.has(half))));
    const units = unitsIn(all);
    const wastedAtBest = unitsIn(best)[WASTED] * ratio(gapsIn(all), gapsIn(best));
    const msAtBest = msOf(units.with(WASTED, wastedAtBest), costsIn(best));
    return msOf(units, costsIn(all)).map((ms, cause) => ratio(ms - msAtBest[cause], msIn(all)));
  });
  return estimates.map((saving, at) =>
    at === WASTED || occursOften([...fast], at) ? saving : { value: 0, standardError: 0 },
  );
}

function occursOften(games: readonly Sums[], cause: number): boolean {
  return games.filter((sums) => unitsIn(sums)[cause] > 0).length >= MIN_GAMES_WITH_CAUSE;
}

/** The finding that could save the most time comes first. */
export function findTimeFindings(wins: readonly Win[]): TimeFinding[] {
  const all = splitMeanTime(wins);
  const fastest = splitMeanTime(fastestFifth(wins, ({ duration }) => duration));
  const [shares, savings] = [estimate(wins, sharesOfTime), savingsAtBest(wins)];
  const games = wins.map(({ halves }) => totalOf(halves));
  const candidates = CAUSES.flatMap((cause, at) => {
    const moments = causeMoments(wins, cause);
    if (!occursOften(games, at) || moments.length === 0) return [];
    const [msPerGame, fastestMs] = [all.timeSpent[cause], fastest.timeSpent[cause]];
    const difference = Math.min(savings[at].value, ratio(msPerGame - fastestMs, all.totalMs));
    const isBetterAtBest =
      lowerBound(savings[at], STANDARD_ERRORS.saving, wins.length / 5) > 0 &&
      difference >= SMALLEST_DIFFERENCE;
    const leastShare = lowerBound(shares[at], STANDARD_ERRORS.share, wins.length);
    const excess = leastShare > ORDINARY_SHARE[cause] ? shares[at].value - ORDINARY_SHARE[cause] : 0;
    const finding: TimeFinding = {
      kind: 'time',
      cause,
      msPerGame,
      fastestMsPerGame: isBetterAtBest ? fastestMs : null,
      share: ratio(msPerGame, all.totalMs),
      moments,
    };
    return { finding, leastShare, saving: Math.max(isBetterAtBest ? difference : 0, excess) };
  });
  const outstanding = candidates.filter(({ saving }) => saving > 0).sort((a, b) => b.saving - a.saving);
  const large = candidates
    .filter(({ finding, leastShare }) => finding.cause !== 'pace' && leastShare > LARGE_SHARE)
    .sort((a, b) => b.finding.share - a.finding.share);
  return (outstanding.length > 0 ? outstanding : large.slice(0, 1)).map(({ finding }) => finding);
}
