/**
 * A counted position, laid out so that any cell's risk and surroundings are quick to look up. The frontier is the
 * unknown cells beside a clue, and the interior is all other unknown cells. The boundary is where the unknown
 * meets the known: the frontier, and the interior's cells beside a known mine.
 */
import type { FrontierGroup } from '../counting/clue-ordering.js';
import type { LayoutCounter } from '../counting/layout-counter.js';
import { type Knowledge, UNKNOWN } from '../deduction/knowledge.js';
import type { PaddedIndex } from '../padded-grid.js';

/** The class of the interior's cells. */
const INTERIOR = UNKNOWN;

/** The risk of each state's class. The padding counts as a mine, since it gives as little information. */
const RISK_OF_STATE = [Number.NaN, 0, 1, 0, 1];

/**
 * The number of cells in the groups that hold exactly this many mines on average. Such a tie is seldom chance: it
 * nearly always means that the groups are empty in the same layouts.
 */
function cellsHolding(mines: number, groups: readonly FrontierGroup[]): number {
  let count = 0;
  for (const { cells, risk } of groups)
    if (Math.abs(risk * cells.length - mines) < 1e-9) count += cells.length;
  return count;
}

export class FrontierMap {
  readonly counter: LayoutCounter;
  readonly knowledge: Knowledge;
  /** Each cell's distance from the board's edge, up to 2. */
  readonly edgeDistance: Uint8Array;
  readonly edgeCells: PaddedIndex[] = [];
  readonly corners: PaddedIndex[] = [];

  /** Cells of one class share a risk. Each group of the frontier is a class, and so is each state elsewhere. */
  readonly classOf: Uint16Array;
  /** This is 0 where the mine total has proven the interior's cells. */
  interiorSize = 0;
  frontier: PaddedIndex[] = [];
  /** The interior's cells beside the frontier, and those beside a known mine. */
  besideFrontier: PaddedIndex[] = [];
  besideMine: PaddedIndex[] = [];
  /** For each cell, 1 if it is on the boundary. */
  readonly onBoundary: Uint8Array;
  /** How many frontier cells each interior cell touches, and how many interior cells each frontier cell touches. */
  readonly contacts: Uint8Array;

  readonly #riskOfClass: Float64Array;
  readonly #linkedToClass: Uint8Array;

  constructor(counter: LayoutCounter) {
    const { grid } = counter.knowledge;
    const { width, height, length } = grid;
    this.counter = counter;
    this.knowledge = counter.knowledge;
    this.edgeDistance = new Uint8Array(length);
    this.classOf = new Uint16Array(length);
    this.onBoundary = new Uint8Array(length);
    this.contacts = new Uint8Array(length);
    this.#riskOfClass = new Float64Array(length);
    this.#linkedToClass = new Uint8Array(length);
    this.#riskOfClass.set(RISK_OF_STATE);
    for (let cell = 0; cell < width * height; cell++) {
      const [x, y] = [cell % width, Math.floor(cell / width)];
      const [across, down] = [Math.min(x, width - 1 - x), Math.min(y, height - 1 - y)];
      const index = grid.indexOf(cell);
      this.edgeDistance[index] = Math.min(across, down, 2);
      if (across === 0 || down === 0) this.edgeCells.push(index);
      if (across === 0 && down === 0) this.corners.push(index);
    }
  }

  riskOf(index: PaddedIndex): number {
    return this.#riskOfClass[this.classOf[index]];
  }

  /** How many other cells are likely to be proven safe if this one is safe. */
  linkedCells(index: PaddedIndex): number {
    return this.#linkedToClass[this.classOf[index]];
  }

  isInterior(index: PaddedIndex): boolean {
    return this.classOf[index] === INTERIOR;
  }

  /** Call this once the counter has found its risks and proven the certain cells. */
  update(): void {
    const { interiorSize, interiorRisk } = this.counter;
    this.interiorSize = interiorRisk > 0 && interiorRisk < 1 ? interiorSize : 0;
    this.#riskOfClass[INTERIOR] = interiorRisk;
    this.classOf.set(this.knowledge.state);
    this.onBoundary.fill(0);
    this.contacts.fill(0);
    this.#findFrontier();
    this.#findBesideFrontier();
    this.#findBesideMine();
  }

  #findFrontier(): void {
    let nextClass = RISK_OF_STATE.length;
    this.frontier = [];
    for (const { groups } of this.counter.components) {
      for (const { cells, risk } of groups) {
        if (this.knowledge.state[cells[0]] !== UNKNOWN) continue;
        for (const index of cells) {
          this.classOf[index] = nextClass;
          this.onBoundary[index] = 1;
          this.frontier.push(index);
        }
        this.#linkedToClass[nextClass] = cells.length === 1 ? cellsHolding(risk, groups) - 1 : 0;
        this.#riskOfClass[nextClass++] = risk;
      }
    }
  }

  #findBesideFrontier(): void {
    const { classOf, contacts } = this;
    const { steps } = this.knowledge.grid;
    this.besideFrontier = [];
    for (const index of this.frontier) {
      for (let at = 0; at < 8; at++) {
        const neighbour = index + steps[at];
        if (classOf[neighbour] !== INTERIOR) continue;
        if (contacts[neighbour] === 0) this.besideFrontier.push(neighbour);
        contacts[neighbour]++;
        contacts[index]++;
      }
    }
  }

  #findBesideMine(): void {
    const { classOf } = this;
    const { need } = this.knowledge;
    this.besideMine = [];
    if (this.interiorSize === 0) return;
    for (let index = 0; index < classOf.length; index++) {
      // A covered cell's need is negative if it has a known mine beside it.
      if (need[index] >= 0 || classOf[index] !== INTERIOR) continue;
      this.onBoundary[index] = 1;
      this.besideMine.push(index);
    }
  }
}
