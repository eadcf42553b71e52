/**
 * One-ply lookahead, or "secondary safety": scores a guess by the chance of surviving both it and the best move
 * after it. It counts the position again for each number that the guess can show, and gives credit for the risk
 * that lies in 50/50s, which has to be taken anyway.
 */
import { logBinomial } from '../counting/binomials.js';
import type { CounterSnapshot, LayoutCounter } from '../counting/layout-counter.js';
import { type Knowledge, MINED, OPEN, SAFE, UNKNOWN } from '../deduction/knowledge.js';
import type { PaddedIndex } from '../padded-grid.js';
import { HYPOTHESIS_BUDGET } from './expectimax.js';
import { FiftyFifties } from './fifty-fifty.js';

/** A cell is scored if it is at least this share as safe as the safest. */
const MIN_SAFETY_SHARE = 0.9;
/** In a smaller interior than this, every cell is considered. */
const SMALL_INTERIOR = 30;
/** The safest next move counts for this much, and the second safest for the rest. */
const SAFEST_WEIGHT = 0.8;
/** An outcome with a sure next move gets this much extra, which breaks ties. */
const SURE_MOVE_BONUS = 0.001;
const MAX_NEXT_SAFETY = 1 + SURE_MOVE_BONUS;
/** The share of an unavoidable risk that is credited back. */
const CREDITED_SHARE = 0.9;
/** The lookahead stops trying a cell's possible numbers once the chance of all the rest is below this. */
const RARE_CHANCE = 0.002;

export interface ScoredGuess {
  readonly index: PaddedIndex;
  /** The chance of surviving it and the next move, times `credit`. */
  readonly score: number;
  /** The factor by which unavoidable risk has raised the score. */
  readonly credit: number;
}

/** Scores the guesses in one position, which has been counted exactly and has no safe cell left. */
export class Lookahead {
  readonly #counter: LayoutCounter;
  readonly #knowledge: Knowledge;
  readonly #risks: Float64Array;
  readonly #workLimit: number;
  /** These describe the position itself, whereas the counter moves on to hypothetical ones. */
  readonly #start: CounterSnapshot;
  readonly #layouts: number;
  readonly #interiorRisk: number;
  readonly #interiorSize: number;
  /** The unit in which layouts are counted, on a board with too many for a double. */
  readonly #logUnit: number | undefined;
  /** The joint chances of interior cells, which depend only on how many are mines and how many are safe. */
  readonly #interiorChances: number[] = [];

  constructor(counter: LayoutCounter, risks: Float64Array, budget: number) {
    this.#counter = counter;
    this.#knowledge = counter.knowledge;
    this.#risks = risks;
    this.#workLimit = counter.work + budget;
    this.#start = counter.snapshot();
    const { interiorRisk, interiorSize } = counter;
    this.#interiorRisk = interiorRisk;
    this.#interiorSize = interiorSize;
    if (Number.isNaN(counter.layouts)) {
      this.#logUnit = logBinomial(interiorSize, Math.round(interiorSize * interiorRisk));
      counter.countLayouts(this.#logUnit);
    }
    this.#layouts = counter.layouts;
  }

  /** The guesses that reach `margin` times the best score, from the best down. */
  scoreGuesses(margin: number): ScoredGuess[] {
    if (this.#layouts === 0 || !Number.isFinite(this.#layouts)) return [];
    const knowledge = this.#knowledge;
    const { unknownNeighbours } = knowledge;
    const risks = this.#risks;
    const unknown = knowledge.cellsThatAre(UNKNOWN);
    const fiftyFifties = new FiftyFifties(knowledge, (mines, safe) => this.#jointChance(mines, safe));
    fiftyFifties.scan(unknown, risks);
    if (fiftyFifties.forcedGuess !== null) return [{ index: fiftyFifties.forcedGuess, score: 1, credit: 1 }];

    const live = unknown.filter((index) => this.#isWorthScoring(index) && !knowledge.isDead(index));
    const lowestRisk = live.reduce((lowest, index) => Math.min(lowest, risks[index]), 1);
    const leastSafety = MIN_SAFETY_SHARE * margin * (1 - lowestRisk);
    const candidates = live
      .filter((index) => 1 - risks[index] >= leastSafety || fiftyFifties.suspects.has(index))
      .map((index) => {
        const safety = 1 - risks[index];
        const unavoidable = Math.min(fiftyFifties.unavoidableRisk(index), risks[index], safety);
        return { index, safety, credited: safety + CREDITED_SHARE * unavoidable };
      })
      .sort((a, b) => b.credited - a.credited || unknownNeighbours[a.index] - unknownNeighbours[b.index]);

    const scored: ScoredGuess[] = [];
    let best = 0;
    for (const { index, safety, credited } of candidates) {
      if (credited * MAX_NEXT_SAFETY <= margin * best || this.#counter.work > this.#workLimit) break;
      const score = (this.#survivalChance(index, (margin * best * safety) / credited) * credited) / safety;
      if (score === 0) continue;
      // Of scores that differ only by rounding, the first stays ahead.
      const at = scored.findIndex((other) => score > other.score * (1 + 1e-9));
      scored.splice(at < 0 ? scored.length : at, 0, { index, score, credit: credited / safety });
      best = scored[0].score;
    }
    // The counter is left describing the position itself.
    this.#counter.countWithRisks(this.#logUnit);
    return scored.filter(({ score }) => score >= margin * best);
  }

  /** Interior cells are all equally safe, so a large interior offers only those with few neighbours or near a clue. */
  #isWorthScoring(index: PaddedIndex): boolean {
    const { state, unknownNeighbours, grid } = this.#knowledge;
    if (this.#risks[index] !== this.#interiorRisk || this.#interiorSize < SMALL_INTERIOR) return true;
    return (
      unknownNeighbours[index] <= 3 ||
      state[index - 2] === OPEN ||
      state[index + 2] === OPEN ||
      state[index - 2 * grid.stride] === OPEN ||
      state[index + 2 * grid.stride] === OPEN
    );
  }

  /** Counts the components that a hypothesis has changed. Returns false if it is impossible or over budget. */
  #recount(): boolean {
    const counter = this.#counter;
    // Each recount is also charged for its overhead, which grows with the number of components.
    counter.work += 50 + 5 * counter.components.length;
    return counter.update(HYPOTHESIS_BUDGET) === 'counted';
  }

  #jointChance(mines: PaddedIndex[], safe: PaddedIndex[]): number {
    const { state, grid } = this.#knowledge;
    const touchesClue = (index: PaddedIndex): boolean =>
      grid.steps.some((step) => state[index + step] === OPEN);
    if (mines.some(touchesClue) || safe.some(touchesClue)) return this.#countJointChance(mines, safe);
    // A 50/50 pattern has fewer than 16 cells, so each pair of counts has a key of its own.
    const key = 16 * mines.length + safe.length;
    this.#interiorChances[key] ??= this.#countJointChance(mines, safe);
    return this.#interiorChances[key];
  }

  #countJointChance(mines: PaddedIndex[], safe: PaddedIndex[]): number {
    const counter = this.#counter;
    if (counter.work > this.#workLimit) return 0;
    for (const index of mines) this.#knowledge.prove(index, MINED);
    for (const index of safe) this.#knowledge.prove(index, SAFE);
    const chance =
      this.#recount() && counter.countLayouts(this.#logUnit) ? counter.layouts / this.#layouts : 0;
    counter.restore(this.#start);
    return chance;
  }

  /** The chance of surviving a guess and the next move. It is 0 for a dead cell, or once it cannot exceed `floor`. */
  #survivalChance(index: PaddedIndex, floor: number): number {
    const counter = this.#counter;
    const knowledge = this.#knowledge;
    const lowest = knowledge.minesAround(index);
    const highest = lowest + knowledge.unknownNeighbours[index];
    const safety = 1 - this.#risks[index];
    let survival = 0;
    let chanceLeft = safety;
    let outcomes = 0;
    for (let number = lowest; number <= highest && chanceLeft > 1e-9; number++) {
      if (chanceLeft < RARE_CHANCE && outcomes > 1)
        return survival + chanceLeft * (survival / (safety - chanceLeft));
      knowledge.open(index, number);
      const chance =
        this.#recount() && counter.countWithRisks(this.#logUnit) ? counter.layouts / this.#layouts : 0;
      if (chance > 0) {
        survival += chance * this.#nextMoveSafety();
        chanceLeft -= chance;
        outcomes++;
      }
      counter.restore(this.#start);
      if (survival + chanceLeft * MAX_NEXT_SAFETY <= floor) return 0;
    }
    return outcomes > 1 ? survival : 0;
  }

  /** A weighted mean of the safeties of the two safest live cells in the position just counted. */
  #nextMoveSafety(): number {
    const counter = this.#counter;
    const knowledge = this.#knowledge;
    counter.proveCertainCells();
    let first = counter.interiorSize > 0 && counter.interiorRisk > 0 ? 1 - counter.interiorRisk : 0;
    let second = counter.interiorSize > 1 ? first : 0;
    const consider = (index: PaddedIndex, safety: number): void => {
      if (safety <= second || knowledge.isDead(index)) return;
      second = Math.min(first, safety);
      first = Math.max(first, safety);
    };
    for (const index of knowledge.safeSince(this.#start.trailLength)) consider(index, 1);
    for (const { groups } of counter.components) {
      for (const { cells, risk } of groups) {
        const safety = 1 - risk;
        if (safety < 1) for (const index of cells) consider(index, safety);
      }
    }
    // With nothing left to learn, winning means picking the right one of the layouts.
    if (first === 0) return knowledge.unknownCount === 0 ? MAX_NEXT_SAFETY : 1 / counter.layouts;
    const bonus = first === 1 ? SURE_MOVE_BONUS : 0;
    return SAFEST_WEIGHT * first + (1 - SAFEST_WEIGHT) * (second || first) + bonus;
  }
}
