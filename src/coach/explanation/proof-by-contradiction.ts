/**
 * Proof by contradiction, for a step that no single counting argument explains. It supposes the opposite, and
 * follows the consequences one argument at a time until some clue cannot be satisfied.
 */
import { type KnownCells, MINE_COUNT } from '../proof/known-cells.js';
import {
  type Argument,
  argumentsFrom,
  combinations,
  conclusionOf,
  firstToExplain,
  type Inference,
  inferencesOf,
  isContradiction,
} from './argument.js';

/** The most sets of clues that are tried for one contradiction. */
const MAX_SETS = 3000;

/** Keeps only the last argument and those that it depends on. */
function withoutDetours(chain: readonly Argument[]): Argument[] {
  const kept: Argument[] = [];
  const laterClues: number[] = [];
  for (const argument of chain.toReversed()) {
    const { root, known } = argument;
    const usesConclusion = (clue: number): boolean =>
      clue === MINE_COUNT || known.coveredAround(clue).some((cell) => root.cells.includes(cell));
    if (kept.length > 0 && !laterClues.some(usesConclusion)) continue;
    kept.unshift(argument);
    laterClues.push(...inferencesOf(root).map(({ constraint }) => constraint.clue));
  }
  return kept;
}

/** Finds arguments, each of as few clues as it can, that lead from what is supposed to a contradiction. */
export function findContradiction(supposed: KnownCells, clues: readonly number[]): Argument[] | null {
  let known = supposed;
  let setsLeft = MAX_SETS;
  const nextRoot = (): Inference | null => {
    const constraints = clues
      .map((clue) => known.constraintOf(clue))
      .filter(({ cells, mines }) => cells.length > 0 || mines !== 0);
    // The mine count is often of use only with all the clues at once.
    for (const size of [1, 2, 3, 4, constraints.length]) {
      const roots = [];
      for (const set of size < constraints.length ? combinations(constraints, size) : [constraints]) {
        if (setsLeft-- <= 0) return null;
        roots.push(...argumentsFrom(set));
      }
      if (roots.length > 0) return firstToExplain(roots.find(isContradiction) ?? roots[0]);
    }
    return null;
  };

  const chain: Argument[] = [];
  for (let root = nextRoot(); root; root = nextRoot()) {
    chain.push({ root, known });
    if (isContradiction(root)) return withoutDetours(chain);
    known = known.with(conclusionOf(root));
  }
  return null;
}
