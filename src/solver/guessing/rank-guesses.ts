/**
 * Ranks the guesses whose lookahead scores are close, with a linear model that was fitted to rollouts: the blend. It
 * weighs that score together with the expectimax value and the features of the positions that a guess leads to.
 */
import { FEATURE_COUNT, PositionFeature } from '../evaluation/feature-layout.js';
import { BLEND } from '../evaluation/fitted/blend.js';
import { WEIGHTS } from '../evaluation/fitted/weights.js';
import { Network, parseWeights } from '../evaluation/network.js';
import type { PaddedIndex } from '../padded-grid.js';
import type { Solver } from '../solver.js';
import { Expectimax } from './expectimax.js';
import type { ScoredGuess } from './lookahead.js';

/** An evaluation takes time in proportion to the board, and the network was not trained on much larger ones. */
export const MAX_RANKED_BOARD_CELLS = 1000;

/** This many guesses get a static evaluation. */
const MAX_EVALUATED = 10;
/** This many of the best of them are then searched, if their merit is within `CLOSE_MERIT` of the best. */
const MAX_SEARCHED = 4;
const CLOSE_MERIT = 0.02;
/** Guesses whose merits are closer than this are equivalent cells or mirror images, so only one of them is searched. */
const SAME_MERIT = 1e-9;
/** A search with a reach of N follows lines of play with a chance of at least 1 in N, and gets N times this budget. */
const WORK_PER_REACH = 100_000;

/**
 * The blend's first terms are the logarithms of these four measures. Each appears three times: unweighted, weighted
 * for a large interior, and weighted for a small one. Then come the logarithm of the credit, and the mean features.
 */
export const SEARCHED_VALUE = 0;
const [STATIC_VALUE, SCORE, SAFETY] = [1, 2, 3];
const MEASURES = 4;
const CREDIT_TERM = 3 * MEASURES;
export const TERM_COUNT = CREDIT_TERM + 1 + FEATURE_COUNT;

const searches = new WeakMap<Solver, Expectimax>();
let weights: Float64Array | undefined;

function searchOf(solver: Solver): Expectimax {
  weights ??= parseWeights(WEIGHTS);
  const search = searches.get(solver) ?? new Expectimax(solver.counter, new Network(weights));
  searches.set(solver, search);
  return search;
}

/** One guess in the solver's position, with the terms that the blend weighs. */
export class GuessCandidate {
  readonly index: PaddedIndex;
  readonly risk: number;
  readonly terms = new Float64Array(TERM_COUNT);
  readonly #solver: Solver;
  readonly #interiorWeights: number[];

  constructor(solver: Solver, { index, score, credit }: ScoredGuess, interiorSize: number) {
    this.index = index;
    this.risk = solver.risks[index];
    this.#solver = solver;
    this.#interiorWeights = [1, Math.min(interiorSize, 500) / 400, 30 / (30 + interiorSize)];

    const search = searchOf(solver);
    search.trailOpened = solver.knowledge.trailLength;
    const { features } = search.extractor;
    const meanFeatures = this.terms.subarray(CREDIT_TERM + 1);
    const staticValue = search.staticValue(this, (chance) => {
      for (let at = 0; at < FEATURE_COUNT; at++) meanFeatures[at] += chance * features[at];
    });
    const totalChance = meanFeatures[PositionFeature.bias];
    for (let at = 0; at < FEATURE_COUNT; at++) meanFeatures[at] /= totalChance;
    this.terms[CREDIT_TERM] = Math.log(credit);
    this.#setMeasure(SEARCHED_VALUE, staticValue);
    this.#setMeasure(STATIC_VALUE, staticValue);
    this.#setMeasure(SCORE, score);
    this.#setMeasure(SAFETY, 1 - this.risk);
  }

  /** The logarithm of its chance to win, give or take a number that is the same for every guess in the position. */
  get merit(): number {
    let merit = 0;
    for (let at = 0; at < TERM_COUNT; at++) merit += this.terms[at] * BLEND[at];
    return Number.isFinite(merit) ? merit : -Number.MAX_VALUE;
  }

  /** Runs expectimax. Until then, the static value stands in for the searched one. */
  search(reach: number): void {
    const search = searchOf(this.#solver);
    search.workLimit = this.#solver.counter.work + reach * WORK_PER_REACH;
    this.#setMeasure(SEARCHED_VALUE, search.searchedValue(this, reach));
  }

  #setMeasure(measure: number, value: number): void {
    for (const [row, weight] of this.#interiorWeights.entries()) {
      this.terms[row * MEASURES + measure] = weight * Math.log(value);
    }
  }
}

export const byMerit = (a: GuessCandidate, b: GuessCandidate): number => b.merit - a.merit;

/** Gives each of the guesses that the lookahead has just scored a static evaluation. */
export function evaluateGuesses(solver: Solver, guesses: readonly ScoredGuess[]): GuessCandidate[] {
  // Evaluating a guess changes the counter, so this is read first.
  const { interiorSize } = solver.counter;
  return guesses.map((guess) => new GuessCandidate(solver, guess, interiorSize));
}

/** `guesses` are sorted by score, best first. Returns up to `MAX_SEARCHED` of them, sorted by merit. */
export function rankGuesses(
  solver: Solver,
  guesses: readonly ScoredGuess[],
  reach: number,
): GuessCandidate[] {
  const candidates = evaluateGuesses(solver, guesses.slice(0, MAX_EVALUATED)).sort(byMerit);
  const close = candidates
    .filter(({ merit }, rank) => rank === 0 || merit < candidates[rank - 1].merit - SAME_MERIT)
    .slice(0, MAX_SEARCHED)
    .filter(({ merit }) => merit >= candidates[0].merit - CLOSE_MERIT);
  if (close.length > 1) for (const candidate of close) candidate.search(reach);
  return close.sort(byMerit);
}
