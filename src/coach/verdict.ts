/** The verdict on a lost game: whether the fatal move was a mistake or a forced guess, with the proof. */
import { countOpenCells } from '../engine/cell.js';
import { bestMove } from '../solver/guessing/best-move.js';
import { analyse } from '../solver/solver.js';
import { chancesFrom } from './chances.js';
import { letteredMark, linePage, type Page, remarkPage } from './explanation/page.js';
import { proofPages, safetyPages } from './explanation/proof-pages.js';
import { provablyWrong } from './hint.js';
import { COACH_EFFORT } from './limits.js';
import type { Situation } from './situation.js';

/** A move that lost the game, with the situation just before it. */
export interface FatalMove extends Situation {
  /** The mine that exploded. */
  readonly cell: number;
  /** The wrong flags that let a chord or a house rule open the mine. */
  readonly wrongFlags: readonly number[];
}

/** The first page says why the game was lost, and any others are the proof. */
export function verdict(move: FatalMove): Page[] {
  const { position, cell, wrongFlags } = move;
  const analysis = analyse(position);
  if (wrongFlags.length > 0) {
    const provable = provablyWrong(wrongFlags, analysis);
    const proof = provable.length > 0 ? safetyPages(move, analysis, provable, () => wrongFlags).pages : [];
    return [
      linePage({ kind: 'fatal-flag', cells: wrongFlags.length }, letteredMark('group', wrongFlags)),
      ...proof,
    ];
  }
  if (countOpenCells(position.cells) === 0) return [remarkPage('first-click')];
  if (position.knownMines?.includes(cell)) return [remarkPage('was-known')];
  if (analysis.mines.includes(cell))
    return [remarkPage('was-mine'), ...(proofPages(move, analysis, [cell])?.pages ?? [])];
  if (analysis.safe.length > 0) {
    const { pages, cells } = safetyPages({ ...move, near: cell }, analysis, analysis.safe);
    return [remarkPage('needless', letteredMark('safe', cells)), ...pages];
  }
  if (!analysis.exact) return [remarkPage('undecided')];

  const { risks, approximate } = chancesFrom(move, analysis);
  const forced = { kind: 'forced', risk: risks[cell], approximate } as const;
  const best = bestMove(position, { effort: COACH_EFFORT });
  if (best.cell === cell) return [linePage({ ...forced, bestRisk: null })];
  return [linePage({ ...forced, bestRisk: best.mineProbability }, letteredMark('group', [best.cell]))];
}
