import { checkCell, type Size } from '../engine/board.js';
import type { Position } from '../engine/cell.js';
import { type Analysis, analyse } from '../solver/solver.js';
import { type Finding, Known, type Step } from './notebook.js';
import { MOST_TOGETHER, Search } from './search.js';
import { type Claim, wideStep } from './wide-step.js';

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

export function distanceOn({ width }: Size): (a: number, b: number) => number {
  return (a, b) => Math.hypot((a % width) - (b % width), Math.floor(a / width) - Math.floor(b / width));
}

/** Steps that were found side by side can spare each other clues, once they stand in a row. */
function stepsOf(position: Position, { basis }: Finding): Step[] {
  const known = new Known(position);
  const steps = [];
  for (const { step } of [...basis].sort((a, b) => a.order - b.order)) {
    const news = known.news(step);
    const narrow = !step.usesMineCount && step.clues.length <= MOST_TOGETHER;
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
  { safe, mines }: Analysis,
  claims: readonly Claim[],
  { flags = [], near }: ExplainOptions = {},
): Step[] | null {
  const apart = distanceOn(position);
  const distance = (cells: readonly number[]): number =>
    near === undefined ? 0 : Math.min(...cells.map((cell) => apart(cell, near)));
  const flagged = new Set(flags);
  /** A step that only proves what the player has flagged need not be told. */
  const toTell = ({ basis }: Finding): number =>
    [...basis].filter(({ step }) => step.safe.length > 0 || !step.mines.every((cell) => flagged.has(cell)))
      .length;

  const wanted = new Set(claims.map(({ cell }) => cell));
  const search = new Search(position, [...safe, ...mines]);
  const [fewest] = search
    .run((cell) => wanted.has(cell))
    .sort((a, b) => distance(a.safe) - distance(b.safe))
    .slice(0, MAX_COMPARED)
    .map(({ clues, ...facts }) => search.notebook.findingOf(clues, facts))
    .sort((a, b) => toTell(a) - toTell(b));
  const nearestFirst = (): Claim[] => claims.toSorted((a, b) => distance([a.cell]) - distance([b.cell]));
  const best = fewest ?? wideStep(search.notebook, nearestFirst(), [...search.demands.keys()], apart);
  return best && stepsOf(position, best);
}

export function safeClaims(cells: readonly number[]): Claim[] {
  return cells.map((cell) => ({ cell, mine: false }));
}

/** A simple proof that some cell is safe. */
export function explain(position: Position, options?: ExplainOptions): Explanation {
  const analysis = analyse(position);
  const { flags = [], near } = options ?? {};
  for (const cell of near === undefined ? flags : [...flags, near]) checkCell(position, cell);
  if (analysis.safe.length === 0) return { kind: analysis.exact ? 'none' : 'undecided' };
  const steps = prove(position, analysis, safeClaims(analysis.safe), { flags, near });
  return steps ? { kind: 'proof', steps } : { kind: 'undecided' };
}
