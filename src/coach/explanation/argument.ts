/**
 * Finds how to say why some clues prove something, one clue at a time. The clues form a tree: each
 * bounds the mines in the cells that it shares with its parent, by turns from above and from below,
 * until the bounds leave the root no choice.
 */

import type { Demand } from '../proof/local-enumeration.js';
import type { Bound, Deduction } from './page.js';

/** Every way of splitting the clues into upper and lower bounds is tried, which doubles with each clue. */
const MAX_SOURCES = 13;
/** Cells that touch the same sources are a region, and each may need a letter of its own. */
const MAX_REGIONS = 21;

/** The mine count, where a clue's cell would stand. */
export const MINE_COUNT = -1;

export interface Source extends Demand {
  readonly clue: number;
}

export interface Link {
  readonly source: Source;
  readonly given: readonly Link[];
  /** Cells that are taken to be full of mines. */
  readonly room: readonly number[];
  readonly outcome: Deduction['outcome'];
  readonly cells: readonly number[];
  readonly mines: number;
}

/** The links in the order of telling, the root last. */
export function linksOf(root: Link): Link[] {
  return [...root.given.flatMap(linksOf), root];
}

/** A bound of no mines is better told as the safe cells that it is, and before the rest of its argument. */
export function firstToTell(root: Link): Link {
  const empty = linksOf(root).find((link) => link !== root && link.mines === 0);
  if (!empty) return root;
  const held = new Set(empty.given.flatMap(({ cells }) => cells));
  return { ...empty, outcome: 'safe', cells: empty.source.cells.filter((cell) => !held.has(cell)) };
}

export function isContradiction({ outcome }: Link): boolean {
  return outcome === 'too-many' || outcome === 'too-few';
}

/**
 * The ways to choose the sources that bound from below, as bit masks, such that they ask for as many
 * mines more than the others as there is room for. Only then can a tree be tight.
 */
function tightSplits(sources: readonly Source[]): number[] {
  const sourcesOf = new Map<number, number>();
  sources.forEach(({ cells }, at) => {
    for (const cell of cells) sourcesOf.set(cell, (sourcesOf.get(cell) ?? 0) | (1 << at));
  });
  const regions = new Map<number, number>();
  for (const mask of sourcesOf.values()) regions.set(mask, (regions.get(mask) ?? 0) + 1);
  if (regions.size > MAX_REGIONS) return [];
  const count = (mask: number): number => (mask === 0 ? 0 : 1 + count(mask & (mask - 1)));
  const splits = [];
  for (let below = 0; below < 1 << sources.length; below++) {
    let slack = sources.reduce((sum, { mines }, at) => sum + ((below >> at) & 1 ? -mines : mines), 0);
    for (const [mask, size] of regions)
      slack += size * Math.max(0, count(mask & below) - count(mask & ~below));
    if (slack <= 0) splits.push(below);
  }
  return splits;
}

/** Null unless every source has a part in it and the root is left with no choice. */
function treeOf(sources: readonly Source[], below: number, root: number): Link | null {
  const fromBelow = (at: number): boolean => ((below >> at) & 1) === 1;
  const children = new Map<number, number[]>([[root, []]]);
  for (const [parent, found] of children) {
    const cells = new Set(sources[parent].cells);
    for (const [at, source] of sources.entries()) {
      if (children.has(at) || fromBelow(at) === fromBelow(parent)) continue;
      if (!source.cells.some((cell) => cells.has(cell))) continue;
      found.push(at);
      children.set(at, []);
    }
  }
  if (children.size < sources.length) return null;

  const linkOf = (at: number, wanted: ReadonlySet<number> | null): Link | null => {
    const source = sources[at];
    const rest = new Set(source.cells);
    const given: Link[] = [];
    let { mines } = source;
    for (const child of children.get(at) ?? []) {
      const link = linkOf(child, rest);
      if (!link) return null;
      for (const cell of link.cells) rest.delete(cell);
      mines -= link.mines;
      given.push(link);
    }
    if (!wanted) {
      const excess = fromBelow(at) ? mines - rest.size : -mines;
      const outcomes = fromBelow(at) ? (['mines', 'too-few'] as const) : (['safe', 'too-many'] as const);
      if (excess < 0 || excess + rest.size === 0) return null;
      return { source, given, room: [], outcome: outcomes[Math.sign(excess)], cells: [...rest], mines };
    }
    const cells = [...rest].filter((cell) => wanted.has(cell));
    const room = fromBelow(at) ? [...rest].filter((cell) => !wanted.has(cell)) : [];
    const exact = cells.length === rest.size && given.every(({ outcome }) => outcome === 'exactly');
    const outcome: Bound = exact ? 'exactly' : fromBelow(at) ? 'at-least' : 'at-most';
    mines -= room.length;
    const saysSomething = cells.length > 0 && mines >= (outcome === 'at-least' ? 1 : 0);
    return saysSomething ? { source, given, room, outcome, cells, mines } : null;
  };
  return linkOf(root, null);
}

/** The roots of the arguments that use all of these sources, the plainest first. */
export function argumentsFrom(sources: readonly Source[]): Link[] {
  if (sources.length > MAX_SOURCES) return [];
  const effort = (root: Link): number =>
    linksOf(root).filter(({ outcome }) => outcome !== 'exactly').length +
    linksOf(root).filter(({ room }) => room.length > 0).length;
  return tightSplits(sources)
    .flatMap((below) => sources.flatMap((_, root) => treeOf(sources, below, root) ?? []))
    .sort((a, b) => effort(a) - effort(b));
}
