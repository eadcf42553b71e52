import { isZero, type Knowledge, OPEN, UNKNOWN } from '../deduction/knowledge.js';
import { grown } from '../grow-buffer.js';

/** The most clues that may be half counted at once. */
export const MAX_SLOTS = 64;

/** A link ties a group to one of its clues: the clue's slot, its cells still to come, and its need if it is new. */
export const [LEFT_SHIFT, NEED_SHIFT] = [8, 12];

/**
 * Finds one component, the clues that share unknown cells, and puts its cells in the order in which
 * to count them. Cells that touch the same clues form a group. The next clue is always the half-counted
 * one with the fewest cells to go, which keeps few clues half counted, and that is what counting costs.
 */
export class Ordering {
  cells = new Int32Array(256);
  clues = new Int32Array(256);
  links = new Int32Array(1024);
  /** Two numbers a group: where its cells end, and where its links end. */
  groups = new Int32Array(512);
  cellCount = 0;
  clueCount = 0;
  groupCount = 0;
  /** How many slots were used, or more than `MAX_SLOTS`, in which case there are no groups to speak of. */
  slotCount = 0;

  /** Clues to leave out, which loosens the problem. */
  readonly ignored: Uint8Array;

  readonly #knowledge: Knowledge;
  /** The search that last reached each spot. */
  readonly #reached: Int32Array;
  readonly #left: Int8Array;
  readonly #slot: Int8Array;
  readonly #clueInSlot = new Int32Array(MAX_SLOTS + 8);
  readonly #pending = new Int32Array(8);
  readonly #signatures = new Int32Array(8);
  #search = 0;
  #linkCount = 0;

  constructor(knowledge: Knowledge) {
    const spots = knowledge.state.length;
    this.#knowledge = knowledge;
    this.ignored = new Uint8Array(spots);
    this.#reached = new Int32Array(spots);
    this.#left = new Int8Array(spots);
    this.#slot = new Int8Array(spots);
  }

  /** A number that every later search exceeds. */
  checkpoint(): number {
    if (this.#search > 2 ** 30) this.#search = this.#reached.fill(0)[0];
    return this.#search;
  }

  reachedSince(spot: number, checkpoint: number): boolean {
    return this.#reached[spot] > checkpoint;
  }

  order(first: number): void {
    this.#search++;
    this.cellCount = this.clueCount = this.groupCount = this.slotCount = this.#linkCount = 0;
    for (let clue = first; clue !== 0; clue = this.#nextClue()) {
      this.#takeCells(clue);
      if (this.slotCount <= MAX_SLOTS) continue;
      this.#flood(first);
      return;
    }
  }

  #nextClue(): number {
    let best = 0;
    let fewest = 9;
    for (let slot = 0; slot < this.slotCount; slot++) {
      const clue = this.#clueInSlot[slot];
      if (clue === 0 || this.#left[clue] >= fewest) continue;
      best = clue;
      fewest = this.#left[clue];
    }
    return best;
  }

  #isClue(spot: number): boolean {
    return this.#knowledge.state[spot] === OPEN && this.ignored[spot] === 0;
  }

  /** Appends the clue's remaining cells, a group at a time. */
  #takeCells(clue: number): void {
    const { state, steps } = this.#knowledge;
    const { ignored } = this;
    const pending = this.#pending;
    const signatures = this.#signatures;
    this.cells = grown(this.cells, this.cellCount + 8);
    this.clues = grown(this.clues, this.clueCount + 25);
    this.links = grown(this.links, this.#linkCount + 64);
    this.groups = grown(this.groups, 2 * this.groupCount + 16);

    let count = 0;
    for (let at = 0; at < 8; at++) {
      const spot = clue + steps[at];
      if (state[spot] !== UNKNOWN || this.#reached[spot] === this.#search) continue;
      // One bit for each clue that it touches, by that clue's place in the 5x5 block around this one.
      let signature = 0;
      for (let near = 0; near < 8; near++) {
        const other = spot + steps[near];
        signature |=
          isZero((state[other] ^ OPEN) | ignored[other]) << (12 + BLOCK_STEPS[at] + BLOCK_STEPS[near]);
      }
      this.#reached[spot] = this.#search;
      pending[count] = at;
      signatures[count++] = signature;
    }

    for (let one = 0; one < count && this.slotCount <= MAX_SLOTS; one++) {
      const signature = signatures[one];
      if (signature === 0) continue;
      const start = this.cellCount;
      for (let other = one; other < count; other++) {
        if (signatures[other] !== signature) continue;
        this.cells[this.cellCount++] = clue + steps[pending[other]];
        signatures[other] = 0;
      }
      this.#link(this.cells[start], signature >> (6 + BLOCK_STEPS[pending[one]]), this.cellCount - start);
    }
  }

  /** `around` has the spot's clues as bits of a block five wide, with its top left neighbour lowest. */
  #link(spot: number, around: number, size: number): void {
    const { steps, need, free } = this.#knowledge;
    const first = this.#linkCount;
    for (let at = 0; at < 8; at++) {
      if (((around >> (6 + BLOCK_STEPS[at])) & 1) === 0) continue;
      const clue = spot + steps[at];
      let fresh = 0;
      if (this.#reached[clue] !== this.#search) {
        let slot = 0;
        while (slot < this.slotCount && this.#clueInSlot[slot] !== 0) slot++;
        if (slot === this.slotCount) this.slotCount++;
        this.#clueInSlot[slot] = this.clues[this.clueCount++] = clue;
        this.#reached[clue] = this.#search;
        this.#slot[clue] = slot;
        this.#left[clue] = free[clue];
        fresh = need[clue];
      }
      this.#left[clue] -= size;
      this.links[this.#linkCount++] =
        this.#slot[clue] | (this.#left[clue] << LEFT_SHIFT) | (fresh << NEED_SHIFT);
    }
    // Only now are finished clues' slots free, or a new clue of this group could have taken one.
    for (let link = first; link < this.#linkCount; link++) {
      if (((this.links[link] >> LEFT_SHIFT) & 15) === 0) this.#clueInSlot[this.links[link] & 255] = 0;
    }
    this.groups[2 * this.groupCount] = this.cellCount;
    this.groups[2 * this.groupCount++ + 1] = this.#linkCount;
  }

  /** Lists the component's clues, in no useful order. */
  #flood(first: number): void {
    const { state, steps } = this.#knowledge;
    const search = ++this.#search;
    this.clues[0] = first;
    this.clueCount = 1;
    this.#reached[first] = search;
    for (let next = 0; next < this.clueCount; next++) {
      this.clues = grown(this.clues, this.clueCount + 25);
      for (let at = 0; at < 8; at++) {
        const spot = this.clues[next] + steps[at];
        if (state[spot] !== UNKNOWN || this.#reached[spot] === search) continue;
        this.#reached[spot] = search;
        for (let near = 0; near < 8; near++) {
          const clue = spot + steps[near];
          if (!this.#isClue(clue) || this.#reached[clue] === search) continue;
          this.#reached[clue] = search;
          this.clues[this.clueCount++] = clue;
        }
      }
    }
  }
}

/** The steps to the eight neighbours in a block five wide. */
const BLOCK_STEPS = Int8Array.of(-6, -5, -4, -1, 1, 4, 5, 6);
