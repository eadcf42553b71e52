/**
 * Counts a component's layouts with a decision diagram, built by frontier-based dynamic programming. The diagram
 * has a layer for each group of cells: a node is what the partly counted clues still need, and an edge is a number
 * of mines in the group. A forward pass counts the ways to reach each node, and a backward pass gives every risk.
 */

import { growBuffer } from '../grow-buffer.js';
import type { PaddedIndex } from '../padded-grid.js';
import { binomials } from './binomials.js';
import { type ClueOrdering, type FrontierGroup, MAX_SLOTS } from './clue-ordering.js';

/** A set of clues that share unknown cells, once its layouts have been counted. */
export interface Component {
  readonly groups: readonly FrontierGroup[];
  readonly clues: readonly PaddedIndex[];
  readonly cellCount: number;
  /** It can hold from `leastMines` to `mostMines`. The ways to hold each number start at `ways[totalsAt]`. */
  readonly leastMines: number;
  readonly mostMines: number;
  readonly totalsAt: number;
  readonly firstEdge: number;
  readonly firstTerm: number;
  /** Whether its counts were scaled down to fit in a double, and so are only proportions. */
  readonly scaled: boolean;
  hasRisks: boolean;
}

/** A layer is scaled by `SHRINK` once a count passes `HUGE`. Only a true zero is below `TINY`, so a zero is a proof. */
const [HUGE, SHRINK] = [1e100, 1e-50];
export const TINY = 1e-150;

/** The fields of a node: the range of the mines placed so far, its first term, and what each slot's clue needs. */
const [LEAST, MOST, FIRST_TERM, NEEDS] = [0, 1, 2, 3];

/**
 * The fields of an edge, which adds `LENGTH` terms from `SOURCE` on to as many from `TARGET` on. Until its layer has
 * terms, `SOURCE` and `TARGET` are nodes.
 */
const [SOURCE, TARGET, LENGTH, MINES, EDGE_SIZE] = [0, 1, 2, 3, 4];

/**
 * Needs are packed eight to a word, four bits each. That saves 3% of the bot's CPU time on Expert, and makes the
 * nodes of a wide diagram up to six times smaller.
 */
const wordOf = (slot: number): number => slot >> 3;
const shiftOf = (slot: number): number => 4 * (slot & 7);

/**
 * The diagrams of all the components, in shared arrays that grow and shrink as a stack. A node has one term for
 * each number of mines that can have been placed on the way to it.
 */
export class DecisionDiagrams {
  /** For each term, the number of ways to reach it. */
  ways = new Float64Array(4096);
  /** For each term, the total weight of the ways to complete it. */
  weights = new Float64Array(4096);
  /** The tops of the stacks. Lowering them discards the newest diagrams. */
  edgesEnd = 0;
  termsEnd = 0;
  /** The number of edges and terms that the last `build` made. */
  work = 0;

  #edges = new Int32Array(4096);
  /** The nodes of the last layer and of the one being built, and how many numbers each node takes. */
  #nodes = new Int32Array(1024);
  #nextNodes = new Int32Array(1024);
  #nodeSize = 0;
  /** An open-addressing hash table of the new layer's nodes, by their needs. */
  #table = new Int32Array(64);
  /** Packed as in a node: the needs of the clues that start at this group, and a 1 for every clue that it touches. */
  readonly #newNeeds = new Int32Array(MAX_SLOTS / 8);
  readonly #touched = new Int32Array(MAX_SLOTS / 8);

  /** Counts the component that has just been ordered. If that fails, the stacks are left as they were. */
  build(ordering: ClueOrdering, budget: number): Component | 'impossible' | 'over-budget' {
    const { groups, clues, slotCount } = ordering;
    const { edgesEnd: firstEdge, termsEnd: firstTerm } = this;
    this.work = 0;
    if (slotCount > MAX_SLOTS) return 'over-budget';
    this.#nodeSize = NEEDS + Math.ceil(slotCount / 8);
    for (let at = 0; at < this.#nodeSize; at++) this.#nodes[at] = 0;
    this.#nodes[FIRST_TERM] = firstTerm;
    this.#pushTerms(1);
    this.ways[firstTerm] = 1;

    let scaled = false;
    let cellCount = 0;
    for (let layer = 0, nodeCount = 1, firstLink = 0; layer < groups.length; layer++) {
      const group = groups[layer];
      const layerStart = this.edgesEnd;
      nodeCount = this.#addLayer(ordering, group, firstLink, nodeCount);
      const terms = this.#placeTerms(nodeCount);
      this.work += (this.edgesEnd - layerStart) / EDGE_SIZE + terms;
      if (nodeCount === 0 || this.work > budget) {
        this.edgesEnd = firstEdge;
        this.termsEnd = firstTerm;
        return nodeCount === 0 ? 'impossible' : 'over-budget';
      }
      this.#pushTerms(terms);
      this.#countForwards(group, layerStart);
      // Sixteen layers multiply a count by less than 1e39, so it is enough to check that often.
      if (layer % 16 === 15) group.scale = this.#shrinkIfHuge(terms);
      scaled ||= group.scale < 1;
      group.edgesEnd = this.edgesEnd;
      firstLink = group.linksEnd;
      cellCount += group.cells.length;
    }

    // Every clue is now met, so the last layer has a single node.
    const last = this.#nodes;
    return {
      groups,
      clues,
      cellCount,
      leastMines: last[LEAST],
      mostMines: last[MOST],
      totalsAt: last[FIRST_TERM],
      firstEdge,
      firstTerm,
      scaled,
      hasRisks: false,
    };
  }

  /** The backward pass, which sets each group's risk. `weights` must hold the weights of the component's totals. */
  findRisks(component: Component): void {
    const { ways, weights } = this;
    const { groups } = component;
    const edges = this.#edges;
    for (let term = component.firstTerm; term < component.totalsAt; term++) weights[term] = 0;
    for (let layer = groups.length - 1; layer >= 0; layer--) {
      const { cells, scale, edgesEnd } = groups[layer];
      const placements = binomials(cells.length);
      const layerStart = layer === 0 ? component.firstEdge : groups[layer - 1].edgesEnd;
      let mined = 0;
      let safe = 0;
      for (let edge = layerStart; edge < edgesEnd; edge += EDGE_SIZE) {
        const source = edges[edge + SOURCE];
        const target = edges[edge + TARGET];
        const mines = edges[edge + MINES];
        const choices = placements[mines] * scale;
        let throughEdge = 0;
        for (let at = edges[edge + LENGTH] - 1; at >= 0; at--) {
          let weight = choices * weights[target + at];
          if (weight < TINY && weight > 0) weight = TINY;
          weights[source + at] += weight;
          throughEdge += ways[source + at] * weight;
        }
        mined += throughEdge * mines;
        safe += throughEdge * (cells.length - mines);
      }
      groups[layer].risk = riskFromWeights(mined, safe);
    }
    component.hasRisks = true;
  }

  #pushTerms(count: number): void {
    const end = this.termsEnd + count;
    if (end > this.ways.length) {
      this.ways = growBuffer(this.ways, end);
      this.weights = growBuffer(this.weights, end);
    }
    while (this.termsEnd < end) this.ways[this.termsEnd++] = 0;
  }

  /** Adds an edge from each node for every number of mines that the group can hold. Returns the number of new nodes. */
  #addLayer(ordering: ClueOrdering, group: FrontierGroup, firstLink: number, nodeCount: number): number {
    const { linkSlots, linkCellsLeft, linkNeeds } = ordering;
    const { cells, linksEnd } = group;
    const nodeSize = this.#nodeSize;
    const newNeeds = this.#newNeeds;
    const touched = this.#touched;
    const words = nodeSize - NEEDS;
    for (let word = 0; word < words; word++) newNeeds[word] = touched[word] = 0;
    for (let link = firstLink; link < linksEnd; link++) {
      const slot = linkSlots[link];
      newNeeds[wordOf(slot)] |= linkNeeds[link] << shiftOf(slot);
      touched[wordOf(slot)] |= 1 << shiftOf(slot);
    }

    const hashMask = this.#reserveLayer(nodeCount * (cells.length + 1));
    const table = this.#table;
    const nodes = this.#nodes;
    const next = this.#nextNodes;
    const edges = this.#edges;
    let nextEnd = 0;
    let edge = this.edgesEnd;
    for (let node = 0; node < nodeCount * nodeSize; node += nodeSize) {
      // No clue may get more mines than it needs, or be left needing more than its later cells can hold.
      let least = 0;
      let most = cells.length;
      for (let link = firstLink; link < linksEnd; link++) {
        const word = wordOf(linkSlots[link]);
        const need = ((nodes[node + NEEDS + word] | newNeeds[word]) >>> shiftOf(linkSlots[link])) & 15;
        most = Math.min(most, need);
        least = Math.max(least, need - linkCellsLeft[link]);
      }
      for (let mines = least; mines <= most; mines++, edge += EDGE_SIZE) {
        // The target is written after the last node, and stays there unless a node has the same needs.
        let hash = 0;
        for (let word = 0; word < words; word++) {
          const needs = ((nodes[node + NEEDS + word] | newNeeds[word]) - Math.imul(mines, touched[word])) | 0;
          next[nextEnd + NEEDS + word] = needs;
          hash = Math.imul(hash ^ needs ^ (needs >>> 15), 0x9e3779b1);
          hash ^= hash >>> 16;
        }
        let target = table[hash & hashMask];
        while (target >= 0 && !haveSameNeeds(next, target, nextEnd, nodeSize))
          target = table[++hash & hashMask];
        if (target < 0) {
          target = table[hash & hashMask] = nextEnd;
          next[target + LEAST] = nodes[node + LEAST] + mines;
          next[target + MOST] = nodes[node + MOST] + mines;
          nextEnd += nodeSize;
        } else {
          next[target + LEAST] = Math.min(next[target + LEAST], nodes[node + LEAST] + mines);
          next[target + MOST] = Math.max(next[target + MOST], nodes[node + MOST] + mines);
        }
        edges[edge + SOURCE] = node;
        edges[edge + TARGET] = target;
        edges[edge + LENGTH] = nodes[node + MOST] - nodes[node + LEAST] + 1;
        edges[edge + MINES] = mines;
      }
    }
    this.edgesEnd = edge;
    return nextEnd / nodeSize;
  }

  /** Makes room for a layer of this many edges, and empties the hash table. Returns the table's size less one. */
  #reserveLayer(edgeCount: number): number {
    const tableSize = 2 << (31 - Math.clz32(edgeCount));
    this.#table = growBuffer(this.#table, tableSize);
    this.#nextNodes = growBuffer(this.#nextNodes, (edgeCount + 1) * this.#nodeSize);
    this.#edges = growBuffer(this.#edges, this.edgesEnd + EDGE_SIZE * edgeCount);
    for (let at = 0; at < tableSize; at++) this.#table[at] = -1;
    return tableSize - 1;
  }

  /** Gives each new node its first term. Returns the number of terms that the layer takes. */
  #placeTerms(nodeCount: number): number {
    const next = this.#nextNodes;
    let terms = 0;
    for (let node = 0; node < nodeCount * this.#nodeSize; node += this.#nodeSize) {
      next[node + FIRST_TERM] = this.termsEnd + terms;
      terms += next[node + MOST] - next[node + LEAST] + 1;
    }
    return terms;
  }

  /** The forward pass over the new layer, which then becomes the last layer. */
  #countForwards(group: FrontierGroup, layerStart: number): void {
    const { ways } = this;
    const nodes = this.#nodes;
    const next = this.#nextNodes;
    const edges = this.#edges;
    const placements = binomials(group.cells.length);
    for (let edge = layerStart; edge < this.edgesEnd; edge += EDGE_SIZE) {
      const from = edges[edge + SOURCE];
      const to = edges[edge + TARGET];
      const mines = edges[edge + MINES];
      const source = nodes[from + FIRST_TERM];
      const target = next[to + FIRST_TERM] + nodes[from + LEAST] + mines - next[to + LEAST];
      const choices = placements[mines];
      for (let at = edges[edge + LENGTH] - 1; at >= 0; at--) ways[target + at] += choices * ways[source + at];
      edges[edge + SOURCE] = source;
      edges[edge + TARGET] = target;
    }
    this.#nodes = next;
    this.#nextNodes = nodes;
  }

  /** Scales down this many of the newest terms if one of them is huge. Returns the factor. */
  #shrinkIfHuge(terms: number): number {
    const { ways, termsEnd } = this;
    let largest = 0;
    for (let term = termsEnd - terms; term < termsEnd; term++) largest = Math.max(largest, ways[term]);
    if (largest < HUGE) return 1;
    for (let term = termsEnd - terms; term < termsEnd; term++) {
      if (ways[term] > 0) ways[term] = Math.max(TINY, ways[term] * SHRINK);
    }
    return SHRINK;
  }
}

function haveSameNeeds(nodes: Int32Array, a: number, b: number, nodeSize: number): boolean {
  for (let word = NEEDS; word < nodeSize; word++) {
    if (nodes[a + word] !== nodes[b + word]) return false;
  }
  return true;
}

/** The share of the total weight in which a cell is a mine. It is never rounded to 0 or 1, which mean a proof. */
export function riskFromWeights(mined: number, safe: number): number {
  if (mined === 0) return 0;
  if (safe === 0) return 1;
  return Math.min(1 - Number.EPSILON, Math.max(Number.MIN_VALUE, mined / (mined + safe)));
}
