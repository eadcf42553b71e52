/** Chooses among guesses whose scores are close, by a search and a blend that was fitted to rollouts. */
import type { LayoutCounter } from '../counting/layout-counter.js';
import { TRAITS } from '../evaluation/features.js';
import { BLEND } from '../evaluation/fitted/blend.js';
import { WEIGHTS } from '../evaluation/fitted/weights.js';
import { Network, parseWeights } from '../evaluation/network.js';
import type { Solver } from '../solver.js';
import { Expectimax } from './expectimax.js';
import type { Prospect } from './lookahead.js';

/** A survey takes time in proportion to the board, and the network knows nothing of far larger ones. */
export const MAX_SEARCHED_CELLS = 1000;

/** How many guesses get a glance, and how many of those are searched, if their merit is within so much of the best. */
const [GLANCED, SEARCHED, CLOSE] = [8, 3, 0.01];
/** The budget of a search. Only a tangled position comes near it. */
const WORK_PER_REACH = 100_000;

/**
 * A guess's terms are four logarithms: of its searched chance to win, that at a glance, its score and its safety.
 * They come three times: as they are, and weighted for a large sea and for a small one. Then come the logarithm
 * of its credit, and the mean traits of the positions that it leads to.
 */
const MEASURES = 4;
export const TERMS = 3 * MEASURES + 1 + TRAITS;

const searches = new WeakMap<Solver, Expectimax>();
let weights: Float64Array | undefined;

/** One guess in the solver's position, which is settled and has its risks. */
export class Candidate {
  readonly spot: number;
  readonly terms = new Float64Array(TERMS);
  /** The logarithm of its chance to win, up to a number that is the same for all. */
  merit = 0;
  readonly #counter: LayoutCounter;
  readonly #search: Expectimax;
  readonly #safety: number;
  readonly #scales: number[];

  /** `sea` is the position's, which the counter forgets as soon as a guess is searched. */
  constructor(solver: Solver, { spot, score, credit }: Prospect, sea: number) {
    weights ??= parseWeights(WEIGHTS);
    const search = searches.get(solver) ?? new Expectimax(solver.counter, new Network(TRAITS, weights));
    searches.set(solver, search);
    search.since = solver.knowledge.trailLength;
    this.spot = spot;
    this.#counter = solver.counter;
    this.#search = search;
    this.#safety = 1 - solver.risks[spot];
    this.#scales = [1, Math.min(sea, 500) / 400, 30 / (30 + sea)];

    const { traits } = search.survey;
    const means = this.terms.subarray(TERMS - TRAITS);
    const glance = search.after(spot, this.#safety, 0, (chance) => {
      for (let at = 0; at < TRAITS; at++) means[at] += chance * traits[at];
    });
    // The first trait is always 1, so its sum is that of the chances.
    for (let at = TRAITS - 1; at >= 0; at--) means[at] /= means[0];
    this.terms[3 * MEASURES] = Math.log(credit);
    this.#measure([glance, glance, score, this.#safety]);
  }

  deepen(reach: number): void {
    this.#search.lastWork = this.#counter.work + reach * WORK_PER_REACH;
    this.#measure([this.#search.after(this.spot, this.#safety, reach)]);
  }

  #measure(values: readonly number[]): void {
    const { terms } = this;
    for (const [row, scale] of this.#scales.entries()) {
      for (const [at, value] of values.entries()) terms[row * MEASURES + at] = scale * Math.log(value);
    }
    let merit = 0;
    for (let at = 0; at < TERMS; at++) merit += terms[at] * BLEND[at];
    this.merit = Number.isFinite(merit) ? merit : -Number.MAX_VALUE;
  }
}

export const byMerit = (a: Candidate, b: Candidate): number => b.merit - a.merit;

/** Of prospects that have just been weighed up, with the best score first. */
export function favourite(solver: Solver, prospects: readonly Prospect[], reach: number): number {
  const { sea } = solver.counter;
  const glanced = prospects.slice(0, GLANCED).map((prospect) => new Candidate(solver, prospect, sea));
  const [{ merit }] = glanced.sort(byMerit);
  const close = glanced.slice(0, SEARCHED).filter((candidate) => candidate.merit >= merit - CLOSE);
  for (const candidate of close.length > 1 ? close : []) candidate.deepen(reach);
  return close.sort(byMerit)[0].spot;
}
