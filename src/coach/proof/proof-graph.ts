/**
 * The dependency graph of the steps that a search has found. Each proven cell points to the step that proved it,
 * and each step to the steps that it relies on, so the proof of any cell can be read off.
 */
import { KnownCells } from './known-cells.js';
import { followsFrom } from './local-enumeration.js';
import { cellsIn, type Step } from './step.js';

export interface ProofNode {
  readonly step: Step;
  /** This node and every node that it depends on, directly or not. */
  readonly proof: ReadonlySet<ProofNode>;
  /** A node depends only on nodes of a lower order. */
  readonly order: number;
  /** Whether the step is part of a 1-2-1 or a 1-2-2-1, and its proof has all that is needed to show that. */
  showsLongPattern?: boolean;
}

/** The cost of making a node, and of each node in its proof, in the units of `boundedAnalysis`. */
const WORK = { node: 200, premise: 5 };

export class ProofGraph extends KnownCells {
  /** The node that proves each known cell. The position's known mines have none. */
  readonly nodes = new Map<number, ProofNode>();
  /** What the searches that built this graph have cost, in the units of `boundedAnalysis`. */
  work = 0;
  #created = 0;

  /** How many steps it takes to prove a known cell. */
  costOf(cell: number): number {
    return this.nodes.get(cell)?.proof.size ?? 0;
  }

  /** A node for a step that relies on these known cells. It is not in the graph until it is added. */
  nodeFor(step: Step, premises: readonly number[]): ProofNode {
    const proof = new Set<ProofNode>();
    for (const cell of premises) {
      const premise = this.nodes.get(cell);
      if (premise && !proof.has(premise)) for (const earlier of premise.proof) proof.add(earlier);
    }
    const node = { step, proof, order: this.#created++ };
    proof.add(node);
    this.work += WORK.node + WORK.premise * proof.size;
    return node;
  }

  /** A node for a step of a few clues. It does without each known cell that it can, the costliest first. */
  minimalNodeFor(step: Step): ProofNode {
    const around = this.knownAround(step.clues).filter((cell) => this.costOf(cell) > 0);
    const ignored = new Set<number>();
    for (const cell of around.sort((a, b) => this.costOf(b) - this.costOf(a))) {
      ignored.add(cell);
      const constraints = step.clues.map((clue) => this.constraintOf(clue, ignored));
      if (!followsFrom(step, constraints)) ignored.delete(cell);
    }
    const premises = around.filter((cell) => !ignored.has(cell));
    return this.nodeFor(step, premises);
  }

  /** Where several of the nodes prove one cell, the cell points to the one with the shortest proof. */
  add(nodes: readonly ProofNode[]): void {
    for (const node of nodes.toSorted((a, b) => a.proof.size - b.proof.size)) {
      const proven = this.newIn(node.step);
      for (const cell of cellsIn(proven)) this.nodes.set(cell, node);
      this.learn(proven);
    }
  }
}
