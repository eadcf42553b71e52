/**
 * Applies the mine total where the counts are too large for a double, by exponential tilting and a tree of
 * convolutions. Every mine gets the one weight under which the expected total is the true total. That changes no
 * answer, but moves the numbers that matter to the middle of each distribution, so that the tails can be dropped.
 */
import { riskFromWeights, TINY } from './decision-diagram.js';
import { type MineTotalProblem, type MineTotalResult, NO_LAYOUTS } from './mine-totals.js';

/** A probability distribution over the numbers of mines from `first` on. */
interface Distribution {
  readonly first: number;
  readonly shares: Float64Array;
  /** The two distributions of which this is the convolution. A leaf of the tree has none. */
  readonly parts?: readonly [Distribution, Distribution];
  /** For a leaf, the chance of each number given the mine total. */
  posterior?: Float64Array;
}

/** A share as small as this cannot show in a result. */
const NEGLIGIBLE = 1e-80;

function normalised(shares: Float64Array): Float64Array {
  const sum = shares.reduce((all, share) => all + share, 0);
  return sum > 0 ? shares.map((share) => share / sum) : shares;
}

/** The distribution that these counts give when each mine has the weight e^tilt. */
function tilted(logCounts: Float64Array, tilt: number): Float64Array {
  const peak = logCounts.reduce((largest, log, mines) => Math.max(largest, log + tilt * mines), -Infinity);
  return normalised(logCounts.map((log, mines) => Math.exp(log + tilt * mines - peak)));
}

/** Finds by bisection the tilt under which the means of all the parts add up to `total`. */
function findTilt(logCounts: Float64Array[], total: number): number {
  const meanOf = (shares: Float64Array): number =>
    shares.reduce((sum, share, mines) => sum + share * mines, 0);
  let tilt = 0;
  for (let step = 32; step > 1e-3; step /= 2) {
    const mean = logCounts.reduce((sum, logs) => sum + meanOf(tilted(logs, tilt)), 0);
    tilt += mean < total ? step : -step;
  }
  return tilt;
}

/** The distribution of the sum, without its negligible tails. */
function convolve(leaves: Distribution[]): Distribution {
  if (leaves.length === 1) return leaves[0];
  const half = Math.floor(leaves.length / 2);
  const parts = [convolve(leaves.slice(0, half)), convolve(leaves.slice(half))] as const;
  const [a, b] = parts.map(({ shares }) => shares);
  const matters = (share: number): boolean => share > NEGLIGIBLE;
  const shares = new Float64Array(a.length + b.length - 1);
  for (let i = 0; i < a.length; i++) {
    if (matters(a[i])) for (let j = b.length - 1; j >= 0; j--) shares[i + j] += a[i] * b[j];
  }
  const skipped = shares.findIndex(matters);
  const first = parts[0].first + parts[1].first + skipped;
  return { first, shares: shares.slice(skipped, shares.findLastIndex(matters) + 1), parts };
}

/** Sets each leaf's posterior. `likelihood` is how well the rest of the board fits each of this node's numbers. */
function findPosteriors(node: Distribution, likelihood: Float64Array): void {
  if (!node.parts) {
    node.posterior = normalised(node.shares.map((share, at) => share * likelihood[at]));
    return;
  }
  for (const [part, other] of [node.parts, node.parts.toReversed()]) {
    const shift = part.first + other.first - node.first;
    const ofPart = part.shares.map((_, i) => {
      let sum = 0;
      const end = Math.min(other.shares.length, likelihood.length - i - shift);
      for (let j = Math.max(0, -i - shift); j < end; j++) sum += other.shares[j] * likelihood[i + j + shift];
      return sum;
    });
    findPosteriors(part, normalised(ofPart));
  }
}

/**
 * For each part, which of its numbers of mines belong to some choice that adds up to `total`. Proofs cannot rest on
 * rounded shares, so this solves the subset-sum problem exactly, with a set of sums held as the bits of a BigInt.
 */
function feasibleNumbers(logCounts: Float64Array[], total: number): boolean[][] {
  const numbers = logCounts.map((logs) => [...logs.keys()].filter((mines) => logs[mines] > -Infinity));
  const sumsBefore = [1n];
  for (const [at, own] of numbers.entries())
    sumsBefore.push(own.reduce((sums, mines) => sums | (sumsBefore[at] << BigInt(mines)), 0n));
  const feasible = logCounts.map((logs) => Array<boolean>(logs.length).fill(false));
  let wanted = 1n << BigInt(total);
  for (let at = numbers.length - 1; at >= 0; at--) {
    for (const mines of numbers[at])
      feasible[at][mines] = ((wanted >> BigInt(mines)) & sumsBefore[at]) !== 0n;
    wanted = numbers[at].reduce((sums, mines) => sums | (wanted >> BigInt(mines)), 0n);
  }
  return feasible;
}

/** Like `combineTotals`, except that `layouts` is only 1 or 0, for whether any layout fits. */
export function combineLargeTotals(problem: MineTotalProblem): MineTotalResult {
  const { diagrams, varying, interiorSize, spareMines } = problem;
  const { ways, weights } = diagrams;
  const mostExtra = varying.reduce((sum, { leastMines, mostMines }) => sum + mostMines - leastMines, 0);
  const leastInside = Math.max(0, spareMines - mostExtra);
  const mostInside = Math.min(interiorSize, spareMines);
  if (leastInside > mostInside) return NO_LAYOUTS;

  // Each varying component is one part, and the interior is the last.
  const logCounts: Float64Array[] = varying.map(({ leastMines, mostMines, totalsAt }) =>
    ways.slice(totalsAt, totalsAt + mostMines - leastMines + 1).map(Math.log),
  );
  const interiorLogs = new Float64Array(mostInside - leastInside + 1);
  for (let mines = leastInside + 1, at = 1; mines <= mostInside; mines++, at++)
    interiorLogs[at] = interiorLogs[at - 1] + Math.log((interiorSize - mines + 1) / mines);
  logCounts.push(interiorLogs);
  const total = spareMines - leastInside;

  const interiorFitsAnyTotal = spareMines > mostExtra && spareMines < interiorSize;
  const feasible = interiorFitsAnyTotal ? null : feasibleNumbers(logCounts, total);
  if (feasible && !feasible[0].includes(true)) return NO_LAYOUTS;

  const tilt = findTilt(logCounts, total);
  const leaves: Distribution[] = logCounts.map((logs) => ({ first: 0, shares: tilted(logs, tilt) }));
  const root = convolve(leaves);
  // If the true total fell in a dropped tail, the tilted distributions stand in as an estimate.
  let exact = root.shares[total - root.first] > Math.sqrt(NEGLIGIBLE);
  const likelihood = root.shares.map((_, at) => (!exact || at === total - root.first ? 1 : 0));
  findPosteriors(root, likelihood);

  const chanceOf = (part: number, extra: number): number =>
    feasible?.[part][extra] === false ? 0 : Math.max(TINY, leaves[part].posterior?.[extra] ?? 0);
  for (const [part, { leastMines, mostMines, totalsAt }] of varying.entries()) {
    for (let extra = 0; extra <= mostMines - leastMines; extra++) {
      const [count, chance] = [ways[totalsAt + extra], chanceOf(part, extra)];
      weights[totalsAt + extra] = count > 0 && chance > 0 ? Math.max(TINY, chance / count) : 0;
      // Scaling may have raised a count near `TINY` above its true value, which matters only if it is likely.
      if (count > 0 && count < TINY * 1e50 && chance > 1e-15) exact = false;
    }
  }
  let [mined, safe] = [0, 0];
  for (let mines = leastInside; mines <= mostInside; mines++) {
    const chance = chanceOf(varying.length, mines - leastInside);
    mined += chance * mines;
    safe += chance * (interiorSize - mines);
  }
  return { layouts: 1, interiorRisk: riskFromWeights(mined, safe), exact };
}
