import { isZero, OPEN, SAFE, UNKNOWN } from '../deduction/knowledge.js';
import { BITS, BLOCK_SIZE, blockSteps, SHARED, TOUCHES } from '../padded-grid.js';
import type { Snares } from './fifty-fifty-estimate.js';
import { type Chart, EDGE } from './frontier-map.js';

export const MOVE_TRAITS = 13;
const MAX_MOVES = 8;

/** What a move is worth more if it is sure to prove another cell safe, and how sure a guess is seldom more than. */
const [PROGRESS, SELDOM] = [0.25, 0.7];

/** The most promising moves of a charted position, and their traits. A cell that is proven safe comes first. */
export class Shortlist {
  readonly spots = new Int32Array(MAX_MOVES + 1);
  readonly promises = new Float64Array(MAX_MOVES + 1);
  length = 0;
  capacity = 0;

  readonly #chart: Chart;
  readonly #snares: Snares;
  readonly #block: Int32Array;
  /** Each move's traits stay where they were written, and only these places are sorted. */
  readonly #traits = new Float64Array((MAX_MOVES + 1) * MOVE_TRAITS);
  readonly #rows = Int32Array.from(this.spots.keys(), (at) => at * MOVE_TRAITS);
  /** Of the spot in hand: its neighbours' risks, and the rough chances of a number so low or so high that it proves a cell safe. */
  readonly #near = new Float64Array(8);
  #low = 0;
  #high = 0;
  #zero = 0;
  /** The clues whose other cells would all be mines if it is safe. */
  #tight = 0;

  constructor(chart: Chart, snares: Snares) {
    this.#chart = chart;
    this.#snares = snares;
    this.#block = blockSteps(chart.knowledge.stride);
  }

  copyTraits(place: number, into: Float64Array, from: number): void {
    const row = this.#rows[place];
    for (let at = 0; at < MOVE_TRAITS; at++) into[from + at] = this.#traits[row + at];
  }

  /** Ranks a covered spot. False if it is dead, or has no hope of a place. */
  offer(spot: number): boolean {
    const chart = this.#chart;
    const { state, steps } = chart.knowledge;
    const risk = chart.riskOf(spot);
    const unavoidable = Math.min(risk, 1 - risk, this.#snares.chances[spot] / 2);
    const safety = risk === 0 ? 2 : 1 - risk + unavoidable;
    const isFull = this.length === this.capacity;
    if (isFull && risk > 0 && safety * (1 + PROGRESS * SELDOM) <= this.promises[this.length - 1])
      return false;

    let unknown = 0,
      sea = 0,
      safe = 0,
      doubt = 0;
    this.#zero = 1;
    for (let at = 0; at < 8; at++) {
      const other = spot + steps[at];
      safe += Number(state[other] === SAFE);
      if (state[other] !== UNKNOWN) continue;
      const near = chart.riskOf(other);
      this.#near[at] = near;
      unknown |= 1 << at;
      sea += Number(chart.sorts[other] === UNKNOWN);
      doubt += near * (1 - near);
      this.#zero *= 1 - near;
    }
    const untold = this.#compareWithClues(spot, unknown, risk);
    if (untold === 0) return false;

    const traits = this.#traits;
    let at = this.#insert(spot, safety * (1 + PROGRESS * Math.min(1, this.#low + this.#high)));
    traits[at++] = Number(risk > 0);
    traits[at++] = Number(risk === 0);
    traits[at++] = 4 * risk;
    traits[at++] = 4 * unavoidable;
    traits[at++] = 2 * this.#low;
    traits[at++] = 2 * this.#high;
    traits[at++] = 2 * this.#zero;
    traits[at++] = BITS[untold] / 4;
    traits[at++] = sea / 4;
    traits[at++] = doubt;
    traits[at++] = Math.min(this.#tight, 2) / 2;
    traits[at++] = safe / 2;
    traits[at++] = Number(chart.places[spot] === EDGE);
    return true;
  }

  /** Sets the spot's number against each clue that shares its neighbours. Gives those whose mines no clue tells. */
  #compareWithClues(spot: number, unknown: number, risk: number): number {
    const { state, free, need } = this.#chart.knowledge;
    const near = this.#near;
    let untold = unknown,
      low = 0,
      high = 0;
    this.#tight = 0;
    const block = this.#block;
    // Listing them first, without a branch, is quicker than testing each in turn.
    let clues = 0;
    for (let at = 0; at < BLOCK_SIZE; at++)
      clues |= (isZero(state[spot + block[at]] ^ OPEN) & (-free[spot + block[at]] >>> 31)) << at;
    for (; clues !== 0 && untold !== 0; clues &= clues - 1) {
      const at = 31 - Math.clz32(clues & -clues);
      const clue = spot + block[at];
      const cells = risk > 0 ? free[clue] - TOUCHES[at] : free[clue];
      const mines = need[clue];
      const shared = BITS[unknown & SHARED[at]];
      if (mines === cells) this.#tight++;
      if (BITS[untold & SHARED[at]] === cells) untold &= ~SHARED[at];
      if (shared < 2) continue;

      let inside = 0,
        restSafe = 1,
        restMines = 1;
      for (let bits = unknown; bits !== 0; bits &= bits - 1) {
        const bit = 31 - Math.clz32(bits & -bits);
        if ((SHARED[at] >> bit) & 1) inside += near[bit];
        else {
          restSafe *= 1 - near[bit];
          restMines *= near[bit];
        }
      }
      if (TOUCHES[at] === 1) inside *= mines / (mines - risk);
      const beyond = cells - shared;
      if (beyond > 0 && mines <= shared) high = Math.max(high, restMines * chanceOfAll(inside, mines));
      if (mines <= beyond) continue;
      this.#zero = 0;
      if (shared < free[spot]) low = Math.max(low, restSafe * chanceOfAll(mines - inside, beyond));
    }

    let untoldSafe = Number(untold !== unknown);
    for (let bits = untold; bits !== 0; bits &= bits - 1)
      untoldSafe *= 1 - near[31 - Math.clz32(bits & -bits)];
    this.#low = Math.max(low, untoldSafe, this.#zero);
    this.#high = high;
    return untold;
  }

  /** Gives the row for the move's traits. */
  #insert(spot: number, promise: number): number {
    const { spots, promises } = this;
    const rows = this.#rows;
    let place = this.length;
    const row = rows[place];
    for (; place > 0 && promises[place - 1] < promise; place--) {
      promises[place] = promises[place - 1];
      spots[place] = spots[place - 1];
      rows[place] = rows[place - 1];
    }
    promises[place] = promise;
    spots[place] = spot;
    rows[place] = row;
    this.length = Math.min(this.capacity, this.length + 1);
    return row;
  }
}

/** Roughly, the chance that a number reaches the most that it can be, given its mean. */
function chanceOfAll(mean: number, most: number): number {
  const share = most === 0 ? 1 : Math.max(0, Math.min(1, mean / most));
  return most > 1 ? share * share : share;
}
