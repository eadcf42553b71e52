/**
 * Patterns that no clue can ever resolve: one mine in a pair of cells with only mines beyond both ends,
 * or two on a diagonal of a 2x2 block with mines at its four outer corners. That risk has to be taken
 * some time, so taking it now costs nothing, and what it shows comes sooner.
 */
import { BLANK, type Knowledge, MINED, UNKNOWN } from './knowledge.js';

/** The chance that these spots are mines and those safe. */
export type ChanceOf = (mines: number[], safe: number[]) => number;

interface Shape {
  /** Steps from the shape's first spot: where one of its two forms has mines, where not, and what walls it in. */
  readonly mines: number[];
  readonly safe: number[];
  readonly walls: number[];
  /** How many walls may be unproven in the search of the whole board. */
  readonly gaps: number;
}

/** How many walls may be unproven around a cell that is being weighed up. */
const MAX_GAPS = 3;

function shapesOf(down: number): Shape[] {
  const pair = (along: number, across: number): Shape => ({
    mines: [0],
    safe: [along],
    walls: [-along, 2 * along].flatMap((end) => [end - across, end, end + across]),
    gaps: 1,
  });
  const block = {
    mines: [0, down + 1],
    safe: [1, down],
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
        const { mines, safe, gaps } = this.#shapes[kind];
        const open = this.#gapsOf(first, kind, gaps);
        const chance = open ? this.#chanceAt(first, kind) : 0;
        if (!open || chance === 0) continue;
        const spots = [...mines, ...safe].map((step) => first + step);
        for (const spot of spots) {
          const certain = chance > risks[spot] * (1 - 1e-7);
          if (certain && (this.forced < 0 || risks[spot] < risks[this.forced])) this.forced = spot;
        }
        for (const wall of open) this.#walling.set(wall, (this.#walling.get(wall) ?? 0) + chance);
        if (chance > 0.02) for (const spot of [...spots, ...open]) this.suspects.add(spot);
      }
    }
  }

  /** How much of a spot's risk would have to be taken anyway. */
  unavoidable(spot: number): number {
    let [pairs, block] = [0, 0];
    this.#shapes.forEach(({ mines, safe }, kind) => {
      for (const step of [...mines, ...safe]) {
        const chance = this.#chanceAt(spot - step, kind);
        if (mines.length === 1) pairs += chance;
        else block = Math.max(block, chance);
      }
    });
    return pairs + block + (this.#walling.get(spot) ?? 0);
  }

  /** The walls that are not yet proven, or null if the shape cannot be here or has more than `most`. */
  #gapsOf(first: number, kind: number, most: number): number[] | null {
    const { state } = this.#knowledge;
    const { mines, safe, walls } = this.#shapes[kind];
    let count = 0;
    for (let at = 0; at < walls.length; at++) {
      const wall = state[first + walls[at]];
      if (wall === UNKNOWN ? ++count > most : wall !== MINED && wall !== BLANK) return null;
    }
    const isUnknown = (step: number): boolean => state[first + step] === UNKNOWN;
    return mines.every(isUnknown) && safe.every(isUnknown)
      ? walls.filter(isUnknown).map((step) => first + step)
      : null;
  }

  #chanceAt(first: number, kind: number): number {
    const gaps = this.#gapsOf(first, kind, MAX_GAPS);
    if (!gaps) return 0;
    const { mines, safe } = this.#shapes[kind];
    const spotOf = (step: number): number => first + step;
    const chance =
      this.#chances.get(first * 3 + kind) ??
      this.#chanceOf([...gaps, ...mines.map(spotOf)], safe.map(spotOf));
    this.#chances.set(first * 3 + kind, chance);
    return chance;
  }
}
