import { logBinomial } from '../counting/binomials.js';
import type { CounterSnapshot, LayoutCounter } from '../counting/layout-counter.js';
import { type Knowledge, MINED, OPEN, SAFE, UNKNOWN } from '../deduction/knowledge.js';
import { blockSteps, isDead } from '../padded-grid.js';
import { SUPPOSING_BUDGET } from './expectimax.js';
import { CoinFlips } from './fifty-fifty.js';

/** A cell is weighed up if it is at least this share as safe as the safest. */
const SHORTLIST = 0.9;
/** In a sea smaller than this every cell is weighed up, and not only its corners and shores. */
const SMALL_SEA = 30;
/** The next move counts for this much, and the one after it for the rest. */
const NEXT_MOVE = 0.8;
/** The share of an unavoidable risk that is forgiven. */
const FORGIVEN = 0.9;

/** A guess that has been weighed up. */
export interface Prospect {
  readonly spot: number;
  /** The chance of surviving it and the next move, with credit for risk that cannot be avoided. */
  readonly score: number;
  /** The factor by which that credit has raised the score. */
  readonly credit: number;
}

/** Weighs up guesses by the chance of surviving both it and the move that follows. Nothing is safe, and all is counted. */
export class Lookahead {
  readonly #counter: LayoutCounter;
  readonly #knowledge: Knowledge;
  readonly #risks: Float64Array;
  readonly #block: Int32Array;
  readonly #base: CounterSnapshot;
  readonly #layouts: number;
  readonly #seaRisk: number;
  readonly #sea: number;
  readonly #logUnit: number | undefined;
  readonly #lastWork: number;
  readonly #seaChances: number[] = [];

  constructor(counter: LayoutCounter, risks: Float64Array, budget: number) {
    this.#counter = counter;
    this.#knowledge = counter.knowledge;
    this.#risks = risks;
    this.#block = blockSteps(counter.knowledge.stride);
    this.#base = counter.snapshot();
    this.#seaRisk = counter.seaRisk;
    if (Number.isNaN(counter.layouts)) {
      this.#logUnit = logBinomial(counter.sea, Math.round(counter.sea * counter.seaRisk));
      counter.total(false, this.#logUnit);
    }
    this.#layouts = counter.layouts;
    this.#sea = counter.sea;
    this.#lastWork = counter.work + budget;
  }

  /** The guesses that reach `margin` times the best score, from the best down. */
  prospects(margin: number): Prospect[] {
    if (!(this.#layouts > 0 && this.#layouts < Infinity)) return [];
    const risks = this.#risks;
    const unknown = this.#knowledge.spotsThatAre(UNKNOWN);
    const flips = new CoinFlips(this.#knowledge, unknown, risks, (mines, safe) =>
      this.#chanceOf(mines, safe),
    );
    if (flips.forced >= 0) return [{ spot: flips.forced, score: 1, credit: 1 }];

    const living = unknown.filter(
      (spot) => this.#isWorthALook(spot) && !isDead(this.#knowledge, this.#block, spot),
    );
    const least =
      SHORTLIST * margin * (1 - living.reduce((lowest, spot) => Math.min(lowest, risks[spot]), 1));
    const candidates = living
      .filter((spot) => 1 - risks[spot] >= least || flips.suspects.has(spot))
      .map((spot) => {
        const safety = 1 - risks[spot];
        return {
          spot,
          safety,
          bound: safety + FORGIVEN * Math.min(flips.unavoidable(spot), risks[spot], safety),
        };
      })
      .sort((a, b) => b.bound - a.bound || this.#knowledge.free[a.spot] - this.#knowledge.free[b.spot]);

    const found: Prospect[] = [];
    let best = 0;
    for (const { spot, safety, bound } of candidates) {
      if (bound * 1.001 <= margin * best || this.#counter.work > this.#lastWork) break;
      const score = (this.#survival(spot, safety, (margin * best * safety) / bound) * bound) / safety;
      if (score === 0) continue;
      // Of scores that differ only by rounding, the first stays ahead.
      const place = found.findIndex((other) => score > other.score * (1 + 1e-9));
      found.splice(place < 0 ? found.length : place, 0, { spot, score, credit: bound / safety });
      best = found[0].score;
    }
    this.#counter.total(true, this.#logUnit);
    return found.filter(({ score }) => score >= margin * best);
  }

  /** Sea cells are all as safe as each other, so only those likeliest to tell something are tried. */
  #isWorthALook(spot: number): boolean {
    const { state, free, stride } = this.#knowledge;
    if (this.#risks[spot] !== this.#seaRisk || this.#sea < SMALL_SEA || free[spot] <= 3) return true;
    return (
      state[spot - 2] === OPEN ||
      state[spot + 2] === OPEN ||
      state[spot - 2 * stride] === OPEN ||
      state[spot + 2 * stride] === OPEN
    );
  }

  /** The chance of what has been supposed, once it is counted. */
  #count(weigh: boolean): number {
    const counter = this.#counter;
    counter.work += 50 + 5 * counter.components.length;
    return counter.update(SUPPOSING_BUDGET) === 'counted' && counter.total(weigh, this.#logUnit)
      ? counter.layouts / this.#layouts
      : 0;
  }

  #chanceOf(mines: number[], safe: number[]): number {
    const inSea = (spot: number): boolean => this.#isInSea(spot);
    if (!mines.every(inSea) || !safe.every(inSea)) return this.#suppose(mines, safe);
    // One sea cell is like another, so the board's corners all ask the same few questions.
    const key = 16 * mines.length + safe.length;
    this.#seaChances[key] ??= this.#suppose(mines, safe);
    return this.#seaChances[key];
  }

  #isInSea(spot: number): boolean {
    const { state, steps } = this.#knowledge;
    for (let at = 0; at < 8; at++) {
      if (state[spot + steps[at]] === OPEN) return false;
    }
    return true;
  }

  #suppose(mines: number[], safe: number[]): number {
    if (this.#counter.work > this.#lastWork) return 0;
    for (const spot of mines) this.#knowledge.prove(spot, MINED);
    for (const spot of safe) this.#knowledge.prove(spot, SAFE);
    const chance = this.#count(false);
    this.#counter.restore(this.#base);
    return chance;
  }

  /** The chance of living through this guess and the next move. It gives 0 once that cannot reach `wanted`. */
  #survival(spot: number, safety: number, wanted: number): number {
    const knowledge = this.#knowledge;
    const [known, free] = [-knowledge.need[spot], knowledge.free[spot]];
    let [survival, unseen, numbers] = [0, safety, 0];
    for (let extra = 0; extra <= free && unseen > 1e-9; extra++) {
      // The last, rare numbers are not worth counting.
      if (unseen < 0.002 && numbers > 1) return survival + unseen * (survival / (safety - unseen));
      knowledge.open(spot, known + extra);
      const chance = this.#count(true);
      if (chance > 0) {
        survival += chance * this.#outlook();
        unseen -= chance;
        numbers++;
      }
      this.#counter.restore(this.#base);
      if (survival + unseen * 1.001 <= wanted) return 0;
    }
    return numbers > 1 ? survival : 0;
  }

  /** A blend of the two best chances among the cells that would tell something, and a little for a sure one. */
  #outlook(): number {
    const counter = this.#counter;
    const knowledge = this.#knowledge;
    const { spots, groupEnd, risk } = counter.diagrams;
    counter.prove();
    let first = counter.sea > 0 && counter.seaRisk > 0 ? 1 - counter.seaRisk : 0;
    let second = counter.sea > 1 ? first : 0;
    for (let at = this.#base.trailLength; at < knowledge.trailLength && second < 1; at++) {
      const spot = knowledge.trail[at];
      if (spot < 0 || knowledge.state[spot] !== SAFE || isDead(knowledge, this.#block, spot)) continue;
      second = first;
      first = 1;
    }
    for (const { cellsFrom, groupsFrom, groupsTo } of second < 1 ? counter.components : []) {
      for (let group = groupsFrom, at = cellsFrom; group < groupsTo; at = groupEnd[group++]) {
        const safety = 1 - risk[group];
        for (; at < groupEnd[group] && safety > second && safety < 1; at++) {
          if (isDead(knowledge, this.#block, spots[at])) continue;
          second = Math.min(first, safety);
          first = Math.max(first, safety);
        }
      }
    }
    // With nothing left to learn, the rest of the game is one draw among its layouts.
    if (first === 0) return knowledge.unknown === 0 ? 1.001 : 1 / counter.layouts;
    return NEXT_MOVE * first + (1 - NEXT_MOVE) * (second || first) + (first === 1 ? 0.001 : 0);
  }
}
