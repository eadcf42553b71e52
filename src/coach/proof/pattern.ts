/** Recognises the patterns that players know by name: runs of clues in one row or column, such as 1-2-1. */
import type { KnownCells } from './known-cells.js';

/** From the easiest to the hardest. */
export const PATTERN_NAMES = ['1-1', '1-2', '1-2-1', '1-2-2-1'] as const;
export type PatternName = (typeof PATTERN_NAMES)[number];

interface Pattern {
  readonly name: PatternName;
  readonly clues: readonly number[];
  /** Whether the pattern appears only once known mines are subtracted from the clues. */
  readonly reduced: boolean;
}

/** The longest first. `needs` is the mines that each clue lacks, and `pairAt` is the index of the step's first clue. */
const SHAPES: { name: PatternName; needs: number[]; pairAt: number }[] = [
  { name: '1-2-2-1', needs: [1, 2, 2, 1], pairAt: 0 },
  { name: '1-2-2-1', needs: [1, 2, 2, 1], pairAt: 2 },
  { name: '1-2-1', needs: [1, 2, 1], pairAt: 0 },
  { name: '1-2-1', needs: [1, 2, 1], pairAt: 1 },
  { name: '1-2', needs: [1, 2], pairAt: 0 },
  { name: '1-2', needs: [2, 1], pairAt: 0 },
  { name: '1-1', needs: [1, 1], pairAt: 0 },
];

/** The longest pattern that a step's clues are part of. There is none unless they are two, side by side. */
export function patternOf(known: KnownCells, pair: readonly number[]): Pattern | null {
  if (pair.length !== 2) return null;
  const { width, cells } = known.position;
  const [first, stride] = [Math.min(...pair), Math.abs(pair[0] - pair[1])];
  if (stride !== 1 && stride !== width) return null;
  const lineOf = (cell: number): number => (stride === width ? cell % width : Math.floor(cell / width));
  for (const { name, needs, pairAt } of SHAPES) {
    const clues = needs.map((_, at) => first + (at - pairAt) * stride);
    if (!clues.every((clue) => cells[clue] > 0 && lineOf(clue) === lineOf(first))) continue;
    const constraints = clues.map((clue) => known.constraintOf(clue));
    if (constraints.some(({ mines }, at) => mines !== needs[at])) continue;
    // The long patterns place every mine, which holds only if the unknown cells of their 2s form a straight wall.
    const walls = new Set(constraints.slice(1, -1).flatMap((inner) => inner.cells.map(lineOf)));
    if (walls.size > 1) continue;
    return { name, clues, reduced: clues.some((clue, at) => cells[clue] !== needs[at]) };
  }
  return null;
}
