/** For a step that no single argument tells: suppose the opposite, and follow it until a clue cannot be met. */

import type { Facts } from '../proof/local-enumeration.js';
import { Known } from '../proof/proof-graph.js';
import {
  argumentsFrom,
  firstToTell,
  isContradiction,
  type Link,
  linksOf,
  MINE_COUNT,
  type Source,
} from './argument.js';

/** The sets of clues that may be tried. */
const MAX_SETS = 3000;

/** An argument, with what was known when it was made. */
export interface Turn {
  readonly root: Link;
  readonly known: Known;
}

export function sourceOf(known: Known, clue: number): Source {
  if (clue !== MINE_COUNT) return { clue, ...known.demandOf(clue) };
  const { cells: clues, mines } = known.position;
  const cells = [];
  for (let cell = 0; cell < clues.length; cell++) {
    if (clues[cell] < 0 && !known.cells.has(cell)) cells.push(cell);
  }
  return { clue, cells, mines: mines - [...known.cells.values()].filter(Boolean).length };
}

export function factsOf({ outcome, cells }: Link): Facts {
  return { safe: outcome === 'safe' ? [...cells] : [], mines: outcome === 'mines' ? [...cells] : [] };
}

function* setsOf<Item>(items: readonly Item[], size: number): Generator<Item[]> {
  if (size === 0) yield [];
  for (let at = size - 1; size > 0 && at < items.length; at++) {
    for (const rest of setsOf(items.slice(0, at), size - 1)) yield [...rest, items[at]];
  }
}

/** The argument for one of the cells, by one or two of the sources if they suffice, and else by all. */
export function argumentFor(sources: readonly Source[], cells: readonly number[]): Link | null {
  const open = sources.filter((source) => source.cells.length > 0);
  for (const set of [...setsOf(open, 1), ...(open.length > 2 ? setsOf(open, 2) : []), open]) {
    const root = argumentsFrom(set).find((one) => cells.some((cell) => one.cells.includes(cell)));
    if (root) return firstToTell(root);
  }
  return null;
}

/** Keeps the turns that the last one rests on. */
function trimmed(turns: readonly Turn[]): Turn[] {
  const kept: Turn[] = [];
  const clues: number[] = [];
  for (const turn of turns.toReversed()) {
    const matters = (clue: number): boolean =>
      clue === MINE_COUNT || turn.known.covered(clue).some((cell) => turn.root.cells.includes(cell));
    if (kept.length > 0 && !clues.some(matters)) continue;
    kept.unshift(turn);
    clues.push(...linksOf(turn.root).map(({ source }) => source.clue));
  }
  return kept;
}

/** The turns from the supposition to a contradiction, each by as few clues as it can. Null if there are none. */
export function refute(before: Known, clues: readonly number[], supposition: Facts): Turn[] | null {
  let known = new Known(before.position, before);
  known.learn(supposition);
  let setsLeft = MAX_SETS;
  const nextRoot = (): Link | undefined => {
    const sources = clues.map((clue) => sourceOf(known, clue)).filter((one) => one.cells.length || one.mines);
    // The mine count is often only of use with all the clues at once.
    for (const size of [1, 2, 3, 4, sources.length]) {
      const roots = [];
      for (const set of size < sources.length ? setsOf(sources, size) : [sources]) {
        if (setsLeft-- <= 0) return undefined;
        roots.push(...argumentsFrom(set));
      }
      if (roots.length > 0) return firstToTell(roots.find(isContradiction) ?? roots[0]);
    }
    return undefined;
  };

  const turns: Turn[] = [];
  for (let root = nextRoot(); root; root = nextRoot()) {
    turns.push({ root, known });
    if (isContradiction(root)) return trimmed(turns);
    known = new Known(known.position, known);
    known.learn(factsOf(root));
  }
  return null;
}
