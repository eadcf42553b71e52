import { type Knowledge, MINED, NONE, SAFE, UNKNOWN } from '../deduction/knowledge.js';
import { MAX_PLAIN_CELLS } from './binomials.js';
import { Ordering } from './clue-ordering.js';
import { type Component, Diagrams } from './decision-diagram.js';
import { largeTotals, plainTotals } from './mine-totals.js';

/** Work that each group may cost without drawing on the budget, if the board is small enough to afford it. */
const [WORK_PER_GROUP, WORK_PER_BOARD] = [200, 4_000_000];

/** A tangled component is cut into tiles of these sides in turn. The last holds a single clue. */
const TILE_SIDES = [12, 6, 3];

export interface CounterSnapshot {
  readonly components: readonly Component[];
  readonly top: Diagrams['top'];
  readonly trailLength: number;
}

export type CountOutcome = 'counted' | 'impossible' | 'tangled';

/** Counts the layouts that fit what is known. Only the components that a change touched are counted again. */
export class LayoutCounter {
  readonly knowledge: Knowledge;
  readonly diagrams = new Diagrams();
  components: readonly Component[] = [];
  /** The unknown cells that are in no component, and the risk of each. */
  sea = 0;
  seaRisk = 0;
  /** The number of layouts, or NaN where a double cannot hold it. */
  layouts = 0;
  /** False once clues have been left out. Proofs still hold, as they hold for more layouts than there are. */
  exact = true;
  /** All the work so far, for budgets. */
  work = 0;
  /** After `impossible`: a clue of the component that has no layout, or `NONE` if it is the mine total. */
  conflict = NONE;

  readonly #ordering: Ordering;
  readonly #touched: Int32Array;
  readonly #seeds: number[] = [];
  readonly #varying: Component[] = [];
  #stamp = 0;
  #seen = 0;

  constructor(knowledge: Knowledge) {
    this.knowledge = knowledge;
    this.#ordering = new Ordering(knowledge);
    this.#touched = new Int32Array(knowledge.state.length);
  }

  /** Forgets every component. Call this when the knowledge has started over. */
  reset(): void {
    if (!this.exact) this.#ordering.ignored.fill(0);
    this.exact = true;
    this.components = [];
    this.diagrams.top = { spots: 0, groups: 0, edges: 0, terms: 0 };
    this.#seen = 0;
  }

  /** Take this straight after a count. */
  snapshot(): CounterSnapshot {
    return {
      components: this.components,
      top: { ...this.diagrams.top },
      trailLength: this.knowledge.trailLength,
    };
  }

  /** Takes the knowledge back too. Risks are not restored. */
  restore({ components, top, trailLength }: CounterSnapshot): void {
    this.knowledge.undo(trailLength);
    this.components = components;
    const now = this.diagrams.top;
    // Field by field, as this runs for every supposition.
    now.spots = top.spots;
    now.groups = top.groups;
    now.edges = top.edges;
    now.terms = top.terms;
    this.#seen = trailLength;
  }

  /** Propagates, and counts each component. With `loosen`, a component past the budget is cut up. */
  update(budget: number, loosen = false): CountOutcome {
    if (!this.knowledge.propagate()) {
      this.conflict = this.knowledge.conflict;
      return 'impossible';
    }
    const components = this.#untouched();
    const outcome = this.#build(this.#seeds, components, { budget, loosen }, 0);
    // After a failure the next update starts from the same place.
    if (outcome !== 'counted') return outcome;
    this.components = components;
    this.#seen = this.knowledge.trailLength;
    return outcome;
  }

  /**
   * Brings in the mine total, and with `weigh` finds every risk. False if no layout fits. With `logUnit`,
   * layouts are counted in units of e^logUnit, so that they can be compared on a large board; a count can
   * then round to zero, so nothing is proven.
   */
  total(weigh = true, logUnit?: number): boolean {
    const { knowledge, diagrams } = this;
    const varying = this.#varying;
    let [sea, spare, fixedWays, plain] = [
      knowledge.unknown,
      knowledge.minesLeft,
      1,
      knowledge.unknown <= MAX_PLAIN_CELLS,
    ];
    varying.length = 0;
    for (const component of this.components) {
      sea -= component.cellsTo - component.cellsFrom;
      spare -= component.least;
      plain &&= !component.scaled;
      if (component.most > component.least) varying.push(component);
      else fixedWays *= diagrams.ways[component.totalsAt];
    }
    plain ||= logUnit !== undefined;
    const totals = plain
      ? plainTotals(diagrams, varying, sea, spare, weigh, logUnit)
      : largeTotals(diagrams, varying, sea, spare);
    this.sea = sea;
    this.seaRisk = totals.seaRisk;
    this.layouts = plain ? totals.count * fixedWays : Number.NaN;
    this.exact &&= totals.exact;
    this.conflict = NONE;
    if (totals.count === 0) return false;

    for (const component of weigh ? this.components : []) {
      const fixed = component.most === component.least;
      if (fixed && component.weighed) continue;
      if (fixed) diagrams.weights[component.totalsAt] = 1;
      diagrams.weigh(component);
      this.work += component.totalsAt - component.termsFrom;
    }
    return true;
  }

  /** Applies the mine total without finding risks. Returns false if no layout fits. */
  countLayouts(): boolean {
    return this.total(false);
  }

  /** Writes the risk of every spot of every component. */
  writeRisks(risks: Float64Array): void {
    const { spots, groupEnd, risk } = this.diagrams;
    for (const { cellsFrom, groupsFrom, groupsTo } of this.components) {
      for (let group = groupsFrom, at = cellsFrom; group < groupsTo; group++) {
        for (; at < groupEnd[group]; at++) risks[spots[at]] = risk[group];
      }
    }
  }

  /** Adds what the risks prove to the knowledge, and says whether there was anything. */
  prove(): boolean {
    const { knowledge } = this;
    const { spots, groupEnd, risk } = this.diagrams;
    const before = knowledge.trailLength;
    if (this.sea > 0 && (this.seaRisk === 0 || this.seaRisk === 1)) {
      const stamp = this.#nextStamp();
      for (const { cellsFrom, cellsTo } of this.components) {
        for (let at = cellsFrom; at < cellsTo; at++) this.#touched[spots[at]] = stamp;
      }
      for (const spot of knowledge.spotsThatAre(UNKNOWN)) {
        if (this.#touched[spot] !== stamp) knowledge.prove(spot, this.seaRisk === 0 ? SAFE : MINED);
      }
    }
    for (const { cellsFrom, groupsFrom, groupsTo } of this.components) {
      for (let group = groupsFrom, at = cellsFrom; group < groupsTo; at = groupEnd[group++]) {
        if (risk[group] > 0 && risk[group] < 1) continue;
        for (; at < groupEnd[group]; at++) knowledge.prove(spots[at], risk[group] === 0 ? SAFE : MINED);
      }
    }
    return knowledge.trailLength > before;
  }

  #nextStamp(): number {
    if (this.#stamp > 2 ** 30) this.#stamp = this.#touched.fill(0)[0];
    return ++this.#stamp;
  }

  /** The components that nothing new has touched. The clues of the others, and new ones, become seeds. */
  #untouched(): Component[] {
    const { trail, trailLength, steps, free } = this.knowledge;
    const { spots } = this.diagrams;
    const touched = this.#touched;
    const stamp = this.#nextStamp();
    const seeds = this.#seeds;
    seeds.length = 0;
    for (let at = this.#seen; at < trailLength; at++) {
      const entry = trail[at];
      if (entry >= 0) touched[entry] = stamp;
      else if (free[~entry] > 0) {
        seeds.push(~entry);
        for (let near = 0; near < 8; near++) touched[~entry + steps[near]] = stamp;
      }
    }
    const kept = [];
    for (const component of this.components) {
      let at = component.cellsFrom;
      while (at < component.cellsTo && touched[spots[at]] !== stamp) at++;
      if (at === component.cellsTo) kept.push(component);
      else for (at = component.cellsTo; at < component.cluesTo; at++) seeds.push(spots[at]);
    }
    return kept;
  }

  #build(
    seeds: ArrayLike<number>,
    into: Component[],
    means: { budget: number; loosen: boolean },
    cuts: number,
  ): CountOutcome {
    const ordering = this.#ordering;
    const { free, stride, unknown } = this.knowledge;
    const checkpoint = ordering.checkpoint();
    const allowance = Math.min(WORK_PER_GROUP, WORK_PER_BOARD / unknown);
    for (let at = 0; at < seeds.length; at++) {
      const seed = seeds[at];
      if (free[seed] === 0 || ordering.ignored[seed] || ordering.reachedSince(seed, checkpoint)) continue;
      ordering.order(seed);
      const allowed = ordering.groupCount * allowance;
      const built = this.diagrams.build(ordering, allowed + means.budget);
      means.budget = Math.max(0, means.budget - Math.max(0, this.diagrams.work - allowed));
      this.work += this.diagrams.work;
      this.conflict = seed;
      if (typeof built !== 'string') into.push(built);
      else if (built === 'impossible' || !means.loosen) return built;
      else {
        // Without the clues along both sides of a tile's edge, no cell is shared across it.
        const onEdge = (line: number): boolean => (line + 1) % TILE_SIDES[cuts] < 2;
        const clues = ordering.clues.slice(0, ordering.clueCount);
        for (const clue of clues)
          ordering.ignored[clue] = Number(onEdge(clue % stride) || onEdge(Math.floor(clue / stride)));
        this.exact = false;
        if (this.#build(clues, into, means, cuts + 1) === 'impossible') return 'impossible';
      }
    }
    return 'counted';
  }
}
