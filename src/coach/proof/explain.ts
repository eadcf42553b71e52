import { checkCell } from '../../engine/board.js';
import type { Position } from '../../engine/cell.js';
import { checkOptions, describeValue, invalidOption } from '../../engine/error.js';
import { type Analysis, analyse } from '../../solver/solver.js';
import { nearestFirst, squaredDistance } from '../distance.js';
import { type Claim, wideStep } from './large-step.js';
import type { Facts } from './local-enumeration.js';
import { type Finding, Known, type Step } from './proof-graph.js';
import { MOST_TOGETHER, Search } from './step-search.js';

export type Explanation =
  /** The last step names a safe cell. */
  | { kind: 'proof'; steps: Step[] }
  /** It is proven that no cell is certainly safe. */
  | { kind: 'none' }
  /** The budget ran out. */
  | { kind: 'undecided' };

/** They only choose among proofs, and are never trusted. */
export interface ExplainOptions {
  flags?: readonly number[];
  /** The cell of the player's last move. */
  near?: number;
}

/** Of the sets that prove a claim, so many of the nearest are worked out in full. */
const MAX_COMPARED = 200;

/** A long pattern within so many cells of the simplest proof is told in its place. */
const PATTERN_REACH = 4;

/** Works out each key once. */
function sortedBy<Item>(items: readonly Item[], keyOf: (item: Item) => number): Item[] {
  const keyed = items.map((item) => ({ item, key: keyOf(item) }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

/** Steps that were found side by side can spare each other clues, once they stand in a row. */
function stepsOf(position: Position, { basis }: Finding): Step[] {
  const known = new Known(position);
  const steps = [];
  for (const { step } of [...basis].sort((a, b) => a.order - b.order)) {
    const news = known.news(step);
    const narrow = !step.usesMineCount && step.clues.length > 1 && step.clues.length <= MOST_TOGETHER;
    const clues = narrow ? known.needed(step.clues, news) : step.clues;
    if (news.safe.length + news.mines.length > 0) steps.push({ ...step, clues, ...news });
    known.learn(news);
  }
  return steps;
}

/**
 * A simple proof of one of the claims, which the analysis has proven: few clues together, then few
 * steps to tell, then near the last move. Null if the budget ran out.
 */
export function prove(
  position: Position,
  { mineProbability }: Analysis,
  claims: readonly Claim[],
  { flags = [], near, showsPatterns = false }: ExplainOptions & { showsPatterns?: boolean } = {},
): Step[] | null {
  const distance = ({ safe, mines }: Facts, from = near): number =>
    from === undefined
      ? 0
      : Math.min(...[...safe, ...mines].map((cell) => squaredDistance(position, cell, from)));
  const flagged = new Set(flags);
  /** A step that only proves what the player has flagged need not be told. */
  const toTell = ({ basis }: Finding): number =>
    [...basis].filter(({ step }) => step.safe.length > 0 || !step.mines.every((cell) => flagged.has(cell)))
      .length;

  const cells = nearestFirst(
    position,
    claims.map(({ cell }) => cell),
    near,
  );
  const provable = (cell: number): boolean => mineProbability[cell] === 0 || mineProbability[cell] === 1;
  const search = new Search(position, { wanted: new Set(cells), provable, centre: cells[0], showsPatterns });
  const found = sortedBy(search.run(), distance)
    .slice(0, MAX_COMPARED)
    .map(({ clues, ...facts }) => search.findingOf(clues, facts));
  const [fewest, ...others] = sortedBy(found, toTell);
  if (!fewest) {
    const ordered = cells.map((cell) => ({ cell, mine: mineProbability[cell] === 1 }));
    const wide = wideStep(search.notebook, ordered, search.frontier);
    return wide && stepsOf(position, wide);
  }
  const named = [fewest, ...others].find(
    ({ step, basis }) =>
      distance(step, fewest.step.clues[0]) <= PATTERN_REACH ** 2 && [...basis].some((one) => one.longPattern),
  );
  return stepsOf(position, named ?? fewest);
}

export function safeClaims(cells: readonly number[]): Claim[] {
  return cells.map((cell) => ({ cell, mine: false }));
}

function checkExplainOptions(position: Position, options: ExplainOptions): ExplainOptions {
  const { flags = [], near } = checkOptions(options);
  if (typeof flags !== 'object' || typeof flags?.[Symbol.iterator] !== 'function')
    invalidOption(`The flags must be a list of cells, not ${describeValue(flags)}.`);
  const cells = [...flags];
  for (const cell of near === undefined ? cells : [...cells, near]) checkCell(position, cell);
  return { flags: cells, near };
}

/** A simple proof that some cell is safe. */
export function explain(position: Position, options?: ExplainOptions): Explanation {
  const analysis = analyse(position);
  const { flags, near } = checkExplainOptions(position, options ?? {});
  if (analysis.safe.length === 0) return { kind: analysis.exact ? 'none' : 'undecided' };
  const steps = prove(position, analysis, safeClaims(analysis.safe), { flags, near });
  return steps ? { kind: 'proof', steps } : { kind: 'undecided' };
}
