/** A hint, as pages that each give away more: that there is a safe move, where to look, the proof, and the move. */
import { bestMove } from '../solver/guessing/best-move.js';
import { type Analysis, analyse } from '../solver/solver.js';
import { chancesFrom } from './chances.js';
import { letteredMark, linePage, type Page, type PageLine, remarkPage } from './explanation/page.js';
import { lookPage, safetyPages } from './explanation/proof-pages.js';
import { COACH_EFFORT } from './limits.js';
import type { Situation } from './situation.js';

/** The best guess and the page that gives it, for a position in which no cell was found to be safe. */
export function bestGuess(situation: Situation, analysis: Analysis): { cell: number; page: Page } {
  const { cell, mineProbability, winProbability } = bestMove(situation.position, { effort: COACH_EFFORT });
  const { approximate } = chancesFrom(situation, analysis);
  const lines: PageLine[] = [
    { kind: analysis.exact ? 'nothing-safe' : 'too-tangled' },
    { kind: 'best-guess', risk: mineProbability, approximate },
  ];
  if (winProbability !== null && !situation.spread)
    lines.push({ kind: 'chance-to-win', chance: winProbability });
  return { cell, page: { lines, marks: [letteredMark('group', [cell])] } };
}

export function hint(situation: Situation): Page[] {
  return hintFrom(situation, analyse(situation.position));
}

export function hintFrom(situation: Situation, analysis: Analysis): Page[] {
  return analysis.safe.length === 0
    ? [bestGuess(situation, analysis).page]
    : safeMovePages(situation, analysis);
}

/** The hint for a position with a safe cell. If a flag is provably wrong, it is about that flag. */
export function safeMovePages(situation: Situation, analysis: Analysis): Page[] {
  const wrongFlags = new Set(provablyWrong(situation.flags, analysis));
  const unflags = wrongFlags.size > 0;
  const movesAmong = (proven: readonly number[]): readonly number[] =>
    unflags ? proven.filter((cell) => wrongFlags.has(cell)) : proven;
  const goals = unflags ? [...wrongFlags] : analysis.safe;
  const { steps, pages, cells } = safetyPages(situation, analysis, goals, movesAmong);
  const moves = movesAmong(cells);
  return [
    remarkPage(unflags ? 'flag-is-wrong' : 'safe-exists'),
    ...(steps.length > 0 ? [lookPage(steps)] : []),
    ...pages,
    linePage(
      { kind: unflags ? 'unflag' : 'open', letter: 'A', cells: moves.length },
      letteredMark('safe', moves),
    ),
  ];
}

/** Those of the flags that are on a provably safe cell. */
export function provablyWrong(flags: readonly number[], analysis: Analysis): number[] {
  const safe = new Set(analysis.safe);
  return flags.filter((flag) => safe.has(flag));
}
