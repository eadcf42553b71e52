/** Solves a position that a user supplies: every cell's chance of a mine, the best move, and its proof. */
import type { Effort } from '../solver/effort.js';
import { type BestMove, bestMove } from '../solver/guessing/best-move.js';
import type { Analysis } from '../solver/solver.js';
import { boundedAnalysis } from './bounded-analysis.js';
import type { Page } from './explanation/page.js';
import { safetyPages } from './explanation/proof-pages.js';
import { simplestProof } from './proof/simplest-proof.js';
import type { Step } from './proof/step.js';
import type { Situation } from './situation.js';
import { isCleared } from './study.js';

/** On a board with more cells than this, each further search of the position takes a good part of a second. */
const LARGE_BOARD = 100_000;

interface SolveOptions {
  readonly effort: Effort;
  /** The form of the proof that is wanted: `pages` for a person, or `steps` for a program. */
  readonly proofAs: 'pages' | 'steps';
}

interface SolvedPosition {
  readonly analysis: Analysis;
  /** Null if every safe cell is already open. */
  readonly move: BestMove | null;
  /** The proof that the move is safe, if it was asked for as pages. */
  readonly pages: readonly Page[];
  /** The proof that a cell is safe, if it was asked for as steps and one was found. */
  readonly steps: Step[] | null;
}

/** One safe move is as good as another, so the move changes to a cell that the simplest proof shows. */
function moveAmong(move: BestMove, proven: readonly number[]): BestMove {
  return proven.includes(move.cell) ? move : { ...move, cell: proven[0] };
}

/** Returns null if the position has more than `MAX_UNDECIDED_CLUES`, and throws if it is impossible. */
export function solvePosition(
  { position, flags }: Situation,
  { effort, proofAs }: SolveOptions,
): SolvedPosition | null {
  const { analysis } = boundedAnalysis(position);
  if (!analysis) return null;
  const { safe, exact } = analysis;
  const unproven = { analysis, pages: [], steps: null };
  if (isCleared(position, analysis)) return { ...unproven, move: null };
  if (safe.length === 0) return { ...unproven, move: bestMove(position, { effort }) };

  // Where searches are slow, the only one that is made is the search for the proof that was asked for.
  const slow = !exact || position.cells.length > LARGE_BOARD;
  let move: BestMove = slow
    ? { cell: safe[0], mineProbability: 0, winProbability: null }
    : bestMove(position, { effort });
  if (proofAs === 'pages' || !slow) {
    const { pages, cells } = safetyPages({ position, flags, near: move.cell }, analysis, safe);
    move = moveAmong(move, cells);
    if (proofAs === 'pages') return { ...unproven, move, pages };
  }
  const steps = simplestProof({ position, flags, near: move.cell }, analysis, safe)?.steps ?? null;
  if (steps && slow) move = moveAmong(move, steps[steps.length - 1].safe);
  return { ...unproven, move, steps };
}
