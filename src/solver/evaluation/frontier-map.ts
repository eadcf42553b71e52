import type { LayoutCounter } from '../counting/layout-counter.js';
import { type Knowledge, UNKNOWN } from '../deduction/knowledge.js';

/** Where a spot lies on the board. */
export const [INLAND, NEAR_EDGE, EDGE] = [0, 1, 2] as const;

/** The bits of a mark. Those from `TOUCHED` up count the neighbours that are on the frontier. */
export const [COAST, LED, TOUCHED] = [1, 2, 4] as const;

/** By state, the chance of a mine. The board's edge hides as much as a mine does, and so counts as one. */
const RISK_OF_STATE = Float64Array.of(Number.NaN, 0, 1, 0, 1);

const FIRST_GROUP = RISK_OF_STATE.length;

/** A counted position, laid out so that any spot's risk and surroundings are quick to look up. */
export class Chart {
  readonly counter: LayoutCounter;
  readonly knowledge: Knowledge;
  readonly places: Uint8Array;
  /** The spots on the board's edge. */
  readonly rim: number[] = [];
  readonly corners: number[] = [];
  /** A spot's state, which is `UNKNOWN` only in the sea; or on the frontier, beside a clue, its group. */
  readonly sorts: Uint16Array;
  /** By sort. */
  readonly risks: Float64Array;
  readonly marks: Uint8Array;
  /** The frontier's spots, and then the bays: the sea's spots beside a known mine. */
  readonly coast: Int32Array;
  frontierLength = 0;
  coastLength = 0;
  /** For each spot of the frontier, by its place in `coast`: its neighbours in the sea. */
  readonly outlets: Uint8Array;
  /** The sea's spots beside the frontier. */
  readonly shore: Int32Array;
  shoreLength = 0;
  sea = 0;

  readonly #needs: Int32Array;

  constructor(counter: LayoutCounter) {
    const { knowledge } = counter;
    const { width, height } = knowledge;
    const spots = knowledge.state.length;
    this.counter = counter;
    this.knowledge = knowledge;
    this.places = new Uint8Array(spots);
    this.sorts = new Uint16Array(spots);
    this.risks = new Float64Array(spots);
    this.marks = new Uint8Array(spots);
    this.coast = new Int32Array(spots);
    this.outlets = new Uint8Array(spots);
    this.shore = new Int32Array(spots);
    this.#needs = new Int32Array(knowledge.need.buffer, 0, spots >> 2);
    this.risks.set(RISK_OF_STATE);
    for (let cell = 0; cell < width * height; cell++) {
      const [x, y] = [cell % width, Math.floor(cell / width)];
      const [across, down] = [Math.min(x, width - 1 - x), Math.min(y, height - 1 - y)];
      const spot = knowledge.spotOf(cell);
      this.places[spot] = Math.max(INLAND, EDGE - Math.min(across, down));
      if (this.places[spot] === EDGE) this.rim.push(spot);
      if (across + down === 0) this.corners.push(spot);
    }
  }

  riskOf(spot: number): number {
    return this.risks[this.sorts[spot]];
  }

  /** After the counter has weighed the position, and added its proofs. */
  draw(): void {
    const { sea, seaRisk } = this.counter;
    this.sea = seaRisk > 0 && seaRisk < 1 ? sea : 0;
    this.risks[UNKNOWN] = seaRisk;
    this.sorts.set(this.knowledge.state);
    this.marks.fill(0);
    this.#drawFrontier();
    this.#drawSea();
  }

  #drawFrontier(): void {
    const { sorts, coast, risks } = this;
    const { components, diagrams } = this.counter;
    const { spots, groupEnd } = diagrams;
    let length = 0;
    let sort = FIRST_GROUP;
    for (const { cellsFrom, groupsFrom, groupsTo } of components) {
      for (let group = groupsFrom, at = cellsFrom; group < groupsTo; at = groupEnd[group++]) {
        if (sorts[spots[at]] !== UNKNOWN) continue;
        for (; at < groupEnd[group]; at++) {
          sorts[spots[at]] = sort;
          coast[length++] = spots[at];
        }
        risks[sort++] = diagrams.risk[group];
      }
    }
    this.frontierLength = length;
  }

  /** These loops do not branch: each writes a spot to its list, and counts it only if a sign bit says so. */
  #drawSea(): void {
    const { sorts, coast, marks, shore } = this;
    const { steps, need } = this.knowledge;
    let length = 0;
    for (let at = 0; at < this.frontierLength; at++) {
      let outlets = 0;
      for (let near = 0; near < 8; near++) {
        const spot = coast[at] + steps[near];
        const inSea = (sorts[spot] - 1) >>> 31;
        shore[length] = spot;
        length += inSea & ((marks[spot] - TOUCHED) >>> 31);
        outlets += inSea;
        marks[spot] += TOUCHED;
      }
      this.outlets[at] = outlets;
    }
    this.shoreLength = length;

    length = this.frontierLength;
    // Around a spot that is not open, `need` is minus the known mines. Most have none, and are passed four at a time.
    const fours = this.#needs;
    for (let four = 0; four < fours.length && this.sea > 0; four++) {
      if ((fours[four] & 0x80808080) === 0) continue;
      for (let spot = 4 * four; spot < 4 * four + 4; spot++) {
        coast[length] = spot;
        length += (need[spot] & (sorts[spot] - 1)) >>> 31;
      }
    }
    this.coastLength = length;
    for (let at = 0; at < length; at++) marks[coast[at]] |= COAST;
  }
}
