/**
 * Estimates how many 50/50s lie along the boundary: the pairs and 2x2 blocks of `guessing/fifty-fifty.ts`, walled in
 * by mines. It multiplies risks as if they were independent, which is rough but cheap enough for every position
 * of a search.
 */
import { UNKNOWN } from '../deduction/knowledge.js';
import type { PaddedIndex } from '../padded-grid.js';
import type { FrontierMap } from './frontier-map.js';

export class FiftyFiftyEstimate {
  /** For each cell, the chance that it is in a 50/50. */
  readonly chances: Float64Array;
  /** How many to expect: pairs, those pairs whose walls are all proven, those in the interior, and blocks. */
  pairs = 0;
  enclosedPairs = 0;
  interiorPairs = 0;
  blocks = 0;

  readonly #map: FrontierMap;

  constructor(map: FrontierMap) {
    this.#map = map;
    this.chances = new Float64Array(map.knowledge.grid.length);
  }

  /** Call this after updating the map. */
  update(): void {
    this.chances.fill(0);
    this.pairs = this.enclosedPairs = this.interiorPairs = this.blocks = 0;
    for (const index of this.#map.frontier) this.#addAround(index);
    for (const index of this.#map.besideMine) this.#addAround(index);
  }

  #addAround(index: PaddedIndex): void {
    const { stride } = this.#map.knowledge.grid;
    this.#addPair(index, 1, stride);
    this.#addBlock(index, 1, stride);
    this.#addPair(index, stride, 1);
    this.#addBlock(index, -1, stride);
    this.#addPair(index, -1, stride);
    this.#addBlock(index, 1, -stride);
    this.#addPair(index, -stride, 1);
    this.#addBlock(index, -1, -stride);
  }

  /** The pair of this cell and the one a step `along` from it. `across` is a step at right angles. */
  #addPair(index: PaddedIndex, along: number, across: number): void {
    const map = this.#map;
    const partner = index + along;
    // No clue may tell the two cells apart. A pair with both cells on the boundary is counted from the first only.
    if (map.classOf[partner] !== map.classOf[index] || (along < 0 && map.onBoundary[partner])) return;
    let wallChance = 1;
    for (let side = -across; side <= across && wallChance > 0; side += across) {
      wallChance *= map.riskOf(index - along + side) * map.riskOf(partner + along + side);
    }
    const risk = map.riskOf(index);
    const isInterior = map.isInterior(index);
    const chance = wallChance * 2 * (isInterior ? risk * (1 - risk) : Math.min(risk, 1 - risk));
    this.pairs += chance;
    if (wallChance === 1) this.enclosedPairs += chance;
    if (isInterior) this.interiorPairs += chance;
    this.chances[index] += chance;
    this.chances[partner] += chance;
  }

  /** The block that has this cell in one corner, and extends a step `across` and a step `down` from it. */
  #addBlock(index: PaddedIndex, across: number, down: number): void {
    const map = this.#map;
    const { state } = map.knowledge;
    const far = index + across + down;
    if (state[index + across] !== UNKNOWN || state[index + down] !== UNKNOWN || state[far] !== UNKNOWN)
      return;
    let chance = map.riskOf(index - across - down) * map.riskOf(index + 2 * across - down);
    if (chance === 0) return;
    chance *= map.riskOf(index - across + 2 * down) * map.riskOf(far + across + down);
    const along = this.#shareGroup(index, index + down) ? down : across;
    chance *= 2 * this.#chanceOfOnlyFirst(index, index + along) * this.#chanceOfOnlyFirst(far, far - along);
    // The block is visited once from each of its cells that is on the boundary.
    const { onBoundary } = map;
    this.blocks += chance / (1 + onBoundary[index + across] + onBoundary[index + down] + onBoundary[far]);
    this.chances[index] += chance;
  }

  #shareGroup(first: PaddedIndex, second: PaddedIndex): boolean {
    return !this.#map.isInterior(first) && this.#map.classOf[first] === this.#map.classOf[second];
  }

  /** The chance that the first cell is a mine and the second is not. Two cells of one group are seldom both mines. */
  #chanceOfOnlyFirst(first: PaddedIndex, second: PaddedIndex): number {
    const mine = this.#map.riskOf(first);
    const safe = 1 - this.#map.riskOf(second);
    return this.#shareGroup(first, second) ? Math.min(mine, safe) : mine * safe;
  }
}
