import { UNKNOWN } from '../deduction/knowledge.js';
import { type Chart, COAST } from './frontier-map.js';

/**
 * How likely the coast is to hide the patterns of `coin-flips.ts`. It multiplies risks as if they were
 * independent, which is rough, but cheap enough for every position of a search.
 */
export class Snares {
  /** By spot: the chance that it is in one. */
  readonly chances: Float64Array;
  /** How many to expect: pairs, those of them whose walls are all proven, those in the sea, and blocks. */
  pairs = 0;
  walledPairs = 0;
  seaPairs = 0;
  blocks = 0;

  readonly #chart: Chart;

  constructor(chart: Chart) {
    this.#chart = chart;
    this.chances = new Float64Array(chart.sorts.length);
  }

  find(): void {
    const { coast, coastLength, sorts, risks, marks, knowledge } = this.#chart;
    const { stride, state } = knowledge;
    this.chances.fill(0);
    this.pairs = this.walledPairs = this.seaPairs = this.blocks = 0;
    for (let at = 0; at < coastLength; at++) {
      const spot = coast[at];
      for (let way = 0; way < 4; way++) {
        const along = (way & 1 ? stride : 1) * (way & 2 ? -1 : 1);
        // No clue tells a pair's cells apart. One with both on the coast is met from its first.
        const isPair = sorts[spot + along] === sorts[spot] && (along > 0 || !(marks[spot + along] & COAST));
        if (isPair && risks[sorts[spot - along]] > 0) this.#addPair(spot, along, way & 1 ? 1 : stride);
        const across = way & 1 ? -1 : 1;
        const down = way & 2 ? -stride : stride;
        const isBlock = (state[spot + across] | state[spot + down] | state[spot + across + down]) === UNKNOWN;
        if (isBlock && risks[sorts[spot - across - down]] > 0) this.#addBlock(spot, across, down);
      }
    }
  }

  #addPair(spot: number, along: number, across: number): void {
    const chart = this.#chart;
    let walls = 1;
    for (let side = -across; side <= across && walls > 0; side += across) {
      walls *= chart.riskOf(spot - along + side) * chart.riskOf(spot + 2 * along + side);
    }
    const risk = chart.riskOf(spot);
    const inSea = chart.sorts[spot] === UNKNOWN;
    const chance = walls * 2 * (inSea ? risk * (1 - risk) : Math.min(risk, 1 - risk));
    this.pairs += chance;
    if (walls === 1) this.walledPairs += chance;
    if (inSea) this.seaPairs += chance;
    this.chances[spot] += chance;
    this.chances[spot + along] += chance;
  }

  /** The block that has the spot in one corner. */
  #addBlock(spot: number, across: number, down: number): void {
    const chart = this.#chart;
    const { sorts, marks } = chart;
    const far = spot + across + down;
    let chance = chart.riskOf(spot - across - down) * chart.riskOf(spot + 2 * across - down);
    if (chance === 0) return;
    chance *= chart.riskOf(spot - across + 2 * down) * chart.riskOf(far + across + down);
    const along = sorts[spot] !== UNKNOWN && sorts[spot] === sorts[spot + down] ? down : across;
    chance *= 2 * this.#onlyFirst(spot, spot + along) * this.#onlyFirst(far, far - along);
    // It is met from each of its corners that is on the coast.
    this.blocks +=
      chance / (1 + (marks[spot + across] & COAST) + (marks[spot + down] & COAST) + (marks[far] & COAST));
    this.chances[spot] += chance;
  }

  /** The chance that the first is a mine and the second is not. Cells of one group seldom hold two. */
  #onlyFirst(first: number, second: number): number {
    const chart = this.#chart;
    const mine = chart.riskOf(first);
    const safe = 1 - chart.riskOf(second);
    return chart.sorts[first] !== UNKNOWN && chart.sorts[first] === chart.sorts[second]
      ? Math.min(mine, safe)
      : mine * safe;
  }
}
