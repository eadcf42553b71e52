import { grown } from '../grow-buffer.js';
import { binomials } from './binomials.js';
import { LEFT_SHIFT, MAX_SLOTS, NEED_SHIFT, type Ordering } from './clue-ordering.js';

/** A component as it lies in a `Diagrams`: ranges of its lists. */
export interface Component {
  readonly cellsFrom: number;
  /** Its clues follow its cells in `spots`. */
  readonly cellsTo: number;
  readonly cluesTo: number;
  readonly groupsFrom: number;
  readonly groupsTo: number;
  readonly edgesFrom: number;
  readonly termsFrom: number;
  /** It holds from `least` to `most` mines. `ways[totalsAt]` on are the ways to hold each number. */
  readonly least: number;
  readonly most: number;
  readonly totalsAt: number;
  /** Whether its counts were scaled down, and so are only proportions. */
  readonly scaled: boolean;
  weighed: boolean;
}

/** Counts are scaled down once past `HUGE`. What is not zero never falls below `TINY`, so a zero is a proof. */
const HUGE = 1e100;
const SHRINK = 1e-50;
export const TINY = 1e-150;

const CHOOSE = Float64Array.from({ length: 81 }, (_, at) => binomials(Math.floor(at / 9))[at % 9] ?? 0);

/**
 * Counts a component's layouts by building a diagram with one layer for each group. A node is what the
 * half-counted clues still need, and an edge is a number of mines in the group. Each node has one term
 * for each number of mines so far. A pass forwards counts the ways, and one backwards gives every risk.
 * All diagrams share these lists, which grow as a stack.
 */
export class Diagrams {
  spots = new Int32Array(1024);
  ways = new Float64Array(4096);
  /** Beside each term of `ways`: the weight of all that can follow it. */
  weights = new Float64Array(4096);
  /** For each group: where its cells end in `spots`, and the chance of a mine in each, 0 or 1 only if proven. */
  groupEnd = new Int32Array(512);
  risk = new Float64Array(512);
  top = { spots: 0, groups: 0, edges: 0, terms: 0 };
  /** What the last `build` cost. */
  work = 0;

  #edgeEnd = new Int32Array(512);
  #scale = new Float64Array(512);
  /** Four numbers an edge: the first term that it reads, the first that it adds to, how many, and its mines. */
  #edges = new Int32Array(4096);
  /** The layer before and the one being built. A node is `[least, most, first term, ...needs]`, four bits a need. */
  #nodes = new Int32Array(1024);
  #nextNodes = new Int32Array(1024);
  #table = new Int32Array(64);
  readonly #fresh = new Int32Array(MAX_SLOTS / 8);
  readonly #unit = new Int32Array(MAX_SLOTS / 8);

  /** Gives `impossible` or, past the budget, `tangled`, and then has added nothing. */
  build(ordering: Ordering, budget: number): Component | 'impossible' | 'tangled' {
    const { top } = this;
    const { cellCount, clueCount, groupCount, groups } = ordering;
    const [edgesFrom, termsFrom] = [top.edges, top.terms];
    const stride = 3 + ((ordering.slotCount + 7) >> 3);
    this.work = 0;
    if (ordering.slotCount > MAX_SLOTS) return 'tangled';
    this.#reserve(ordering);
    for (let at = 0; at < stride; at++) this.#nodes[at] = 0;
    this.#nodes[2] = top.terms;
    this.ways[top.terms++] = 1;

    let scaled = false;
    for (let group = 0, count = 1; group < groupCount; group++) {
      const size = groups[2 * group] - (group > 0 ? groups[2 * group - 2] : 0);
      const firstEdge = top.edges;
      count = this.#branch(ordering, group, size, count, stride);
      const terms = this.#placeTerms(count, stride);
      this.work += (top.edges - firstEdge) / 4 + terms;
      if (count === 0 || this.work > budget) {
        top.edges = edgesFrom;
        top.terms = termsFrom;
        return count === 0 ? 'impossible' : 'tangled';
      }
      this.#addWays(firstEdge, size, terms);
      const scale = group % 16 === 15 ? this.#shrink(terms) : 1;
      scaled ||= scale < 1;
      this.#scale[top.groups + group] = scale;
      this.#edgeEnd[top.groups + group] = top.edges;
      this.groupEnd[top.groups + group] = top.spots + groups[2 * group];
    }

    const [cellsFrom, groupsFrom] = [top.spots, top.groups];
    for (let at = 0; at < cellCount; at++) this.spots[top.spots++] = ordering.cells[at];
    for (let at = 0; at < clueCount; at++) this.spots[top.spots++] = ordering.clues[at];
    top.groups += groupCount;
    const nodes = this.#nodes;
    return {
      cellsFrom,
      cellsTo: cellsFrom + cellCount,
      cluesTo: top.spots,
      groupsFrom,
      groupsTo: top.groups,
      edgesFrom,
      termsFrom,
      least: nodes[0],
      most: nodes[1],
      totalsAt: nodes[2],
      scaled,
      weighed: false,
    };
  }

  /** Finds each group's risk, once `weights` holds the weight of each of the component's totals. */
  weigh(component: Component): void {
    const { ways, weights } = this;
    const edges = this.#edges;
    for (let term = component.termsFrom; term < component.totalsAt; term++) weights[term] = 0;
    for (let group = component.groupsTo - 1; group >= component.groupsFrom; group--) {
      const first = group === component.groupsFrom;
      const size = this.groupEnd[group] - (first ? component.cellsFrom : this.groupEnd[group - 1]);
      const scale = this.#scale[group];
      let mined = 0;
      let safe = 0;
      for (
        let edge = first ? component.edgesFrom : this.#edgeEnd[group - 1];
        edge < this.#edgeEnd[group];
        edge += 4
      ) {
        const from = edges[edge];
        const to = edges[edge + 1];
        const mines = edges[edge + 3];
        const choices = CHOOSE[size * 9 + mines] * scale;
        let through = 0;
        for (let at = edges[edge + 2] - 1; at >= 0; at--) {
          let weight = choices * weights[to + at];
          if (weight < TINY && weight > 0) weight = TINY;
          weights[from + at] += weight;
          through += ways[from + at] * weight;
        }
        mined += through * mines;
        safe += through * (size - mines);
      }
      this.risk[group] = riskOf(mined, safe);
    }
    component.weighed = true;
  }

  #reserve({ cellCount, clueCount, groupCount }: Ordering): void {
    const { top } = this;
    this.spots = grown(this.spots, top.spots + cellCount + clueCount);
    this.#reserveTerms(1);
    if (top.groups + groupCount <= this.risk.length) return;
    this.risk = grown(this.risk, top.groups + groupCount);
    this.#scale = grown(this.#scale, this.risk.length);
    this.groupEnd = grown(this.groupEnd, this.risk.length);
    this.#edgeEnd = grown(this.#edgeEnd, this.risk.length);
  }

  #reserveTerms(terms: number): void {
    if (this.top.terms + terms <= this.ways.length) return;
    this.ways = grown(this.ways, this.top.terms + terms);
    this.weights = grown(this.weights, this.top.terms + terms);
  }

  /** Builds the next layer and gives its size. An edge's second number is for now its target node. */
  #branch({ groups, links }: Ordering, group: number, size: number, count: number, stride: number): number {
    const firstLink = group > 0 ? groups[2 * group - 1] : 0;
    const lastLink = groups[2 * group + 1];
    const fresh = this.#fresh;
    const unit = this.#unit;
    const words = stride - 3;
    for (let word = 0; word < words; word++) fresh[word] = unit[word] = 0;
    for (let link = firstLink; link < lastLink; link++) {
      const slot = links[link] & 255;
      fresh[slot >> 3] |= (links[link] >> NEED_SHIFT) << ((slot & 7) << 2);
      unit[slot >> 3] |= 1 << ((slot & 7) << 2);
    }

    const most = count * (size + 1);
    const mask = (2 << (31 - Math.clz32(most))) - 1;
    if (this.#table.length <= mask) this.#table = new Int32Array(mask + 1);
    if (this.#nextNodes.length < (most + 1) * stride)
      this.#nextNodes = new Int32Array(2 * (most + 1) * stride);
    this.#edges = grown(this.#edges, this.top.edges + 4 * most);
    const table = this.#table;
    const nodes = this.#nodes;
    const next = this.#nextNodes;
    const edges = this.#edges;
    for (let at = 0; at <= mask; at++) table[at] = -1;

    let end = 0;
    let edge = this.top.edges;
    for (let node = 0; node < count * stride; node += stride) {
      let fewest = 0;
      let mostMines = size;
      for (let link = firstLink; link < lastLink; link++) {
        const word = (links[link] & 255) >> 3;
        const need = ((nodes[node + 3 + word] | fresh[word]) >>> ((links[link] & 7) << 2)) & 15;
        mostMines = Math.min(mostMines, need);
        fewest = Math.max(fewest, need - ((links[link] >> LEFT_SHIFT) & 15));
      }
      for (let mines = fewest; mines <= mostMines; mines++) {
        let hash = 0;
        for (let word = 0; word < words; word++) {
          const needs = ((nodes[node + 3 + word] | fresh[word]) - Math.imul(mines, unit[word])) | 0;
          next[end + 3 + word] = needs;
          hash = Math.imul(hash ^ needs ^ (needs >>> 15), 0x9e3779b1);
          hash ^= hash >>> 16;
        }
        let target = table[hash & mask];
        while (target >= 0 && !sameNeeds(next, target, end, stride)) target = table[++hash & mask];
        if (target < 0) {
          target = table[hash & mask] = end;
          next[end] = nodes[node] + mines;
          next[end + 1] = nodes[node + 1] + mines;
          end += stride;
        } else {
          next[target] = Math.min(next[target], nodes[node] + mines);
          next[target + 1] = Math.max(next[target + 1], nodes[node + 1] + mines);
        }
        edges[edge++] = node;
        edges[edge++] = target;
        edges[edge++] = nodes[node + 1] - nodes[node] + 1;
        edges[edge++] = mines;
      }
    }
    this.top.edges = edge;
    return end / stride;
  }

  /** Gives the new nodes their places among the terms, and says how many terms that takes. */
  #placeTerms(count: number, stride: number): number {
    const next = this.#nextNodes;
    let terms = 0;
    for (let node = 0; node < count * stride; node += stride) {
      next[node + 2] = this.top.terms + terms;
      terms += next[node + 1] - next[node] + 1;
    }
    return terms;
  }

  #addWays(firstEdge: number, size: number, terms: number): void {
    this.#reserveTerms(terms);
    const { ways, top } = this;
    const nodes = this.#nodes;
    const next = this.#nextNodes;
    const edges = this.#edges;
    for (const end = top.terms + terms; top.terms < end; top.terms++) ways[top.terms] = 0;
    for (let edge = firstEdge; edge < top.edges; edge += 4) {
      const node = edges[edge];
      const target = edges[edge + 1];
      const mines = edges[edge + 3];
      const from = nodes[node + 2];
      const to = next[target + 2] + nodes[node] + mines - next[target];
      const choices = CHOOSE[size * 9 + mines];
      for (let at = edges[edge + 2] - 1; at >= 0; at--) ways[to + at] += choices * ways[from + at];
      edges[edge] = from;
      edges[edge + 1] = to;
    }
    this.#nodes = next;
    this.#nextNodes = nodes;
  }

  /** Scales the newest layer down if it has grown huge, and gives the factor. */
  #shrink(terms: number): number {
    const { ways, top } = this;
    let largest = 0;
    for (let term = top.terms - terms; term < top.terms; term++) largest = Math.max(largest, ways[term]);
    if (largest < HUGE) return 1;
    for (let term = top.terms - terms; term < top.terms; term++) {
      if (ways[term] > 0) ways[term] = Math.max(TINY, ways[term] * SHRINK);
    }
    return SHRINK;
  }
}

function sameNeeds(nodes: Int32Array, a: number, b: number, stride: number): boolean {
  for (let word = 3; word < stride; word++) {
    if (nodes[a + word] !== nodes[b + word]) return false;
  }
  return true;
}

/** Rounding never gives 0 or 1: those are left to proofs. */
export function riskOf(mined: number, safe: number): number {
  if (mined === 0 || safe === 0) return mined === 0 ? 0 : 1;
  return Math.min(1 - Number.EPSILON, Math.max(Number.MIN_VALUE, mined / (mined + safe)));
}
