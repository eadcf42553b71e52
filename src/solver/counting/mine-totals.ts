/**
 * Where the mine total ties the components to each other and to the sea, the cells that touch no clue.
 * Both ways of doing it set the weight of each total of each component whose total can vary.
 */

import { grown } from '../grow-buffer.js';
import { binomials, logBinomial } from './binomials.js';
import { type Component, type Diagrams, riskOf, TINY } from './decision-diagram.js';

export interface Totals {
  /** The number of layouts of the varying components and the sea, or for a large board 1. Zero if there is none. */
  readonly count: number;
  readonly seaRisk: number;
  readonly exact: boolean;
}

const IMPOSSIBLE: Totals = { count: 0, seaRisk: 0, exact: true };

let before = new Float64Array(1024);
let after = new Float64Array(1024);

/** With whole counts. `spare` is the mines left when every component holds its fewest. With `logUnit` the sea's ways are counted in units of e^logUnit. */
export function plainTotals(
  diagrams: Diagrams,
  varying: Component[],
  sea: number,
  spare: number,
  weigh: boolean,
  logUnit?: number,
): Totals {
  const { ways, weights } = diagrams;
  let width = 1;
  for (const { least, most } of varying) width += most - least;
  before = grown(before, (varying.length + 1) * width);
  after = grown(after, width);

  // Row `at` of `before`: the ways in which the components before that one hold each number of extra mines.
  before[0] = 1;
  let reach = 1;
  for (let at = 0; at < varying.length; at++) {
    const { least, most, totalsAt } = varying[at];
    const row = at * width;
    for (let sum = 0; sum < reach + most - least; sum++) before[row + width + sum] = 0;
    for (let extra = 0; extra <= most - least; extra++) {
      const count = ways[totalsAt + extra];
      for (let sum = 0; sum < reach; sum++) before[row + width + sum + extra] += before[row + sum] * count;
    }
    reach += most - least;
  }

  const seaWays = logUnit === undefined ? binomials(sea) : null;
  let [count, mined, safe] = [0, 0, 0];
  for (let sum = 0; sum < width; sum++) {
    const inSea = spare - sum;
    if (inSea < 0 || inSea > sea) after[sum] = 0;
    else after[sum] = seaWays ? seaWays[inSea] : Math.exp(logBinomial(sea, inSea) - (logUnit ?? 0));
    const layouts = before[varying.length * width + sum] * after[sum];
    count += layouts;
    mined += layouts * inSea;
    safe += layouts * (sea - inSea);
  }
  if (count === 0) return IMPOSSIBLE;

  // `after`: the ways in which the later components and the sea complete each number of extra mines.
  for (let at = weigh ? varying.length - 1 : -1; at >= 0; at--) {
    const { least, most, totalsAt } = varying[at];
    reach -= most - least;
    for (let extra = 0; extra <= most - least; extra++) {
      let weight = 0;
      for (let sum = 0; sum < reach; sum++) weight += before[at * width + sum] * after[sum + extra];
      weights[totalsAt + extra] = weight / count;
    }
    for (let sum = 0; sum < reach; sum++) {
      let completions = 0;
      for (let extra = 0; extra <= most - least; extra++)
        completions += ways[totalsAt + extra] * after[sum + extra];
      after[sum] = completions;
    }
  }
  return { count, seaRisk: riskOf(mined, safe), exact: true };
}

/** A distribution over the numbers of mines from `first` on, and the two that it is the sum of. */
interface Spread {
  readonly first: number;
  readonly shares: Float64Array;
  readonly parts?: readonly [Spread, Spread];
  chances?: Float64Array;
}

/** Shares this far below the largest cannot show in a result. */
const NEGLIGIBLE = 1e-80;

/** The shares after each mine is given the weight e^tilt, summing to 1. */
function tilted(logs: Float64Array, tilt: number): Float64Array {
  const peak = logs.reduce((largest, log, mines) => Math.max(largest, log + tilt * mines), -Infinity);
  return normalised(logs.map((log, mines) => Math.exp(log + tilt * mines - peak)));
}

function normalised(shares: Float64Array): Float64Array {
  const sum = shares.reduce((all, share) => all + share, 0);
  return sum > 0 ? shares.map((share) => share / sum) : shares;
}

function meanOf(shares: Float64Array): number {
  return shares.reduce((sum, share, mines) => sum + share * mines, 0);
}

function sumOf(spreads: Spread[]): Spread {
  if (spreads.length === 1) return spreads[0];
  const parts = [
    sumOf(spreads.slice(0, spreads.length >> 1)),
    sumOf(spreads.slice(spreads.length >> 1)),
  ] as const;
  const [a, b] = parts.map(({ shares }) => shares);
  const shares = new Float64Array(a.length + b.length - 1);
  for (let i = 0; i < a.length; i++) {
    for (let j = a[i] > NEGLIGIBLE ? b.length - 1 : -1; j >= 0; j--) shares[i + j] += a[i] * b[j];
  }
  const matters = (share: number): boolean => share > NEGLIGIBLE;
  const skipped = shares.findIndex(matters);
  const first = parts[0].first + parts[1].first + skipped;
  return { first, shares: shares.slice(skipped, shares.findLastIndex(matters) + 1), parts };
}

/** `outside` is how well all the rest suits each of the spread's numbers. */
function shareOut(spread: Spread, outside: Float64Array): void {
  if (!spread.parts) spread.chances = normalised(spread.shares.map((share, at) => share * outside[at]));
  for (const [part, other] of spread.parts ? [spread.parts, spread.parts.toReversed()] : []) {
    const shift = part.first + other.first - spread.first;
    const suits = part.shares.map((_, i) => {
      let sum = 0;
      const end = Math.min(other.shares.length, outside.length - i - shift);
      for (let j = Math.max(0, -i - shift); j < end; j++) sum += other.shares[j] * outside[i + j + shift];
      return sum;
    });
    shareOut(part, normalised(suits));
  }
}

/** Which of each list's numbers are part of some choice that sums to `total`, found with sets of sums as bits. */
function feasible(lists: Float64Array[], total: number): boolean[][] {
  const numbers = lists.map((logs) => [...logs.keys()].filter((mines) => logs[mines] > -Infinity));
  const sums = [1n];
  for (const [at, own] of numbers.entries())
    sums.push(own.reduce((all, mines) => all | (sums[at] << BigInt(mines)), 0n));
  let wanted = 1n << BigInt(total);
  return lists
    .map((_, back) => {
      const at = lists.length - 1 - back;
      const fits = Array<boolean>(lists[at].length).fill(false);
      for (const mines of numbers[at]) fits[mines] = ((wanted >> BigInt(mines)) & sums[at]) !== 0n;
      wanted = numbers[at].reduce((all, mines) => all | (wanted >> BigInt(mines)), 0n);
      return fits;
    })
    .reverse();
}

/**
 * For boards whose counts no double holds. Every mine gets the one weight under which the expected
 * total is the true one. That changes no answer, but puts the totals that matter in the middle of each
 * distribution, so that the tails can be dropped. What is possible at all is worked out apart, exactly.
 */
export function largeTotals(diagrams: Diagrams, varying: Component[], sea: number, spare: number): Totals {
  const { ways, weights } = diagrams;
  const range = varying.reduce((sum, { least, most }) => sum + most - least, 0);
  const [fewest, most] = [Math.max(0, spare - range), Math.min(sea, spare)];
  if (fewest > most) return IMPOSSIBLE;
  const seaLogs = new Float64Array(most - fewest + 1);
  for (let at = 1; at < seaLogs.length; at++)
    seaLogs[at] = seaLogs[at - 1] + Math.log((sea - fewest - at + 1) / (fewest + at));
  const lists = [
    ...varying.map((one) => ways.slice(one.totalsAt, one.totalsAt + one.most - one.least + 1).map(Math.log)),
    seaLogs,
  ];
  const total = spare - fewest;

  // Where the sea can take up any difference, every total is possible.
  const fits = spare - range > 0 && spare < sea ? null : feasible(lists, total);
  if (fits && !fits[0].includes(true)) return IMPOSSIBLE;

  let tilt = 0;
  for (let step = 32; step > 1e-3; step /= 2) {
    tilt += lists.reduce((sum, logs) => sum + meanOf(tilted(logs, tilt)), 0) < total ? step : -step;
  }
  const spreads: Spread[] = lists.map((logs) => ({ first: 0, shares: tilted(logs, tilt) }));
  const whole = sumOf(spreads);
  let exact = whole.shares[total - whole.first] > Math.sqrt(NEGLIGIBLE);
  shareOut(
    whole,
    whole.shares.map((_, at) => (!exact || at === total - whole.first ? 1 : 0)),
  );

  const chanceOf = (list: number, mines: number): number =>
    fits?.[list][mines] === false ? 0 : Math.max(TINY, spreads[list].chances?.[mines] ?? 0);
  varying.forEach(({ least, most, totalsAt }, list) => {
    for (let extra = 0; extra <= most - least; extra++) {
      const [count, chance] = [ways[totalsAt + extra], chanceOf(list, extra)];
      weights[totalsAt + extra] = count > 0 && chance > 0 ? Math.max(TINY, chance / count) : 0;
      // A count that scaling has flattened must not be one that matters.
      if (count > 0 && count < TINY * 1e50 && chance > 1e-15) exact = false;
    }
  });
  let [mined, safe] = [0, 0];
  for (let at = 0; at < seaLogs.length; at++) {
    mined += chanceOf(varying.length, at) * (fewest + at);
    safe += chanceOf(varying.length, at) * (sea - fewest - at);
  }
  return { count: 1, seaRisk: riskOf(mined, safe), exact };
}
