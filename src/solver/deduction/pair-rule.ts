import { BITS, BLOCK_SIZE, blockSteps, SHARED } from '../padded-grid.js';
import { type Knowledge, MINED, SAFE } from './knowledge.js';

/**
 * All that two clues can prove together and neither alone. There is one such rule: if A needs as many
 * more mines than B as it has cells of its own, those are mines, and B's own cells are safe.
 */
export class PairRule {
  readonly #knowledge: Knowledge;
  readonly #block: Int32Array;
  readonly #queued: Uint8Array;
  readonly #queue: number[] = [];
  /** How much of the trail has been seen. */
  #seen = 0;

  constructor(knowledge: Knowledge) {
    this.#knowledge = knowledge;
    this.#block = blockSteps(knowledge.stride);
    this.#queued = new Uint8Array(knowledge.state.length);
  }

  /** Call this when the knowledge has started over. */
  reset(): void {
    this.#seen = 0;
  }

  /** Has the clues on and around a spot looked at again. */
  touch(spot: number): void {
    this.#enqueue(spot);
    for (let at = 0; at < 8; at++) this.#enqueue(spot + this.#knowledge.steps[at]);
  }

  /** Makes one deduction, if there is any. It looks only at clues that have changed. */
  step(): boolean {
    const knowledge = this.#knowledge;
    for (; this.#seen < knowledge.trailLength; this.#seen++) {
      const entry = knowledge.trail[this.#seen];
      if (entry < 0) this.#enqueue(~entry);
      else this.touch(entry);
    }
    while (this.#queue.length > 0) {
      const clue = this.#queue.pop() as number;
      this.#queued[clue] = 0;
      if (!knowledge.isActive(clue) || !this.#compare(clue)) continue;
      this.#enqueue(clue);
      return true;
    }
    return false;
  }

  #enqueue(spot: number): void {
    if (!this.#knowledge.isActive(spot) || this.#queued[spot]) return;
    this.#queued[spot] = 1;
    this.#queue.push(spot);
  }

  #compare(clue: number): boolean {
    const knowledge = this.#knowledge;
    const { need, free } = knowledge;
    const unknown = knowledge.unknownAround(clue);
    for (let at = 0; at < BLOCK_SIZE; at++) {
      const shared = BITS[unknown & SHARED[at]];
      const other = clue + this.#block[at];
      if (shared < 2 || !knowledge.isActive(other)) continue;
      const own = free[clue] - shared;
      const others = free[other] - shared;
      const excess = need[clue] - need[other];
      if (own + others === 0 || (excess !== own && -excess !== others)) continue;
      knowledge.proveAround(clue, excess === own ? MINED : SAFE, ~SHARED[at]);
      knowledge.proveAround(other, excess === own ? SAFE : MINED, ~SHARED[BLOCK_SIZE - 1 - at]);
      return true;
    }
    return false;
  }
}
