/**
 * Forward chaining with iterative deepening: proves what single clues can, then tries connected sets of two, three
 * and four clues, and returns to single clues after any progress. So the first steps that reach a wanted cell
 * belong to proofs whose largest step is as small as it can be.
 */
import type { Position } from '../../engine/cell.js';
import { nearestFirst } from '../distance.js';
import { type Constraint, MAX_LOCAL_CLUES, provenBy } from './local-enumeration.js';
import { patternOf } from './pattern.js';
import { ProofGraph, type ProofNode } from './proof-graph.js';
import { cellsIn, type Step } from './step.js';

/** The most sets of two or more clues that one search tries. */
const MAX_SETS = 150_000;
/** If the frontier has more clues than this, only the nearest are searched. */
const MAX_CLUES = 4000;
/** A cell that is needed only to show a pattern is worth proving if that takes no more steps than this. */
const MAX_DETOUR = 2;
/** The cost of reading a cell, a clue of the frontier, and a clue of a set, in the units of `boundedAnalysis`. */
const WORK = { cell: 10, frontierClue: 100, clueInSet: 150 };

interface Goal {
  /** The search ends when it proves any of these cells. It looks around the first of them. */
  readonly wanted: ReadonlySet<number>;
  /** Whether a cell can be proven at all. A set of clues that touches no such cell is skipped. */
  readonly isProvable: (cell: number) => boolean;
  /** Whether to spend a few more steps so that a pattern can be shown whole. */
  readonly prefersPatterns: boolean;
}

const provesSomething = ({ safe, mines }: Step): boolean => safe.length + mines.length > 0;

export class StepSearch {
  readonly graph: ProofGraph;
  /** The clues that may still touch an unknown cell once the obvious mines are known. */
  readonly frontier: number[] = [];

  readonly #goal: Goal;
  /** The constraint of each searched clue that still touches an unknown cell. */
  readonly #constraints = new Map<number, Constraint>();
  /** For each size of set, the clues that have changed since sets of that size were last tried. */
  readonly #changed = Array.from({ length: MAX_LOCAL_CLUES + 1 }, () => new Set<number>());
  #setsLeft = MAX_SETS;

  constructor(position: Position, goal: Goal) {
    this.graph = new ProofGraph(position);
    this.#goal = goal;
    this.#findObviousMines();
    this.graph.work += WORK.cell * position.cells.length + WORK.frontierClue * this.frontier.length;
    const [centre] = goal.wanted;
    const searched = nearestFirst(position, this.frontier, centre).slice(0, MAX_CLUES);
    for (const clue of searched.sort((a, b) => a - b)) this.#refresh(clue);
  }

  /** The steps of fewest clues that prove a wanted cell, listing only such cells. Empty if none is found. */
  run(): Step[] {
    const isWanted = (cell: number): boolean => this.#goal.wanted.has(cell);
    for (let size = 1; size <= MAX_LOCAL_CLUES && this.#setsLeft > 0; ) {
      const steps = this.#connectedSets(size)
        .map((clues) => this.#stepFrom(clues))
        .filter(provesSomething);
      const finalSteps = steps
        .map((step) => ({ ...step, safe: step.safe.filter(isWanted), mines: step.mines.filter(isWanted) }))
        .filter(provesSomething);
      if (finalSteps.length > 0) return finalSteps;
      this.graph.add(steps.map((step) => this.nodeFor(step)));
      for (const cell of new Set(steps.flatMap(cellsIn))) {
        for (const clue of this.#cluesAround(cell)) this.#refresh(clue);
      }
      size = steps.length > 0 ? 1 : size + 1;
    }
    return [];
  }

  /** A step of a pattern relies on every known cell around the pattern, and any other step on as few as it can. */
  nodeFor(step: Step): ProofNode {
    const { graph } = this;
    const pattern = this.#goal.prefersPatterns ? patternOf(graph, step.clues) : null;
    const around = graph.knownAround(pattern?.clues ?? []);
    if (!pattern || around.some((cell) => graph.costOf(cell) > MAX_DETOUR)) return graph.minimalNodeFor(step);
    const node = graph.nodeFor(step, around);
    node.showsLongPattern = pattern.clues.length > step.clues.length;
    return node;
  }

  /** Most clues of a large board touch only as many covered cells as mines. This one cheap pass settles them. */
  #findObviousMines(): void {
    const { graph } = this;
    const { cells } = graph.position;
    for (let clue = 0; clue < cells.length; clue++) {
      if (cells[clue] < 0) continue;
      const covered = graph.coveredAround(clue);
      const unknown = covered.filter((cell) => !graph.cells.has(cell));
      if (unknown.length === 0) continue;
      if (covered.length > cells[clue] || unknown.some((cell) => this.#goal.wanted.has(cell)))
        this.frontier.push(clue);
      else graph.add([graph.nodeFor({ clues: [clue], usesMineCount: false, safe: [], mines: unknown }, [])]);
    }
  }

  #stepFrom(clues: number[]): Step {
    const constraints = clues.map((clue) => this.#constraints.get(clue) as Constraint);
    return { clues, usesMineCount: false, ...provenBy(constraints) };
  }

  #unknownAround(clue: number): readonly number[] {
    return this.#constraints.get(clue)?.cells ?? [];
  }

  #cluesAround(cell: number): number[] {
    return this.graph.grid.neighbours(cell).filter((near) => this.#constraints.has(near));
  }

  #refresh(clue: number): void {
    const constraint = this.graph.constraintOf(clue);
    if (constraint.cells.length === 0) this.#constraints.delete(clue);
    else {
      this.#constraints.set(clue, constraint);
      for (const changed of this.#changed) changed.add(clue);
    }
  }

  /** Every connected set of `size` clues that has a changed clue and touches a provable cell. */
  #connectedSets(size: number): number[][] {
    const roots = [...this.#changed[size]].filter((clue) => this.#constraints.has(clue));
    this.#changed[size].clear();
    const links = new Map<number, number[]>();
    const linkedTo = (clue: number): number[] => {
      if (!links.has(clue))
        links.set(clue, [...new Set(this.#unknownAround(clue).flatMap((cell) => this.#cluesAround(cell)))]);
      return links.get(clue) ?? [];
    };
    const isUseful = (clue: number): boolean => this.#unknownAround(clue).some(this.#goal.isProvable);
    const sets: number[][] = [];
    // Once a clue has been tried at some point, the later branches leave it out, so each set is found only once.
    const excluded = new Set<number>();
    const grow = (set: number[]): void => {
      if (set.length === size) {
        if (size > 1) this.#setsLeft--;
        this.graph.work += WORK.clueInSet * size;
        if (set.some(isUseful)) sets.push(set.toSorted((a, b) => a - b));
      } else if (this.#setsLeft > 0) {
        const next = [...new Set(set.flatMap(linkedTo))].filter((clue) => !excluded.has(clue));
        for (const clue of next) {
          excluded.add(clue);
          grow([...set, clue]);
        }
        for (const clue of next) excluded.delete(clue);
      }
    };
    for (const root of roots) {
      excluded.add(root);
      grow([root]);
    }
    return sets;
  }
}
