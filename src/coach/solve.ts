/** Solves a position that a user supplies: every cell's chance of a mine, the best move, and its proof. */

import type { PositionWithFlags } from '../solver/cut-edges.js';
import type { Effort } from '../solver/effort.js';
import {
  analyseEndgame,
  type EndgameAnalysis,
  type EndgameOptions,
} from '../solver/endgame/analyse-endgame.js';
import { type BestMove, bestMove } from '../solver/guessing/best-move.js';
import type { Page } from './explanation/page.js';
import { safetyPages } from './explanation/proof-pages.js';
import { type AnalysedPosition, analyseGiven } from './given-position.js';
import { simplestProof } from './proof/simplest-proof.js';
import type { Step } from './proof/step.js';

/** On a board with more cells than this, each further search of the position takes a good part of a second. */
const LARGE_BOARD = 100_000;

interface SolveOptions extends EndgameOptions {
  readonly effort: Effort;
  /** The form of the proof that is wanted: `pages` for a person, or `steps` for a program. */
  readonly proofAs: 'pages' | 'steps';
}

export interface SolvedPosition extends AnalysedPosition {
  /** Null if every safe cell is already open, or if none is proven and there is no mine total to guess by. */
  readonly move: BestMove | null;
  /** Null where no search was tried, as the layouts could not be counted or nothing is left to play. */
  readonly endgame: EndgameAnalysis | null;
  /** The proof that the move is safe, if it was asked for as pages. */
  readonly pages: readonly Page[];
  /** The proof that a cell is safe, if it was asked for as steps and one was found. */
  readonly steps: Step[] | null;
}

/** One safe move is as good as another, so the move changes to a cell that the simplest proof shows. */
function moveAmong(move: BestMove, proven: readonly number[]): BestMove {
  return proven.length === 0 || proven.includes(move.cell) ? move : { ...move, cell: proven[0] };
}

/** Returns null if the position has more than `MAX_UNDECIDED_CLUES`, and throws if it is impossible. */
export function solvePosition(
  given: PositionWithFlags,
  { effort, proofAs, ...endgameOptions }: SolveOptions,
): SolvedPosition | null {
  const analysed = analyseGiven(given);
  if (!analysed) return null;
  const { situation, analysis, moves, isCleared } = analysed;
  const { position, totalIsUnknown } = situation;
  // Where searches are slow and a cell is safe, the only search is the one for the proof that was asked for.
  const slow = !analysis.exact || (position.cells.length > LARGE_BOARD && moves.length > 0);
  const endgame = slow || isCleared || totalIsUnknown ? null : analyseEndgame(position, endgameOptions);
  const unproven = { ...analysed, endgame, pages: [], steps: null };
  if (isCleared || (totalIsUnknown && moves.length === 0)) return { ...unproven, move: null };
  if (moves.length === 0)
    return { ...unproven, move: endgame?.candidates[0] ?? bestMove(position, { effort }) };

  // Every effort picks the same safe cell, so the cheapest will do.
  let move: BestMove = endgame
    ? { ...bestMove(position, { effort: 'fast' }), winProbability: endgame.winProbability }
    : { cell: moves[0], mineProbability: 0, winProbability: null };
  const isMove = new Set(moves);
  const movesAmong = (proven: readonly number[]): number[] => proven.filter((cell) => isMove.has(cell));
  if (proofAs === 'pages' || !slow) {
    const { pages, cells } = safetyPages({ ...situation, near: move.cell }, analysis, moves, movesAmong);
    move = moveAmong(move, movesAmong(cells));
    if (proofAs === 'pages') return { ...unproven, move, pages };
  }
  const steps = simplestProof({ ...situation, near: move.cell }, analysis, moves)?.steps ?? null;
  if (steps && slow) move = moveAmong(move, movesAmong(steps[steps.length - 1].safe));
  return { ...unproven, move, steps };
}
