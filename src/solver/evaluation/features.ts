import type { LayoutCounter } from '../counting/layout-counter.js';
import { isZero, SAFE, UNKNOWN } from '../deduction/knowledge.js';
import { blockSteps, isDead } from '../padded-grid.js';
import { Snares } from './fifty-fifty-estimate.js';
import { Chart, COAST, EDGE, LED, NEAR_EDGE, TOUCHED } from './frontier-map.js';
import { MOVE_TRAITS, Shortlist } from './move-ordering.js';

/** So many of the best moves are described, each with its nearness to the first. */
export const MOVES = 4;

/** Where each part of the traits starts: those of the whole board come first. */
const FRONTIER = 21;
const FRONTIER_KINDS = FRONTIER + 7;
const BAY_KINDS = FRONTIER_KINDS + 36;
const MOVE_ROWS = BAY_KINDS + 12;
export const TRAITS = MOVE_ROWS + MOVES * (MOVE_TRAITS + 1);

/** In a sea of no more cells than this, every one is a move to consider. */
const SMALL_SEA = 24;
/** Past so many leads the rest are only counted. */
const PLENTY = 8;

/**
 * Describes a position as the numbers that the network takes, each scaled to about 1. A lead is a cell that is
 * proven safe and is not dead. Any change here needs new weights.
 */
export class Survey {
  readonly traits = new Float64Array(TRAITS);
  readonly chart: Chart;
  readonly shortlist: Shortlist;
  leads = 0;

  readonly #snares: Snares;
  readonly #block: Int32Array;

  constructor(counter: LayoutCounter) {
    this.chart = new Chart(counter);
    this.#snares = new Snares(this.chart);
    this.shortlist = new Shortlist(this.chart, this.#snares);
    this.#block = blockSteps(counter.knowledge.stride);
  }

  /** No spot before `since` in the trail is safe and covered. The shortlist gets up to so many moves. */
  take(since: number, moves = MOVES): void {
    this.traits.fill(0);
    this.chart.draw();
    this.#snares.find();
    this.shortlist.length = 0;
    this.shortlist.capacity = moves;
    this.#offerLeads(since);
    if (this.leads < moves) this.#offerGuesses();
    this.#describeBoard();
    this.#describeCoast();
    this.#describeMoves();
  }

  #offerLeads(since: number): void {
    const { marks, knowledge } = this.chart;
    const { trail, state, steps } = knowledge;
    this.leads = 0;
    for (let at = since; at < knowledge.trailLength; at++) {
      const spot = trail[at];
      if (spot < 0 || state[spot] !== SAFE || (this.leads < PLENTY && !this.shortlist.offer(spot))) continue;
      this.leads++;
      for (let near = 0; near < 8; near++) marks[spot + steps[near]] |= LED;
    }
  }

  /** Of a large sea, only the cells that are likeliest to tell something, or to need a guess anyway. */
  #offerGuesses(): void {
    const { shortlist, chart } = this;
    const { coast, shore, marks, sorts } = chart;
    for (let at = 0; at < chart.frontierLength; at++) shortlist.offer(coast[at]);
    if (chart.sea > SMALL_SEA) {
      for (let at = 0; at < chart.shoreLength; at++) this.#offerFromSea(shore[at]);
      for (let at = chart.frontierLength; at < chart.coastLength; at++) {
        if (marks[coast[at]] < TOUCHED) this.#offerFromSea(coast[at]);
      }
      for (const spot of chart.corners) {
        const isLone = marks[spot] < TOUCHED && !(marks[spot] & COAST);
        if (sorts[spot] === UNKNOWN && isLone) shortlist.offer(spot);
      }
      if (shortlist.length > 0) return;
    }
    for (let spot = 0; chart.sea > 0 && spot < sorts.length; spot++) {
      if (sorts[spot] === UNKNOWN) shortlist.offer(spot);
    }
  }

  #offerFromSea(spot: number): void {
    const free = this.chart.knowledge.free[spot];
    const isHemmedIn = free <= 3 || this.chart.marks[spot] >= (free <= 5 ? 2 : 3) * TOUCHED;
    if (isHemmedIn || this.#snares.chances[spot] > 0.04) this.shortlist.offer(spot);
  }

  #describeBoard(): void {
    const { traits, leads } = this;
    const { sea, rim, sorts, risks, counter } = this.chart;
    const { pairs, walledPairs, seaPairs, blocks } = this.#snares;
    let edges = 0,
      corners = 0;
    for (let at = 0; at < rim.length; at++) edges += isZero(sorts[rim[at]]);
    for (const spot of this.chart.corners) corners += isZero(sorts[spot]);
    const size = Math.min(sea, 700) / 400;
    const density = sea > 0 ? 5 * risks[UNKNOWN] : 0;
    const capped = Math.min(density, 2);
    // Trouble takes several mines side by side.
    const trouble = capped * capped * capped;
    const logLayouts = Math.log(counter.layouts);
    let at = 0;
    traits[at++] = 1;
    traits[at++] = size;
    traits[at++] = density - 1;
    traits[at++] = size * density;
    traits[at++] = size * trouble;
    traits[at++] = Math.sqrt(size) * trouble;
    traits[at++] = 4 / (4 + sea);
    traits[at++] = Number(sea === 0);
    traits[at++] = Math.max(0, 1 - (sea * density) / 15);
    traits[at++] = Math.max(0, 1 - logLayouts / 6);
    traits[at++] = Math.max(0, 1 - logLayouts / 16);
    traits[at++] = corners / 2;
    traits[at++] = (corners * trouble) / 2;
    traits[at++] = (edges * trouble) / 80;
    traits[at++] = 2 / (2 + leads);
    traits[at++] = Math.min(leads, 16) / 8;
    traits[at++] = Math.min(counter.components.length, 8) / 4;
    traits[at++] = 2 * pairs;
    traits[at++] = walledPairs;
    traits[at++] = 2 * seaPairs;
    traits[at++] = 2 * blocks;
  }

  /** Sums over the frontier, and how much of its doubt and of the bays lies in cells of each kind. */
  #describeCoast(): void {
    const { traits, chart } = this;
    const { coast, frontierLength, outlets, marks, places, knowledge } = chart;
    const { free } = knowledge;
    traits[FRONTIER] = frontierLength / 30;
    traits[FRONTIER + 1] = 8 / (8 + frontierLength);
    for (let at = 0; at < frontierLength; at++) {
      const spot = coast[at];
      const risk = chart.riskOf(spot);
      const led = marks[spot] & LED;
      const onEdge = Number(places[spot] === EDGE);
      const kind = 12 * Math.min(2, (outlets[at] + 1) >> 1) + 4 * Math.min(2, free[spot] >> 1) + led + onEdge;
      traits[FRONTIER_KINDS + kind] += risk * (1 - risk);
      traits[FRONTIER + 2] += risk / 10;
      traits[FRONTIER + 3] += outlets[at] / 80;
      if (places[spot] >= NEAR_EDGE) traits[FRONTIER + 4 + onEdge] += risk / 2;
      if (outlets[at] + led === 0 && isDead(knowledge, this.#block, spot))
        traits[FRONTIER + 6] += Math.min(risk, 1 - risk);
    }
    for (let at = frontierLength; at < chart.coastLength; at++) {
      const spot = coast[at];
      const room = Math.max(0, Math.min(5, free[spot] - 1));
      traits[BAY_KINDS + 2 * room + Number(places[spot] === EDGE)] += chart.risks[UNKNOWN];
    }
  }

  #describeMoves(): void {
    const { shortlist, traits } = this;
    const { stride } = this.chart.knowledge;
    const first = shortlist.spots[0];
    for (let place = 0; place < Math.min(MOVES, shortlist.length); place++) {
      const row = MOVE_ROWS + place * (MOVE_TRAITS + 1);
      const spot = shortlist.spots[place];
      const across = Math.abs((spot % stride) - (first % stride));
      const apart = Math.max(across, Math.abs(Math.floor(spot / stride) - Math.floor(first / stride)));
      shortlist.copyTraits(place, traits, row);
      if (place > 0 && apart <= 3) traits[row + MOVE_TRAITS] = 1 / apart;
    }
  }
}
