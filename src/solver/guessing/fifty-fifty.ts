/**
 * Patterns that no clue can ever resolve: one mine in a pair of cells with only mines beyond both ends,
 * or two on a diagonal of a 2x2 block with mines at its four outer corners. That risk has to be taken
 * some time, so taking it now costs nothing, and what it shows comes sooner.
 */
import { BLANK, type Knowledge, MINED, UNKNOWN } from '../deduction/knowledge.js';

/** The chance that these spots are mines and those safe. */
export type ChanceOf = (mines: number[], safe: number[]) => number;

interface Shape {
  /** Steps from the shape's first spot: its cells, whose first half are the mines in one of its two forms, and its walls. */
  readonly cells: number[];
  readonly walls: number[];
  /** How many walls may be unproven in the search of the whole board. */
  readonly gaps: number;
}

/** How many walls may be unproven around a cell that is being weighed up. */
const MAX_GAPS = 3;

function shapesOf(down: number): Shape[] {
  const pair = (along: number, across: number): Shape => ({
    cells: [0, along],
    walls: [-along - across, -along, -along + across, 2 * along - across, 2 * along, 2 * along + across],
    gaps: 1,
  });
  const block = {
    cells: [0, down + 1, 1, down],
    walls: [-down - 1, -down + 2, 2 * down - 1, 2 * down + 2],
    gaps: 2,
  };
  return [pair(1, down), pair(down, 1), block];
}

export class CoinFlips {
  /** A spot that is either safe or in such a pattern, in every layout; or -1. */
  forced = -1;
  /** Spots in patterns that are likely enough to make them worth a look. */
  readonly suspects = new Set<number>();

  readonly #knowledge: Knowledge;
  readonly #chanceOf: ChanceOf;
  readonly #shapes: Shape[];
  readonly #chances = new Map<number, number>();
  /** The chance of the patterns that a mine on a spot would wall in. */
  readonly #walling = new Map<number, number>();

  constructor(knowledge: Knowledge, unknown: readonly number[], risks: Float64Array, chanceOf: ChanceOf) {
    this.#knowledge = knowledge;
    this.#chanceOf = chanceOf;
    this.#shapes = shapesOf(knowledge.stride);
    const { state, stride } = knowledge;
    for (const first of unknown) {
      // Most spots lie in the open sea, where every shape has too many gaps. `UNKNOWN` is zero.
      const before = state[first - stride - 1] | state[first - stride] | state[first - 1];
      if ((before | state[first - stride + 2] | state[first + 2 * stride - 1]) === UNKNOWN) continue;
      for (let kind = 0; kind < this.#shapes.length; kind++) {
        if (this.#fits(first, kind, this.#shapes[kind].gaps)) this.#note(first, kind, risks);
      }
    }
  }

  /** How much of a spot's risk would have to be taken anyway. */
  unavoidable(spot: number): number {
    let [pairs, block] = [0, 0];
    for (let kind = 0; kind < this.#shapes.length; kind++) {
      const { cells } = this.#shapes[kind];
      for (let at = 0; at < cells.length; at++) {
        if (!this.#fits(spot - cells[at], kind, MAX_GAPS)) continue;
        const chance = this.#chanceAt(spot - cells[at], kind);
        if (cells.length === 2) pairs += chance;
        else block = Math.max(block, chance);
      }
    }
    return pairs + block + (this.#walling.get(spot) ?? 0);
  }

  /** Whether the shape can be here, with at most so many of its walls unproven. This is the hot loop. */
  #fits(first: number, kind: number, most: number): boolean {
    const { state } = this.#knowledge;
    const { cells, walls } = this.#shapes[kind];
    for (let at = 0, gaps = 0; at < walls.length; at++) {
      const wall = state[first + walls[at]];
      if (wall === UNKNOWN ? ++gaps > most : wall !== MINED && wall !== BLANK) return false;
    }
    for (let at = 0; at < cells.length; at++) {
      if (state[first + cells[at]] !== UNKNOWN) return false;
    }
    return true;
  }

  #gapsOf(first: number, kind: number): number[] {
    const walls = this.#shapes[kind].walls.map((step) => first + step);
    return walls.filter((spot) => this.#knowledge.state[spot] === UNKNOWN);
  }

  #note(first: number, kind: number, risks: Float64Array): void {
    const chance = this.#chanceAt(first, kind);
    if (chance === 0) return;
    const spots = this.#shapes[kind].cells.map((step) => first + step);
    const gaps = this.#gapsOf(first, kind);
    for (const spot of spots) {
      const certain = chance > risks[spot] * (1 - 1e-7);
      if (certain && (this.forced < 0 || risks[spot] < risks[this.forced])) this.forced = spot;
    }
    for (const wall of gaps) this.#walling.set(wall, (this.#walling.get(wall) ?? 0) + chance);
    if (chance > 0.02) for (const spot of [...spots, ...gaps]) this.suspects.add(spot);
  }

  #chanceAt(first: number, kind: number): number {
    let chance = this.#chances.get(first * 3 + kind);
    if (chance === undefined) {
      const safe = this.#shapes[kind].cells.map((step) => first + step);
      const mines = safe.splice(0, safe.length / 2);
      chance = this.#chanceOf(this.#gapsOf(first, kind).concat(mines), safe);
      this.#chances.set(first * 3 + kind, chance);
    }
    return chance;
  }
}
