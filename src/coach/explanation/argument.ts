/**
 * Turns a step into a counting argument that a player can follow one clue at a time. The clues form a tree. Each one
 * bounds the mines in the cells that it shares with its parent, with upper and lower bounds alternating, until the
 * bounds leave the clue at the root no choice.
 */
import type { KnownCells } from '../proof/known-cells.js';
import { type Constraint, regionsOf } from '../proof/local-enumeration.js';
import type { ProvenCells } from '../proof/step.js';
import type { Deduction } from './page.js';

/** Every split of the clues into upper and lower bounds is tried, so the work doubles with each clue. */
const MAX_CLUES = 13;
/** Each region, a group of cells that touch the same clues, may need a letter of its own on the page. */
const MAX_REGIONS = 21;

/** A node of the tree: what one clue shows about `cells`. A `Deduction` is the same thing with letters for cells. */
export interface Inference extends Pick<Deduction, 'outcome' | 'mines'> {
  readonly constraint: Constraint;
  /** The bounds that other clues have put on some of this clue's cells. */
  readonly given: readonly Inference[];
  /** The clue's remaining cells, which a lower bound assumes to be all mines. */
  readonly room: readonly number[];
  readonly cells: readonly number[];
}

export interface Argument {
  readonly root: Inference;
  /** What was known before the argument. */
  readonly known: KnownCells;
}

/** The inferences of a tree in the order in which they are explained, with the root last. */
export function inferencesOf(root: Inference): Inference[] {
  return [...root.given.flatMap(inferencesOf), root];
}

export function isContradiction({ outcome }: Inference): boolean {
  return outcome === 'too-many' || outcome === 'too-few';
}

export function conclusionOf({ outcome, cells }: Inference): ProvenCells {
  return { safe: outcome === 'safe' ? [...cells] : [], mines: outcome === 'mines' ? [...cells] : [] };
}

/** A bound of no mines already proves cells safe. If the tree has one, it is explained first and by itself. */
export function firstToExplain(root: Inference): Inference {
  const empty = inferencesOf(root).find((inference) => inference !== root && inference.mines === 0);
  if (!empty) return root;
  const bounded = new Set(empty.given.flatMap(({ cells }) => cells));
  return { ...empty, outcome: 'safe', cells: empty.constraint.cells.filter((cell) => !bounded.has(cell)) };
}

const countBits = (mask: number): number => (mask === 0 ? 0 : 1 + countBits(mask & (mask - 1)));

/**
 * The ways to choose which constraints give lower bounds, as bit masks. A choice can force something only if the
 * mines that those constraints need, beyond what the others allow, fill all the room that there is for them.
 */
function tightSplits(constraints: readonly Constraint[]): number[] {
  const regions = regionsOf(constraints);
  if (regions.size > MAX_REGIONS) return [];
  const splits = [];
  for (let lower = 0; lower < 1 << constraints.length; lower++) {
    let slack = constraints.reduce((sum, { mines }, at) => sum + ((lower >> at) & 1 ? -mines : mines), 0);
    for (const [mask, cells] of regions)
      slack += cells.length * Math.max(0, countBits(mask & lower) - countBits(mask & ~lower));
    if (slack <= 0) splits.push(lower);
  }
  return splits;
}

/** Builds the tree for one split and one root. Returns null unless it uses every constraint and forces something. */
function treeOf(constraints: readonly Constraint[], lower: number, root: number): Inference | null {
  const isLower = (at: number): boolean => ((lower >> at) & 1) === 1;
  const childrenOf = new Map<number, number[]>([[root, []]]);
  for (const [parent, children] of childrenOf) {
    const parentCells = new Set(constraints[parent].cells);
    for (const [at, { cells }] of constraints.entries()) {
      if (childrenOf.has(at) || isLower(at) === isLower(parent)) continue;
      if (!cells.some((cell) => parentCells.has(cell))) continue;
      children.push(at);
      childrenOf.set(at, []);
    }
  }
  if (childrenOf.size < constraints.length) return null;

  /** `parentCells` are the cells that the parent still needs a bound on. The root has no parent. */
  const inferenceAt = (at: number, parentCells?: ReadonlySet<number>): Inference | null => {
    const constraint = constraints[at];
    const rest = new Set(constraint.cells);
    const given: Inference[] = [];
    let { mines } = constraint;
    for (const child of childrenOf.get(at) ?? []) {
      const bound = inferenceAt(child, rest);
      if (!bound) return null;
      for (const cell of bound.cells) rest.delete(cell);
      mines -= bound.mines;
      given.push(bound);
    }
    if (!parentCells) {
      const outcome = forcedOutcome({ cells: rest.size, mines, isLower: isLower(at) });
      return outcome && { constraint, given, room: [], outcome, cells: [...rest], mines };
    }
    const cells = [...rest].filter((cell) => parentCells.has(cell));
    const room = isLower(at) ? [...rest].filter((cell) => !parentCells.has(cell)) : [];
    const exact = cells.length === rest.size && given.every(({ outcome }) => outcome === 'exactly');
    const inequality = isLower(at) ? 'at-least' : 'at-most';
    const outcome = exact ? 'exactly' : inequality;
    mines -= room.length;
    const saysSomething = cells.length > 0 && mines >= (outcome === 'at-least' ? 1 : 0);
    return saysSomething ? { constraint, given, room, outcome, cells, mines } : null;
  };
  return inferenceAt(root);
}

/** What follows if some cells must hold at least, or at most, this many mines. */
function forcedOutcome(bound: {
  cells: number;
  mines: number;
  isLower: boolean;
}): Inference['outcome'] | null {
  const { cells, mines, isLower } = bound;
  if (isLower && mines > cells) return 'too-few';
  if (!isLower && mines < 0) return 'too-many';
  if (cells === 0 || mines !== (isLower ? cells : 0)) return null;
  return isLower ? 'mines' : 'safe';
}

/** The roots of the arguments that use all of these constraints, the easiest to follow first. */
export function argumentsFrom(constraints: readonly Constraint[]): Inference[] {
  if (constraints.length > MAX_CLUES) return [];
  const difficultyOf = (root: Inference): number =>
    inferencesOf(root).filter(({ outcome }) => outcome !== 'exactly').length +
    inferencesOf(root).filter(({ room }) => room.length > 0).length;
  return tightSplits(constraints)
    .flatMap((lower) => constraints.flatMap((_, root) => treeOf(constraints, lower, root) ?? []))
    .sort((a, b) => difficultyOf(a) - difficultyOf(b));
}

export function* combinations<Item>(items: readonly Item[], size: number): Generator<Item[]> {
  if (size === 0) yield [];
  for (let at = size - 1; size > 0 && at < items.length; at++) {
    for (const rest of combinations(items.slice(0, at), size - 1)) yield [...rest, items[at]];
  }
}

/** An argument that settles one of the cells, from one or two of the constraints if it can, and otherwise from all. */
export function directArgument(
  constraints: readonly Constraint[],
  cells: readonly number[],
): Inference | null {
  const active = constraints.filter((constraint) => constraint.cells.length > 0);
  const pairs = active.length > 2 ? combinations(active, 2) : [];
  for (const set of [...combinations(active, 1), ...pairs, active]) {
    const root = argumentsFrom(set).find((one) => cells.some((cell) => one.cells.includes(cell)));
    if (root) return firstToExplain(root);
  }
  return null;
}
