/**
 * Move ordering: rates moves by a quick heuristic, with no counting, and keeps the best few for the search to try
 * and the network to see. A move's priority is its safety, raised by the rough chance that its number proves
 * another cell safe.
 */
import { UNKNOWN } from '../deduction/knowledge.js';
import {
  BLOCK_SIZE,
  lowestBit,
  MASK_SIZE,
  type NeighbourMask,
  type PaddedIndex,
  SHARED_NEIGHBOURS,
  TOUCHES_MIDDLE,
} from '../padded-grid.js';
import type { FiftyFiftyEstimate } from './fifty-fifty-estimate.js';
import type { FrontierMap } from './frontier-map.js';

/**
 * The shares by which a priority rises if the move's number is sure to prove another cell safe, if the cell is linked
 * to another, and if it has a tight clue. These and the next figure were fitted to the network's values.
 */
const [PROGRESS_BONUS, LINK_BONUS, TIGHT_BONUS] = [0.1, 0.055, 0.015];
/** The share of an unavoidable risk that is credited back. */
const CREDITED_SHARE = 0.65;
/**
 * A number is seldom likelier than this to prove a cell safe. To save time, a guess is not rated if it could be among
 * the best only with a higher chance, or only with the bonus for a tight clue.
 */
const HIGH_PROGRESS_CHANCE = 0.8;
/** A cell that is proven safe counts as this safe, which puts it ahead of every guess. */
const PROVEN_SAFETY = 2;

/** What a cell's number is likely to tell. `MoveFeature` describes the fields. */
interface Forecast {
  readonly lowNumberChance: number;
  readonly highNumberChance: number;
  /** The chance of either. */
  readonly progressChance: number;
  readonly zeroChance: number;
  readonly uncountedNeighbours: number;
  readonly tightClues: number;
  readonly freedCells: number;
}

export interface RatedMove {
  readonly index: PaddedIndex;
  readonly priority: number;
  readonly risk: number;
  readonly unavoidableRisk: number;
  readonly forecast: Forecast;
}

export class MoveOrdering {
  /** From the highest priority down. Of equal moves, the one offered first stays ahead. */
  best: RatedMove[] = [];

  readonly #map: FrontierMap;
  readonly #fiftyFifties: FiftyFiftyEstimate;
  /** The risks of the neighbours of the cell being rated. */
  readonly #neighbourRisks = new Float64Array(8);
  #capacity = 0;

  constructor(map: FrontierMap, fiftyFifties: FiftyFiftyEstimate) {
    this.#map = map;
    this.#fiftyFifties = fiftyFifties;
  }

  /** Starts a new list, of at most this many moves. */
  reset(capacity: number): void {
    this.best = [];
    this.#capacity = capacity;
  }

  /** Rates a covered cell. Returns null if it is dead, or is a guess too risky to be among the best. */
  offer(index: PaddedIndex): Forecast | null {
    const { best } = this;
    const risk = this.#map.riskOf(index);
    const unavoidableRisk = Math.min(risk, 1 - risk, this.#fiftyFifties.chances[index] / 2);
    const safety = risk === 0 ? PROVEN_SAFETY : 1 - risk + CREDITED_SHARE * unavoidableRisk;
    const linkBonus = this.#map.linkedCells(index) > 0 ? LINK_BONUS : 0;
    const toBeat = best.length === this.#capacity ? best[best.length - 1].priority : 0;
    if (risk > 0 && safety * (1 + linkBonus + PROGRESS_BONUS * HIGH_PROGRESS_CHANCE) <= toBeat) return null;
    const forecast = this.#forecast(index, risk);
    if (!forecast) return null;

    const tightBonus = forecast.tightClues > 0 ? TIGHT_BONUS : 0;
    const priority = safety * (1 + linkBonus + tightBonus + PROGRESS_BONUS * forecast.progressChance);
    let at = best.length;
    for (; at > 0 && best[at - 1].priority < priority; at--) best[at] = best[at - 1];
    best[at] = { index, priority, risk, unavoidableRisk, forecast };
    if (best.length > this.#capacity) best.pop();
    return forecast;
  }

  /** Compares the cell with each clue that shares its neighbours, as the pair rule would. Null if it is dead. */
  #forecast(index: PaddedIndex, risk: number): Forecast | null {
    const { knowledge } = this.#map;
    const { state, need, unknownNeighbours, grid } = knowledge;
    const risks = this.#neighbourRisks;
    let unknown: NeighbourMask = 0;
    let zeroChance = 1;
    for (let at = 0; at < 8; at++) {
      if (state[index + grid.steps[at]] !== UNKNOWN) continue;
      unknown |= 1 << at;
      risks[at] = this.#map.riskOf(index + grid.steps[at]);
      zeroChance *= 1 - risks[at];
    }

    let uncounted = unknown;
    let low = 0;
    let high = 0;
    let tightClues = 0;
    let freed = 0;
    for (let at = 0; at < BLOCK_SIZE && uncounted !== 0; at++) {
      const clue = index + grid.blockSteps[at];
      if (!knowledge.isActive(clue)) continue;
      const cells = risk > 0 ? unknownNeighbours[clue] - TOUCHES_MIDDLE[at] : unknownNeighbours[clue];
      const mines = need[clue];
      const sharedMask = unknown & SHARED_NEIGHBOURS[at];
      const shared = MASK_SIZE[sharedMask];
      if (mines === cells) tightClues++;
      if (MASK_SIZE[uncounted & sharedMask] === cells) uncounted &= ~sharedMask;
      if (shared < 2) continue;

      let sharedMines = 0;
      let restSafe = 1;
      let restMined = 1;
      for (let mask = sharedMask; mask !== 0; mask &= mask - 1) sharedMines += risks[lowestBit(mask)];
      for (let mask = unknown & ~sharedMask; mask !== 0; mask &= mask - 1) {
        restSafe *= 1 - risks[lowestBit(mask)];
        restMined *= risks[lowestBit(mask)];
      }
      // The cell has turned out safe, so its share of the clue's mines goes to the clue's other cells.
      if (TOUCHES_MIDDLE[at]) sharedMines *= mines / (mines - risk);
      // The highest number proves the clue's own cells safe, and the lowest proves the cell's own neighbours safe.
      const own = cells - shared;
      if (own > 0 && mines <= shared) {
        const chance = restMined * chanceOfMaximum(sharedMines, mines);
        high = Math.max(high, chance);
        freed = Math.max(freed, chance * own);
      }
      if (mines <= own) continue;
      zeroChance = 0;
      if (shared < unknownNeighbours[index]) {
        const chance = restSafe * chanceOfMaximum(mines - sharedMines, own);
        low = Math.max(low, chance);
        freed = Math.max(freed, chance * (unknownNeighbours[index] - shared));
      }
    }
    if (uncounted === 0) return null;

    // Where clues count some of the neighbours, the lowest number proves all the others safe.
    let uncountedSafe = uncounted === unknown ? 0 : 1;
    for (let mask = uncounted; mask !== 0; mask &= mask - 1) uncountedSafe *= 1 - risks[lowestBit(mask)];
    low = Math.max(low, uncountedSafe, zeroChance);
    return {
      lowNumberChance: low,
      highNumberChance: high,
      progressChance: Math.min(1, low + high),
      zeroChance,
      uncountedNeighbours: MASK_SIZE[uncounted],
      tightClues,
      freedCells: Math.max(
        freed,
        uncountedSafe * MASK_SIZE[uncounted],
        zeroChance * unknownNeighbours[index],
      ),
    };
  }
}

/** Roughly, the chance that a count with this mean reaches its maximum. */
function chanceOfMaximum(mean: number, maximum: number): number {
  const share = maximum === 0 ? 1 : Math.max(0, Math.min(1, mean / maximum));
  return maximum > 1 ? share * share : share;
}
