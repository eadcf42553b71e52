/** The library's `explain`: checks the caller's options, and gives the simplest proof that some cell is safe. */
import { checkCell } from '../../engine/board.js';
import type { Position } from '../../engine/cell.js';
import { checkOptions, describeValue, invalidArgument } from '../../engine/errors/error.js';
import { analyse } from '../../solver/solver.js';
import type { Situation } from '../situation.js';
import { simplestProof } from './simplest-proof.js';
import type { Step } from './step.js';

export type Explanation =
  /** The last step names a safe cell. */
  | { kind: 'proof'; steps: Step[] }
  /** It is proven that no cell is certainly safe. */
  | { kind: 'none' }
  /** The budget ran out. */
  | { kind: 'undecided' };

/** These options only choose among proofs. No proof relies on a flag being right. */
export interface ExplainOptions {
  flags?: readonly number[];
  /** The cell of the player's last move. */
  near?: number;
}

/** Checks and copies a caller's options, for a position that has been checked. */
export function checkedSituation(position: Position, options: ExplainOptions): Situation {
  const { flags: given = [], near } = checkOptions(options);
  if (typeof given !== 'object' || typeof given?.[Symbol.iterator] !== 'function')
    invalidArgument(`The flags must be a list of cells, not ${describeValue(given)}.`);
  const flags = [...given];
  for (const cell of near === undefined ? flags : [...flags, near]) checkCell(position, cell);
  return { position, flags, near };
}

/** A simple proof that some cell is safe. */
export function explain(position: Position, options?: ExplainOptions): Explanation {
  const analysis = analyse(position);
  const situation = checkedSituation(position, options ?? {});
  if (analysis.safe.length === 0) return { kind: analysis.exact ? 'none' : 'undecided' };
  const proof = simplestProof(situation, analysis, analysis.safe);
  return proof ? { kind: 'proof', steps: proof.steps } : { kind: 'undecided' };
}
