/** What the analysis board shows for a position: the chances, and the best move with its proof. */
import { countOpenCells, type Position } from '../engine/cell.js';
import { hasCode } from '../engine/errors/error.js';
import type { Analysis } from '../solver/solver.js';
import { boundedAnalysis } from './bounded-analysis.js';
import { type Chances, chancesFrom } from './chances.js';
import { clueMarks, letteredMark, linePage, type Page, remarkPage } from './explanation/page.js';
import { safetyPages } from './explanation/proof-pages.js';
import { guessPage } from './hint.js';
import type { Situation } from './situation.js';

/** Whether every covered cell is a mine, so that there is no move left. */
export function isCleared({ cells }: Position, { mines }: Analysis): boolean {
  return mines.length + countOpenCells(cells) === cells.length;
}

function bestMovePages(situation: Situation, analysis: Analysis): Page[] {
  if (isCleared(situation.position, analysis)) return [remarkPage('cleared')];
  if (analysis.safe.length === 0) return [guessPage(situation, analysis)];
  const { pages, cells } = safetyPages(situation, analysis, analysis.safe);
  return [
    linePage({ kind: 'open', letter: 'A', cells: cells.length }, letteredMark('safe', cells)),
    ...pages,
  ];
}

/** A position that is impossible, or too large to analyse, has no chances, and one page that says why. */
export function study(situation: Situation): { chances: Chances | null; pages: Page[] } {
  let analysis: Analysis | null;
  try {
    ({ analysis } = boundedAnalysis(situation.position));
  } catch (error) {
    if (!hasCode(error, 'impossible-position')) throw error;
    const kind = error.clues.length > 0 ? 'impossible-clues' : 'impossible-count';
    return { chances: null, pages: [remarkPage(kind, ...clueMarks(error.clues))] };
  }
  if (!analysis) return { chances: null, pages: [remarkPage('too-tangled')] };
  return { chances: chancesFrom(situation, analysis), pages: bestMovePages(situation, analysis) };
}
