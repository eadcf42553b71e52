/**
 * Finds 50/50s, the patterns that no clue can ever resolve: one mine in a pair of cells with only mines beyond both
 * ends, or two mines on a diagonal of a 2x2 block with mines at its four outer corners. That risk has to be taken
 * at some point, so taking it now costs nothing and reveals the cell's number sooner.
 */
import { BLANK, type Knowledge, MINED, UNKNOWN } from '../deduction/knowledge.js';
import type { PaddedIndex } from '../padded-grid.js';

/** Returns the chance that all of `mines` are mines and all of `safe` are safe. */
type JointChance = (mines: PaddedIndex[], safe: PaddedIndex[]) => number;

/** A shape's cells and walls are steps from its first cell. */
interface Shape {
  /** In one of the shape's two layouts, the first half of these are the mines. */
  readonly cells: number[];
  /** The cells that could tell the two layouts apart, and so must be mines or off the board. */
  readonly walls: number[];
  /** How many of the walls may be unknown in the scan of the whole board. */
  readonly maxGaps: number;
  /** The chances that have been counted so far, by the shape's first cell. */
  readonly chances: Map<PaddedIndex, number>;
}

/** How many of the walls may be unknown around a cell that is being considered as a guess. */
const MAX_GAPS_AT_GUESS = 3;
/** A pattern that is likelier than this makes its cells and walls worth considering as guesses. */
const SUSPECT_CHANCE = 0.02;

function shapesOf(down: number): Shape[] {
  const pair = (along: number, across: number): Shape => ({
    cells: [0, along],
    walls: [-along - across, -along, -along + across, 2 * along - across, 2 * along, 2 * along + across],
    maxGaps: 1,
    chances: new Map(),
  });
  const block = {
    cells: [0, down + 1, 1, down],
    walls: [-down - 1, -down + 2, 2 * down - 1, 2 * down + 2],
    maxGaps: 2,
    chances: new Map(),
  };
  return [pair(1, down), pair(down, 1), block];
}

export class FiftyFifties {
  /** A cell that is a mine only in layouts where it is part of a 50/50, so that guessing it now is never wrong. */
  forcedGuess: PaddedIndex | null = null;
  /** The cells and unknown walls of the likelier patterns. */
  readonly suspects = new Set<PaddedIndex>();

  readonly #knowledge: Knowledge;
  readonly #jointChance: JointChance;
  readonly #shapes: Shape[];
  /** For an unknown wall, the chance of the patterns that a mine on it would close. */
  readonly #chanceAsWall = new Map<PaddedIndex, number>();

  constructor(knowledge: Knowledge, jointChance: JointChance) {
    this.#knowledge = knowledge;
    this.#jointChance = jointChance;
    this.#shapes = shapesOf(knowledge.grid.stride);
  }

  /** Looks for patterns that start on any of these cells. */
  scan(unknown: readonly PaddedIndex[], risks: Float64Array): void {
    for (const first of unknown) {
      for (const shape of this.#shapes) {
        if (this.#fits(shape, first, shape.maxGaps)) this.#record(shape, first, risks);
      }
    }
  }

  /** How much of a cell's risk would have to be taken anyway. */
  unavoidableRisk(index: PaddedIndex): number {
    let inPairs = 0;
    let inBlock = 0;
    for (const shape of this.#shapes) {
      for (const step of shape.cells) {
        if (!this.#fits(shape, index - step, MAX_GAPS_AT_GUESS)) continue;
        const chance = this.#chanceOf(shape, index - step);
        if (shape.cells.length === 2) inPairs += chance;
        else inBlock = Math.max(inBlock, chance);
      }
    }
    return inPairs + inBlock + (this.#chanceAsWall.get(index) ?? 0);
  }

  #fits({ cells, walls }: Shape, first: PaddedIndex, maxGaps: number): boolean {
    const { state } = this.#knowledge;
    for (let at = 0, gaps = 0; at < walls.length; at++) {
      const wall = state[first + walls[at]];
      if (wall === MINED || wall === BLANK) continue;
      if (wall !== UNKNOWN || ++gaps > maxGaps) return false;
    }
    return cells.every((step) => state[first + step] === UNKNOWN);
  }

  #gapsOf({ walls }: Shape, first: PaddedIndex): PaddedIndex[] {
    return walls.map((step) => first + step).filter((wall) => this.#knowledge.state[wall] === UNKNOWN);
  }

  #record(shape: Shape, first: PaddedIndex, risks: Float64Array): void {
    const chance = this.#chanceOf(shape, first);
    if (chance === 0) return;
    const cells = shape.cells.map((step) => first + step);
    const gaps = this.#gapsOf(shape, first);
    for (const index of cells) {
      const isForced = chance > risks[index] * (1 - 1e-7);
      if (isForced && (this.forcedGuess === null || risks[index] < risks[this.forcedGuess]))
        this.forcedGuess = index;
    }
    for (const wall of gaps) this.#chanceAsWall.set(wall, (this.#chanceAsWall.get(wall) ?? 0) + chance);
    if (chance > SUSPECT_CHANCE) for (const index of [...cells, ...gaps]) this.suspects.add(index);
  }

  /** The chance of one of the shape's two layouts, with a mine on every wall. */
  #chanceOf(shape: Shape, first: PaddedIndex): number {
    let chance = shape.chances.get(first);
    if (chance === undefined) {
      const cells = shape.cells.map((step) => first + step);
      const half = cells.length / 2;
      chance = this.#jointChance([...this.#gapsOf(shape, first), ...cells.slice(0, half)], cells.slice(half));
      shape.chances.set(first, chance);
    }
    return chance;
  }
}
