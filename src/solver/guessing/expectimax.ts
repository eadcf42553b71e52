import type { LayoutCounter } from '../counting/layout-counter.js';
import { Survey } from '../evaluation/features.js';
import type { Network } from '../evaluation/network.js';

/** The work that one supposition may take. */
export const SUPPOSING_BUDGET = 20_000;
const WORK_OF_ESTIMATE = 500;
/** The last numbers that a cell can show are not counted once they make up less than this share. */
const RARE = 0.004;
/** With more leads than this, opening one changes too little to be worth it. */
const MAX_LEADS = 6;
/** A second guess is compared with the most promising if it has this share of its promise. */
const RIVAL = 0.95;
/** Guesses are compared at a glance, and the better is searched on only with this much reach. */
const REACH_FOR_BOTH = 3;

/** Is told of each number that a cell can show, while the survey still describes that position. */
export type Visit = (chance: number, estimate: number) => void;

/**
 * The chance to win, as the mean over the numbers that a move can show of what the best next move comes to.
 * It follows each line of play while that is likely enough, and then takes the network's estimate.
 */
export class Expectimax {
  readonly survey: Survey;
  /** No spot before this place in the trail is safe and covered. */
  since = 0;
  /** Once the counter has done this much work, no more lines are followed. */
  lastWork = Infinity;

  readonly #counter: LayoutCounter;
  readonly #network: Network;

  constructor(counter: LayoutCounter, network: Network) {
    this.#counter = counter;
    this.#network = network;
    this.survey = new Survey(counter);
  }

  /** For a position that has been weighed, and whose proofs have been added. */
  estimate(moves?: number): number {
    const { survey } = this;
    survey.take(this.since, moves);
    // With nothing left to learn, the rest of the game is one draw among its layouts.
    if (survey.shortlist.length === 0) return 1 / this.#counter.layouts;
    return Math.min(1, Math.exp(this.#network.logChance(survey.traits)));
  }

  /** For opening a spot that is this likely to be safe. It follows the lines whose chance is at least 1 in `reach`. */
  after(spot: number, safety: number, reach: number, visit?: Visit): number {
    const counter = this.#counter;
    const { knowledge, layouts } = counter;
    const base = counter.snapshot();
    const fewest = -knowledge.need[spot];
    const most = fewest + knowledge.free[spot];
    let sum = 0;
    let unseen = safety;
    let worth = 0;
    for (let clue = fewest; clue <= most && unseen > RARE * safety; clue++) {
      knowledge.open(spot, clue);
      counter.work += WORK_OF_ESTIMATE;
      if (counter.update(SUPPOSING_BUDGET) === 'counted' && counter.total()) {
        const chance = counter.layouts / layouts;
        counter.prove();
        worth = this.estimate();
        visit?.(chance, worth);
        if (chance * reach >= 1) worth = this.#playOn(chance * reach) ?? worth;
        sum += chance * worth;
        unseen -= chance;
      }
      counter.restore(base);
    }
    counter.layouts = layouts;
    return sum + unseen * worth;
  }

  /** What the best move comes to in the position just surveyed. Null where the estimate will do. */
  #playOn(reach: number): number | null {
    const { shortlist, chart, leads } = this.survey;
    if (shortlist.length === 0 || leads > MAX_LEADS || this.#counter.work > this.lastWork) return null;
    const { spots, promises } = shortlist;
    const [first, second] = [spots[0], spots[1]];
    const [firstSafety, secondSafety] = [1 - chart.riskOf(first), 1 - chart.riskOf(second)];
    const hasRival = leads === 0 && shortlist.length > 1 && promises[1] >= RIVAL * promises[0];
    if (this.#counter.update(SUPPOSING_BUDGET) !== 'counted') return null;
    if (!hasRival) return this.after(first, firstSafety, reach);
    const [one, other] = [this.after(first, firstSafety, 0), this.after(second, secondSafety, 0)];
    if (reach < REACH_FOR_BOTH) return Math.max(one, other);
    return one >= other ? this.after(first, firstSafety, reach) : this.after(second, secondSafety, reach);
  }
}
