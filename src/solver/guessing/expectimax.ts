/**
 * Expectimax search for the chance to win. A move's value is the mean, over the numbers that it can show, of the
 * value of the best move after it. A line of play is followed while it is likely enough, and where it ends the
 * network gives a static evaluation.
 */
import type { LayoutCounter } from '../counting/layout-counter.js';
import { FeatureExtractor } from '../evaluation/features.js';
import type { RatedMove } from '../evaluation/move-ordering.js';
import type { Network } from '../evaluation/network.js';

/** The work that counting may take for one hypothetical position. */
export const HYPOTHESIS_BUDGET = 20_000;
const WORK_PER_EVALUATION = 500;
/** A cell's last numbers are not counted once they make up less than this share of its outcomes. */
const RARE_SHARE = 0.004;
/** With more live safe cells than this, opening one of them changes too little to be worth searching. */
const MAX_LIVE_SAFE_CELLS = 6;
/** Other guesses are also tried if they have this share of the best one's priority. */
const RIVAL_SHARE = 0.93;
/** Rivals are compared by static evaluation, and the best is searched further only with this much reach. */
const MIN_REACH_AFTER_RIVALS = 3;

type MoveToSearch = Pick<RatedMove, 'index' | 'risk'>;

/** Is called for each number that a cell can show, while the extractor still describes the resulting position. */
type OutcomeListener = (chance: number, evaluation: number) => void;

export class Expectimax {
  readonly extractor: FeatureExtractor;
  /** Every cell proven safe before this point of the trail has been opened. */
  trailOpened = 0;
  /** Once the counter's work passes this, no more lines are followed. */
  workLimit = Infinity;

  readonly #counter: LayoutCounter;
  readonly #network: Network;

  constructor(counter: LayoutCounter, network: Network) {
    this.#counter = counter;
    this.#network = network;
    this.extractor = new FeatureExtractor(counter);
  }

  /** The static evaluation of the counter's position, whose risks are found and whose certain cells are proven. */
  evaluate(moveCount?: number): number {
    const { extractor } = this;
    extractor.extract(this.#counter.knowledge.safeSince(this.trailOpened), moveCount);
    // With nothing left to learn, winning means picking the right one of the layouts.
    if (extractor.moves.length === 0) return 1 / this.#counter.layouts;
    return Math.min(1, Math.exp(this.#network.logWinChance(extractor.features)));
  }

  /** A move's value from the static evaluation of each of its outcomes. */
  staticValue(move: MoveToSearch, onOutcome?: OutcomeListener): number {
    return this.searchedValue(move, 0, onOutcome);
  }

  /** A move's value from following each line of play whose chance is at least 1 in `reach`. */
  searchedValue({ index, risk }: MoveToSearch, reach: number, onOutcome?: OutcomeListener): number {
    const counter = this.#counter;
    const { knowledge, layouts } = counter;
    const before = counter.snapshot();
    const lowest = knowledge.minesAround(index);
    const highest = lowest + knowledge.unknownNeighbours[index];
    const safety = 1 - risk;
    let sum = 0;
    let unseen = safety;
    let value = 0;
    for (let number = lowest; number <= highest && unseen > RARE_SHARE * safety; number++) {
      knowledge.open(index, number);
      counter.work += WORK_PER_EVALUATION;
      if (counter.update(HYPOTHESIS_BUDGET) === 'counted' && counter.countWithRisks()) {
        const chance = counter.layouts / layouts;
        counter.proveCertainCells();
        value = this.evaluate();
        onOutcome?.(chance, value);
        if (chance * reach >= 1) value = this.#bestValue(chance * reach) ?? value;
        sum += chance * value;
        unseen -= chance;
      }
      counter.restore(before);
    }
    counter.layouts = layouts;
    // The numbers that were not counted are taken to be as good as the last one that was.
    return sum + unseen * value;
  }

  /** The value of the best move in the position just evaluated, or null where the evaluation has to do. */
  #bestValue(reach: number): number | null {
    const { moves, liveSafeCells } = this.extractor;
    if (moves.length === 0 || liveSafeCells > MAX_LIVE_SAFE_CELLS) return null;
    if (this.#counter.work > this.workLimit || this.#counter.update(HYPOTHESIS_BUDGET) !== 'counted')
      return null;
    const rivals = moves.filter(({ priority }) => priority >= RIVAL_SHARE * moves[0].priority);
    if (liveSafeCells > 0 || rivals.length === 1) return this.searchedValue(moves[0], reach);
    const values = rivals.map((move) => this.staticValue(move));
    const best = Math.max(...values);
    return reach < MIN_REACH_AFTER_RIVALS ? best : this.searchedValue(rivals[values.indexOf(best)], reach);
  }
}
