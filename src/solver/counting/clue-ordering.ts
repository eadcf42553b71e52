/**
 * A greedy variable ordering for the decision diagram. It finds one component, which is a set of clues joined by
 * the unknown cells that they share, and lists its cells in the order in which to count them. The diagram's size
 * grows with the number of clues that are partly counted at once, so the clue with the fewest cells left goes next.
 */
import { type Knowledge, OPEN, UNKNOWN } from '../deduction/knowledge.js';
import { lowestBit, type NeighbourMask, type PaddedIndex } from '../padded-grid.js';

/** A partly counted clue occupies a slot. A component that needs more slots than this is not counted. */
export const MAX_SLOTS = 64;
const EMPTY_SLOT = 0;

/** The steps to the eight neighbours in a 5x5 block whose cells are numbered from 0 to 24. */
const STEPS_IN_BLOCK = [-6, -5, -4, -1, 1, 4, 5, 6];
const MIDDLE_OF_BLOCK = 12;

/** Unknown cells that touch exactly the same clues, and so are interchangeable. */
export interface FrontierGroup {
  readonly cells: PaddedIndex[];
  /** Those clues, as neighbours of the first cell. */
  readonly clueMask: NeighbourMask;
  /** The chance of a mine in each of them. It is 0 or 1 only if that is proven. */
  risk: number;
  /** Where the group's links end in the ordering, and where its edges end in the diagrams. */
  linksEnd: number;
  edgesEnd: number;
  /** The factor by which the diagram scaled down its counts after this group. */
  scale: number;
}

export class ClueOrdering {
  /** The result of the last `order`. If `slotCount` is above `MAX_SLOTS`, only `clues` is complete. */
  groups: FrontierGroup[] = [];
  clues: PaddedIndex[] = [];
  slotCount = 0;
  /**
   * A link joins a group to one of its clues. For each link these hold the clue's slot, the number of its cells in
   * later groups, and the mines that it needs if this is its first group (otherwise 0).
   */
  readonly linkSlots: number[] = [];
  readonly linkCellsLeft: number[] = [];
  readonly linkNeeds: number[] = [];
  /** 1 for each clue that is to be left out. */
  readonly dropped: Uint8Array;

  readonly #knowledge: Knowledge;
  /** For each cell, the number of the last search that reached it. */
  readonly #reachedBy: Int32Array;
  readonly #cellsLeft: Int8Array;
  readonly #slotOf: Int8Array;
  readonly #clueInSlot = new Int32Array(MAX_SLOTS + 8);
  readonly #clueSets = new Int32Array(8);
  #search = 0;
  #linkCount = 0;

  constructor(knowledge: Knowledge) {
    const { length } = knowledge.grid;
    this.#knowledge = knowledge;
    this.dropped = new Uint8Array(length);
    this.#reachedBy = new Int32Array(length);
    this.#cellsLeft = new Int8Array(length);
    this.#slotOf = new Int8Array(length);
  }

  /** Returns a mark for `reachedSince`. */
  checkpoint(): number {
    if (this.#search > 2 ** 30) {
      this.#reachedBy.fill(0);
      this.#search = 0;
    }
    return this.#search;
  }

  /** Whether a clue belongs to a component that was ordered after the checkpoint. */
  reachedSince(clue: PaddedIndex, checkpoint: number): boolean {
    return this.#reachedBy[clue] > checkpoint;
  }

  /** Orders the component that holds this clue. */
  order(first: PaddedIndex): void {
    this.#search++;
    this.groups = [];
    this.clues = [];
    this.slotCount = this.#linkCount = 0;
    for (let clue = first; clue !== EMPTY_SLOT && this.slotCount <= MAX_SLOTS; clue = this.#nextClue()) {
      this.#addGroupsOf(clue);
    }
    if (this.slotCount > MAX_SLOTS) this.#floodFillClues(first);
  }

  #nextClue(): PaddedIndex {
    let best = EMPTY_SLOT;
    let fewest = 9;
    for (let slot = 0; slot < this.slotCount; slot++) {
      const clue = this.#clueInSlot[slot];
      if (clue === EMPTY_SLOT || this.#cellsLeft[clue] >= fewest) continue;
      best = clue;
      fewest = this.#cellsLeft[clue];
    }
    return best;
  }

  #isClue(index: PaddedIndex): boolean {
    return this.#knowledge.state[index] === OPEN && this.dropped[index] === 0;
  }

  /** Marks a cell as reached by this search. Returns false if it already was. */
  #reach(index: PaddedIndex): boolean {
    if (this.#reachedBy[index] === this.#search) return false;
    this.#reachedBy[index] = this.#search;
    return true;
  }

  /** Sorts the clue's remaining cells into groups, and appends those. */
  #addGroupsOf(clue: PaddedIndex): void {
    const { state, grid } = this.#knowledge;
    const { groups } = this;
    const clueSets = this.#clueSets;
    const first = groups.length;
    for (let at = 0; at < 8; at++) {
      const index = clue + grid.steps[at];
      if (state[index] !== UNKNOWN || !this.#reach(index)) continue;
      // To compare two cells' clues, they are also given one bit each by their place in the block around `clue`.
      let clueMask = 0;
      let clueSet = 0;
      for (let near = 0; near < 8; near++) {
        if (!this.#isClue(index + grid.steps[near])) continue;
        clueMask |= 1 << near;
        clueSet |= 1 << (MIDDLE_OF_BLOCK + STEPS_IN_BLOCK[at] + STEPS_IN_BLOCK[near]);
      }
      let group = first;
      while (group < groups.length && clueSets[group - first] !== clueSet) group++;
      clueSets[group - first] = clueSet;
      if (group < groups.length) groups[group].cells.push(index);
      else groups.push({ cells: [index], clueMask, risk: Number.NaN, linksEnd: 0, edgesEnd: 0, scale: 1 });
    }
    for (let at = first; at < groups.length && this.slotCount <= MAX_SLOTS; at++) this.#link(groups[at]);
  }

  #link(group: FrontierGroup): void {
    const { grid, need } = this.#knowledge;
    const first = this.#linkCount;
    for (let mask = group.clueMask; mask !== 0; mask &= mask - 1) {
      const clue = group.cells[0] + grid.steps[lowestBit(mask)];
      const isNew = this.#reach(clue);
      if (isNew) this.#assignSlot(clue);
      this.#cellsLeft[clue] -= group.cells.length;
      this.linkSlots[this.#linkCount] = this.#slotOf[clue];
      this.linkCellsLeft[this.#linkCount] = this.#cellsLeft[clue];
      this.linkNeeds[this.#linkCount++] = isNew ? need[clue] : 0;
    }
    // Finished clues give up their slots only now, so that two clues of one group never share a slot.
    for (let link = first; link < this.#linkCount; link++) {
      if (this.linkCellsLeft[link] === 0) this.#clueInSlot[this.linkSlots[link]] = EMPTY_SLOT;
    }
    group.linksEnd = this.#linkCount;
  }

  #assignSlot(clue: PaddedIndex): void {
    let slot = 0;
    while (slot < this.slotCount && this.#clueInSlot[slot] !== EMPTY_SLOT) slot++;
    if (slot === this.slotCount) this.slotCount++;
    this.#clueInSlot[slot] = clue;
    this.#slotOf[clue] = slot;
    this.#cellsLeft[clue] = this.#knowledge.unknownNeighbours[clue];
    this.clues.push(clue);
  }

  /** Lists all the clues of a component that is too wide to order. */
  #floodFillClues(first: PaddedIndex): void {
    const { state, grid } = this.#knowledge;
    this.#search++;
    this.#reach(first);
    this.clues = [first];
    for (const clue of this.clues) {
      for (const step of grid.steps) {
        const index = clue + step;
        if (state[index] !== UNKNOWN || !this.#reach(index)) continue;
        for (const near of grid.steps) {
          if (this.#isClue(index + near) && this.#reach(index + near)) this.clues.push(index + near);
        }
      }
    }
  }
}
