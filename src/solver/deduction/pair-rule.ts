/**
 * The set-difference rule, which proves all that two overlapping clues can prove together. If clue A needs as many
 * more mines than clue B as it has cells that B does not share, those cells are mines and B's own cells are safe.
 * The familiar 1-1 and 1-2 patterns are both cases of it.
 */
import { BLOCK_SIZE, MASK_SIZE, type PaddedIndex, SHARED_NEIGHBOURS } from '../padded-grid.js';
import { type Knowledge, MINED, SAFE } from './knowledge.js';

export class PairRule {
  readonly #knowledge: Knowledge;
  /** The clues that have changed since they were last compared with those around them. */
  readonly #pending: PaddedIndex[] = [];
  readonly #isPending: Uint8Array;
  #trailSeen = 0;

  constructor(knowledge: Knowledge) {
    this.#knowledge = knowledge;
    this.#isPending = new Uint8Array(knowledge.grid.length);
  }

  /** Call this when the knowledge has started over. */
  reset(): void {
    this.#trailSeen = 0;
  }

  /** Has the clues on and around a cell compared again. */
  queueAround(index: PaddedIndex): void {
    this.#queue(index);
    for (const step of this.#knowledge.grid.steps) this.#queue(index + step);
  }

  /** Makes one deduction. Returns false if there is none to make. */
  applyOnce(): boolean {
    const knowledge = this.#knowledge;
    for (; this.#trailSeen < knowledge.trailLength; this.#trailSeen++) {
      const entry = knowledge.trail[this.#trailSeen];
      if (entry < 0) this.#queue(-entry);
      else this.queueAround(entry);
    }
    while (this.#pending.length > 0) {
      const clue = this.#pending.pop() as PaddedIndex;
      this.#isPending[clue] = 0;
      if (!knowledge.isActive(clue) || !this.#applyTo(clue)) continue;
      this.#queue(clue);
      return true;
    }
    return false;
  }

  #queue(index: PaddedIndex): void {
    if (!this.#knowledge.isActive(index) || this.#isPending[index]) return;
    this.#isPending[index] = 1;
    this.#pending.push(index);
  }

  #applyTo(clue: PaddedIndex): boolean {
    const knowledge = this.#knowledge;
    const { need, unknownNeighbours, grid } = knowledge;
    const unknown = knowledge.unknownMask(clue);
    for (let at = 0; at < BLOCK_SIZE; at++) {
      const shared = MASK_SIZE[unknown & SHARED_NEIGHBOURS[at]];
      const other = clue + grid.blockSteps[at];
      if (shared < 2 || !knowledge.isActive(other)) continue;
      const own = unknownNeighbours[clue] - shared;
      const others = unknownNeighbours[other] - shared;
      const excess = need[clue] - need[other];
      if (own + others === 0 || (excess !== own && -excess !== others)) continue;
      knowledge.proveNeighbours(clue, excess === own ? MINED : SAFE, SHARED_NEIGHBOURS[at]);
      knowledge.proveNeighbours(other, excess === own ? SAFE : MINED, SHARED_NEIGHBOURS[BLOCK_SIZE - 1 - at]);
      return true;
    }
    return false;
  }
}
