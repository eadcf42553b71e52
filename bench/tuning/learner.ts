/**
 * Fits the network by backpropagation and the Adam optimiser, on batches drawn from a replay buffer of the latest
 * examples.
 */
import type { Random } from '../../src/engine/random.js';
import { FEATURE_COUNT, PositionFeature } from '../../src/solver/evaluation/feature-layout.js';
import {
  FIRST_LAYER_SIZE,
  Network,
  OUTPUT_START,
  SECOND_LAYER_SIZE,
  SECOND_LAYER_START,
  SKIP_START,
  WEIGHT_COUNT,
} from '../../src/solver/evaluation/network.js';
import type { TrainingExample } from './self-play.js';

export const BATCH_SIZE = 128;
const BUFFER_SIZE = 100_000;
/**
 * The weight of the loss for an evaluation that differs from the mean of those after the best move, where the loss for
 * missing the target has weight 1. An error that is the same after every move does not change which move is chosen.
 */
const CONSISTENCY = 4;

/** Random weights, under which every position is worth about one half. */
export function initialWeights(random: Random): Float64Array {
  const ranges = new Float64Array(WEIGHT_COUNT);
  ranges.fill(0.2).fill(0.3, SECOND_LAYER_START).fill(0.05, OUTPUT_START).fill(0, SKIP_START);
  const bias = SKIP_START + PositionFeature.bias;
  return ranges.map((range, at) => (at === bias ? Math.log(0.5) : range * (random(2001) / 1000 - 1)));
}

/** One position's forward pass through the network, which is kept for the backward pass. */
class NetworkPass {
  readonly #network: Network;
  readonly #features = new Float64Array(FEATURE_COUNT);
  readonly #unitGradient = new Float64Array(FIRST_LAYER_SIZE);

  constructor(weights: Float64Array) {
    this.#network = new Network(weights);
  }

  forward(features: Float32Array): number {
    this.#features.set(features);
    return Math.min(2, Math.exp(this.#network.logWinChance(this.#features)));
  }

  /** Adds to each weight's gradient, given the gradient of the network's output. */
  backward(error: number, gradient: Float64Array): void {
    const { weights, firstLayer, secondLayer } = this.#network;
    const unitGradient = this.#unitGradient.fill(0);
    const active = [];
    for (let unit = 0; unit < FIRST_LAYER_SIZE; unit++) if (firstLayer[unit] > 0) active.push(unit);
    for (let second = 0; second < SECOND_LAYER_SIZE; second++) {
      if (secondLayer[second] === 0) continue;
      gradient[OUTPUT_START + second] += error * secondLayer[second];
      const share = error * weights[OUTPUT_START + second];
      for (const unit of active) {
        const weight = SECOND_LAYER_START + unit * SECOND_LAYER_SIZE + second;
        gradient[weight] += share * firstLayer[unit];
        unitGradient[unit] += share * weights[weight];
      }
    }
    for (let input = 0; input < FEATURE_COUNT; input++) {
      const value = this.#features[input];
      if (value === 0) continue;
      gradient[SKIP_START + input] += error * value;
      // The first unit is the constant bias, which no input affects.
      for (let at = 1; at < active.length; at++)
        gradient[input * FIRST_LAYER_SIZE + active[at]] += value * unitGradient[active[at]];
    }
  }
}

export class Learner {
  /** A moving average of the weights, which is less noisy than they are. This is the result of training. */
  readonly averagedWeights: Float64Array;
  readonly #weights: Float64Array;
  /** One for a position, and one for each number that its move can show. */
  readonly #passes: NetworkPass[];
  readonly #random: Random;
  readonly #examples: TrainingExample[] = [];
  readonly #gradient = new Float64Array(WEIGHT_COUNT);
  /** Adam's moving averages of the gradient and of its square. */
  readonly #firstMoment = new Float64Array(WEIGHT_COUNT);
  readonly #secondMoment = new Float64Array(WEIGHT_COUNT).fill(1e-3);
  #added = 0;

  constructor(weights: Float64Array, random: Random) {
    this.averagedWeights = weights;
    this.#weights = weights.slice();
    this.#passes = Array.from({ length: 10 }, () => new NetworkPass(this.#weights));
    this.#random = random;
  }

  add(example: TrainingExample): void {
    this.#examples[this.#added++ % BUFFER_SIZE] = example;
  }

  /** Learns from one batch, with a little weight decay. */
  step(rate: number): void {
    const gradient = this.#gradient.fill(0);
    const [weights, first, second] = [this.#weights, this.#firstMoment, this.#secondMoment];
    for (let at = 0; at < BATCH_SIZE; at++)
      this.#addGradient(this.#examples[this.#random(this.#examples.length)]);
    for (let at = 0; at < WEIGHT_COUNT; at++) {
      // Adding 1e-30 keeps the moments of an unused weight from becoming subnormal numbers, which are slow.
      first[at] += 0.1 * (gradient[at] - first[at]) + 1e-30;
      second[at] += 0.002 * (gradient[at] ** 2 - second[at]) + 1e-30;
      weights[at] -= rate * (first[at] / (Math.sqrt(second[at]) + 1e-4) + 0.005 * weights[at]);
      this.averagedWeights[at] += 0.005 * (weights[at] - this.averagedWeights[at]);
    }
  }

  /** The error in the chance is used as the gradient of its logarithm, so that the best fit is the mean chance. */
  #addGradient({ features, target, weight, outcomes }: TrainingExample): void {
    const [own, ...others] = this.#passes;
    const evaluation = own.forward(features);
    const shares =
      outcomes?.positions.map((next, at) => next.chance * others[at].forward(next.features)) ?? [];
    const inconsistency = outcomes
      ? CONSISTENCY * shares.reduce((left, share) => left - share, evaluation - outcomes.otherValue)
      : 0;
    own.backward(weight * (evaluation - target + inconsistency), this.#gradient);
    for (const [at, share] of shares.entries()) {
      if (share > 0.02 * evaluation)
        others[at].backward((-weight * inconsistency * share) / Math.max(evaluation, 0.05), this.#gradient);
    }
  }
}
