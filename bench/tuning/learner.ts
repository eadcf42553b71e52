/** Fits the network to examples, by Adam on batches drawn from the latest of them. */
import type { Random } from '../../src/engine/random.js';
import { TRAITS } from '../../src/solver/evaluation/features.js';
import { NARROW, Network, partsOf, WIDE } from '../../src/solver/evaluation/network.js';
import type { Example } from './self-play.js';

export const BATCH = 128;
const PARTS = partsOf(TRAITS);
const KEPT = 100_000;
/**
 * How much it counts that an estimate is the mean of those after the best move, beside its being right. An error that
 * every move leaves alone does not change which move is chosen.
 */
const CONSISTENCY = 4;

export function freshWeights(random: Random): Float64Array {
  return Float64Array.from({ length: PARTS.length }, (_, at) => {
    const spread = at < PARTS.second ? 0.2 : at < PARTS.last ? 0.3 : at < PARTS.direct ? 0.05 : 0;
    return at === PARTS.direct ? Math.log(0.5) : spread * (random(2001) / 1000 - 1);
  });
}

/** One position's way through the network, which can then be traced back. */
class Pass {
  readonly #network: Network;
  readonly #traits = new Float64Array(TRAITS);
  readonly #blame = new Float64Array(WIDE);
  readonly #units = new Int32Array(WIDE);

  constructor(weights: Float64Array) {
    this.#network = new Network(TRAITS, weights);
  }

  estimate(traits: Float32Array): number {
    this.#traits.set(traits);
    return Math.min(2, Math.exp(this.#network.logChance(this.#traits)));
  }

  /** Adds to each weight's slope, given that of the estimate's logarithm. */
  trace(error: number, slopes: Float64Array): void {
    const { weights, wide, narrow } = this.#network;
    const { second, last, direct } = PARTS;
    const blame = this.#blame.fill(0);
    const units = this.#units;
    let active = 0;
    for (let unit = 0; unit < WIDE; unit++) if (wide[unit] > 0) units[active++] = unit;
    for (let out = 0; out < NARROW; out++) {
      if (narrow[out] === 0) continue;
      slopes[last + out] += error * narrow[out];
      const share = error * weights[last + out];
      for (let at = 0; at < active; at++) {
        slopes[second + units[at] * NARROW + out] += share * wide[units[at]];
        blame[units[at]] += share * weights[second + units[at] * NARROW + out];
      }
    }
    for (let input = 0; input < TRAITS; input++) {
      const value = this.#traits[input];
      if (value === 0) continue;
      slopes[direct + input] += error * value;
      // The first unit is the constant.
      for (let at = 1; at < active; at++) slopes[input * WIDE + units[at]] += value * blame[units[at]];
    }
  }
}

export class Learner {
  /** A running mean of the weights, which has less of their noise. */
  readonly steady: Float64Array;
  readonly #weights: Float64Array;
  /** For a position, and for each number that its move can show. */
  readonly #passes: Pass[];
  readonly #random: Random;
  readonly #examples: Example[] = [];
  readonly #slopes = new Float64Array(PARTS.length);
  readonly #drifts = new Float64Array(PARTS.length);
  readonly #spreads = new Float64Array(PARTS.length).fill(1e-3);
  #count = 0;

  constructor(weights: Float64Array, random: Random) {
    this.steady = weights;
    this.#weights = weights.slice();
    this.#passes = Array.from({ length: 10 }, () => new Pass(this.#weights));
    this.#random = random;
  }

  add(example: Example): void {
    this.#examples[this.#count++ % KEPT] = example;
  }

  step(rate: number): void {
    const [weights, slopes, drifts, spreads] = [
      this.#weights,
      this.#slopes.fill(0),
      this.#drifts,
      this.#spreads,
    ];
    for (let one = 0; one < BATCH; one++) this.#learn(this.#examples[this.#random(this.#examples.length)]);
    // The tiny terms keep unused weights from the subnormal numbers, which are slow.
    for (let at = 0; at < weights.length; at++) {
      drifts[at] += 0.1 * (slopes[at] - drifts[at]) + 1e-30;
      spreads[at] += 0.002 * (slopes[at] ** 2 - spreads[at]) + 1e-30;
      weights[at] -= rate * (drifts[at] / (Math.sqrt(spreads[at]) + 1e-4) + 0.005 * weights[at]);
      this.steady[at] += 0.005 * (weights[at] - this.steady[at]);
    }
  }

  /** With the error as the slope of the logarithm, the best fit is the mean chance. */
  #learn({ traits, worth, weight, outcomes }: Example): void {
    const [own, ...others] = this.#passes;
    const estimate = own.estimate(traits);
    const parts = outcomes?.parts.map((part, at) => part.chance * others[at].estimate(part.traits)) ?? [];
    const gap = outcomes
      ? CONSISTENCY * parts.reduce((left, part) => left - part, estimate - outcomes.rest)
      : 0;
    own.trace(weight * (estimate - worth + gap), this.#slopes);
    for (const [at, part] of parts.entries()) {
      if (part > 0.02 * estimate)
        others[at].trace((-weight * gap * part) / Math.max(estimate, 0.05), this.#slopes);
    }
  }
}
