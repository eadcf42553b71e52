/** The patterns that players know by name: clues in a row, along a wall of unknown cells. */

import type { PatternName } from '../explanation/page.js';
import type { Known } from './proof-graph.js';

export interface Pattern {
  readonly name: PatternName;
  readonly clues: readonly number[];
  /** Whether it shows only once known mines are taken off the clues. */
  readonly reduced: boolean;
}

/** The longest first, each with how far before the pair's first clue it starts. */
const PATTERNS: [PatternName, needs: number[], before: number][] = [
  ['1-2-2-1', [1, 2, 2, 1], 0],
  ['1-2-2-1', [1, 2, 2, 1], 2],
  ['1-2-1', [1, 2, 1], 0],
  ['1-2-1', [1, 2, 1], 1],
  ['1-2', [1, 2], 0],
  ['1-2', [2, 1], 0],
  ['1-1', [1, 1], 0],
];

/** The pattern that a step's clues are part of, if they are two side by side. */
export function patternOf(known: Known, pair: readonly number[]): Pattern | null {
  if (pair.length !== 2) return null;
  const { width, cells } = known.position;
  const [first, step] = [Math.min(...pair), Math.abs(pair[0] - pair[1])];
  if (step !== 1 && step !== width) return null;
  const lineOf = (cell: number): number => (step === width ? cell % width : Math.floor(cell / width));
  for (const [name, needs, before] of PATTERNS) {
    const clues = needs.map((_, at) => first + (at - before) * step);
    if (!clues.every((clue) => cells[clue] > 0 && lineOf(clue) === lineOf(first))) continue;
    const demands = clues.map((clue) => known.demandOf(clue));
    if (demands.some(({ mines }, at) => mines !== needs[at])) continue;
    // The long patterns say where every mine is, and that holds only where their 2s face a straight wall.
    const walls = new Set(demands.slice(1, -1).flatMap((demand) => demand.cells.map(lineOf)));
    if (walls.size > 1) continue;
    return { name, clues, reduced: clues.some((clue, at) => cells[clue] !== needs[at]) };
  }
  return null;
}
