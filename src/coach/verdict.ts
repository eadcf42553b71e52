/** The verdict on a lost game: whether the fatal move was a mistake or a forced guess, with the proof. */
import { countOpenCells } from '../engine/cell.js';
import { analyseEndgame } from '../solver/endgame/analyse-endgame.js';
import { bestMove } from '../solver/guessing/best-move.js';
import { type Analysis, analyse } from '../solver/solver.js';
import { chancesFrom } from './chances.js';
import { letteredMark, linePage, type Page, type PageLine, remarkPage } from './explanation/page.js';
import { type ProofPages, proofPages, safetyPages } from './explanation/proof-pages.js';
import { provablyWrong } from './hint.js';
import { COACH_EFFORT } from './limits.js';
import type { Situation } from './situation.js';

/** A move that lost the game, with the situation just before it. */
export interface FatalMove extends Situation {
  /** The mine that exploded. */
  readonly cell: number;
  /** The wrong flags that let a chord or a house rule open the mine. */
  readonly wrongFlags: readonly number[];
  /** In place of `wrongFlags` while the mines are kept hidden: all the flags that the move trusted, right or wrong. */
  readonly trustedFlags?: readonly number[];
}

/** The trusted flags that the player can prove wrong, now that they have seen the mine that exploded. */
function flagsProvenWrong({ position, cell, trustedFlags = [] }: FatalMove): number[] {
  if (trustedFlags.length === 0) return [];
  const knownMines = [...new Set([...(position.knownMines ?? []), cell])];
  return provablyWrong(trustedFlags, analyse({ ...position, knownMines }));
}

function withProof(first: Page, proof: ProofPages | null): Page[] {
  return proof ? [{ ...first, technique: proof.technique }, ...proof.pages] : [first];
}

/** Compares a guess that had to be made with the best one. In a solved endgame, any that wins as often is as good. */
function forcedGuessPage(move: FatalMove, analysis: Analysis): Page {
  const { position, cell } = move;
  const { risks, approximate } = chancesFrom(move, analysis);
  const forced = { kind: 'forced', risk: risks[cell], approximate } as const;
  const { candidates } = analyseEndgame(position, { only: [cell] });
  const best = candidates[0] ?? bestMove(position, { effort: COACH_EFFORT });
  const yours = candidates.find((candidate) => candidate.cell === cell)?.winProbability;
  if (best.cell === cell || yours === best.winProbability) return linePage({ ...forced, bestRisk: null });
  const lines: PageLine[] = [{ ...forced, bestRisk: best.mineProbability }];
  if (yours !== undefined && !approximate)
    lines.push({ kind: 'compare-chances', yours, best: best.winProbability });
  return { lines, marks: [letteredMark('group', [best.cell])] };
}

/** The first page says why the game was lost, and any others are the proof. */
export function verdict(move: FatalMove): Page[] {
  const { position, cell, trustedFlags = [] } = move;
  const wrongFlags = [...move.wrongFlags, ...flagsProvenWrong(move)];
  if (wrongFlags.length === 0 && trustedFlags.length > 0)
    return [remarkPage('some-flag-wrong', letteredMark('group', trustedFlags))];
  const analysis = analyse(position);
  if (wrongFlags.length > 0) {
    const provable = provablyWrong(wrongFlags, analysis);
    const proof = provable.length > 0 ? safetyPages(move, analysis, provable, () => wrongFlags) : null;
    return withProof(
      linePage({ kind: 'fatal-flag', cells: wrongFlags.length }, letteredMark('group', wrongFlags)),
      proof,
    );
  }
  if (countOpenCells(position.cells) === 0) return [remarkPage('first-click')];
  if (position.knownMines?.includes(cell)) return [remarkPage('was-known')];
  if (analysis.mines.includes(cell))
    return withProof(remarkPage('was-mine'), proofPages(move, analysis, [cell]));
  if (analysis.safe.length > 0) {
    const proof = safetyPages({ ...move, near: cell }, analysis, analysis.safe);
    return withProof(remarkPage('needless', letteredMark('safe', proof.cells)), proof);
  }
  if (!analysis.exact) return [remarkPage('undecided')];

  return [forcedGuessPage(move, analysis)];
}
