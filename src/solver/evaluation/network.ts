/** A small neural network, from a position's traits to the logarithm of the chance to win it. */

/** The sizes of its layers after the traits, each a multiple of eight. */
export const [WIDE, NARROW] = [40, 16];

/** Where each part starts in the list of weights. A part has a row for each input, and one unit of each layer is 1. */
export function partsOf(traits: number): { second: number; last: number; direct: number; length: number } {
  const second = traits * WIDE;
  const last = second + WIDE * NARROW;
  return { second, last, direct: last + NARROW, length: last + NARROW + traits };
}

/** Weights are written as whole numbers of this part of 1. */
export const WEIGHT_UNIT = 4096;

export function parseWeights(text: string): Float64Array {
  return Float64Array.from(text.trim().split(/\s+/), (word) => Number(word) / WEIGHT_UNIT);
}

export class Network {
  readonly weights: Float64Array;
  /** As the last call left them. */
  readonly wide = new Float64Array(WIDE);
  readonly narrow = new Float64Array(NARROW);
  readonly #parts: ReturnType<typeof partsOf>;
  readonly #rows: Int32Array;
  readonly #values: Float64Array;

  constructor(traits: number, weights: Float64Array) {
    this.weights = weights;
    this.#parts = partsOf(traits);
    this.#rows = new Int32Array(traits);
    this.#values = new Float64Array(traits);
  }

  logChance(traits: Float64Array): number {
    const { weights, wide, narrow } = this;
    const { second, last, direct } = this.#parts;
    this.#pass(traits, 0, wide);
    wide[0] = 1;
    this.#pass(wide, second, narrow);
    let sum = 0;
    for (let at = 0; at < NARROW; at++) sum += narrow[at] * weights[last + at];
    for (let at = 0; at < traits.length; at++) sum += traits[at] * weights[direct + at];
    return sum;
  }

  /** One rectified layer. Half of the inputs are zero and are skipped, and eight sums at a time stay in registers. */
  #pass(inputs: Float64Array, first: number, outputs: Float64Array): void {
    const { weights } = this;
    const rows = this.#rows;
    const values = this.#values;
    let count = 0;
    for (let at = 0; at < inputs.length; at++) {
      rows[count] = first + at * outputs.length;
      values[count] = inputs[at];
      count += Number(inputs[at] !== 0);
    }
    for (let unit = 0; unit < outputs.length; unit += 8) {
      let a = 0,
        b = 0,
        c = 0,
        d = 0,
        e = 0,
        f = 0,
        g = 0,
        h = 0;
      for (let at = 0; at < count; at++) {
        const row = (rows[at] + unit) & 0xffffff;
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
    for (let unit = 0; unit < outputs.length; unit++)
      outputs[unit] = (outputs[unit] + Math.abs(outputs[unit])) / 2;
  }
}
