/**
 * A multilayer perceptron that takes a position's features and returns the logarithm of the chance to win it. It has
 * two hidden layers of rectified linear units, and a skip connection from the features straight to the output.
 */
import { FEATURE_COUNT } from './feature-layout.js';

/** Each must be a multiple of eight. */
export const [FIRST_LAYER_SIZE, SECOND_LAYER_SIZE] = [64, 24];

/** Where each matrix starts in the list of weights, after the first layer's. A matrix has a row for each input. */
export const SECOND_LAYER_START = FEATURE_COUNT * FIRST_LAYER_SIZE;
export const OUTPUT_START = SECOND_LAYER_START + FIRST_LAYER_SIZE * SECOND_LAYER_SIZE;
export const SKIP_START = OUTPUT_START + SECOND_LAYER_SIZE;
export const WEIGHT_COUNT = SKIP_START + FEATURE_COUNT;

/** Weights are stored as text, multiplied by this and rounded to whole numbers. */
export const WEIGHT_SCALE = 4096;

export function parseWeights(text: string): Float64Array {
  return Float64Array.from(text.trim().split(/\s+/), (word) => Number(word) / WEIGHT_SCALE);
}

export class Network {
  readonly weights: Float64Array;
  /** The activations from the last call, which training needs. */
  readonly firstLayer = new Float64Array(FIRST_LAYER_SIZE);
  readonly secondLayer = new Float64Array(SECOND_LAYER_SIZE);
  /** The inputs of a layer that are not zero, which is about half of them, and where their rows of weights start. */
  readonly #values = new Float64Array(FEATURE_COUNT);
  readonly #rows = new Int32Array(FEATURE_COUNT);

  constructor(weights: Float64Array) {
    this.weights = weights;
  }

  logWinChance(features: Float64Array): number {
    const { weights, firstLayer, secondLayer } = this;
    this.#applyLayer(features, 0, firstLayer);
    // The first unit is held at 1, as the second layer's bias.
    firstLayer[0] = 1;
    this.#applyLayer(firstLayer, SECOND_LAYER_START, secondLayer);
    let sum = 0;
    for (let at = 0; at < SECOND_LAYER_SIZE; at++) sum += secondLayer[at] * weights[OUTPUT_START + at];
    for (let at = 0; at < FEATURE_COUNT; at++) sum += features[at] * weights[SKIP_START + at];
    return sum;
  }

  /** This sums eight units at a time, which saves 7% of the bot's CPU time at effort `max` over a plain loop. */
  #applyLayer(inputs: Float64Array, start: number, outputs: Float64Array): void {
    const { weights } = this;
    const values = this.#values;
    const rows = this.#rows;
    let count = 0;
    for (let at = 0; at < inputs.length; at++) {
      if (inputs[at] === 0) continue;
      values[count] = inputs[at];
      rows[count++] = start + at * outputs.length;
    }
    for (let unit = 0; unit < outputs.length; unit += 8) {
      let [a, b, c, d, e, f, g, h] = [0, 0, 0, 0, 0, 0, 0, 0];
      for (let at = 0; at < count; at++) {
        const row = rows[at] + unit;
        const value = values[at];
        a += value * weights[row];
        b += value * weights[row + 1];
        c += value * weights[row + 2];
        d += value * weights[row + 3];
        e += value * weights[row + 4];
        f += value * weights[row + 5];
        g += value * weights[row + 6];
        h += value * weights[row + 7];
      }
      outputs[unit] = a;
      outputs[unit + 1] = b;
      outputs[unit + 2] = c;
      outputs[unit + 3] = d;
      outputs[unit + 4] = e;
      outputs[unit + 5] = f;
      outputs[unit + 6] = g;
      outputs[unit + 7] = h;
    }
    for (let unit = 0; unit < outputs.length; unit++) outputs[unit] = Math.max(0, outputs[unit]);
  }
}
