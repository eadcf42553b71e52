/** What the analysis board shows for a position: the chances, and the best move with its proof or the best guesses. */
import { hasCode } from '../engine/errors/error.js';
import { Margin, type PositionWithFlags } from '../solver/cut-edges.js';
import {
  analyseEndgame,
  type EndgameAnalysis,
  type EndgameOptions,
} from '../solver/endgame/analyse-endgame.js';
import type { Analysis } from '../solver/solver.js';
import { type Chances, chancesFrom } from './chances.js';
import {
  clueMarks,
  GUESS_LETTERS,
  letteredMark,
  linePage,
  type Page,
  type PageLine,
  remarkPage,
} from './explanation/page.js';
import { safetyPages } from './explanation/proof-pages.js';
import { type AnalysedPosition, analyseGiven } from './given-position.js';
import { bestGuess } from './hint.js';

export interface Study {
  /** A position that is impossible, or too large to analyse, has no chances, and one page that says why. */
  readonly chances: Chances | null;
  readonly pages: Page[];
  /** Whether `studyExactly` would tell more. */
  readonly canSearchFurther?: boolean;
}

/** The board shows whole percentages, so a smaller difference in risk than this would hardly be seen. */
const VISIBLE_RISK = 0.005;

/** A line that says why the best guess is not the safest cell, or none if it is. */
function whyRiskier(cell: number, { mineProbability }: Analysis): PageLine[] {
  const isSafer = (risk: number): boolean => risk > 0 && risk < mineProbability[cell] - VISIBLE_RISK;
  return mineProbability.some(isSafer) ? [{ kind: 'not-the-safest' }] : [];
}

/** The first page names the best few guesses, and the second has the chance to win after every rated guess. */
function candidatePages({ layouts, candidates, complete }: EndgameAnalysis, analysis: Analysis): Page[] {
  const named = candidates.slice(0, GUESS_LETTERS.length);
  const lines: PageLine[] = [
    { kind: 'nothing-safe' },
    { kind: 'best-guess', risk: named[0].mineProbability, approximate: false },
    ...whyRiskier(named[0].cell, analysis),
    { kind: 'best-chances', chances: named.map(({ winProbability }) => winProbability) },
  ];
  const first = {
    lines,
    marks: named.map(({ cell }, at) => letteredMark('group', [cell], GUESS_LETTERS[at])),
  };
  if (complete && named.length === candidates.length) return [first];
  const winChances = new Float64Array(analysis.mineProbability.length).fill(Number.NaN);
  for (const { cell, winProbability } of candidates) winChances[cell] = winProbability;
  return [first, { ...linePage({ kind: 'every-chance', layouts: layouts as number, complete }), winChances }];
}

function guessPages({ situation, analysis }: AnalysedPosition, endgame: EndgameAnalysis | null): Page[] {
  if (endgame?.candidates.length) return candidatePages(endgame, analysis);
  const { cell, page } = bestGuess(situation, analysis);
  const estimate: PageLine = { kind: 'estimate', layouts: endgame?.layouts ?? null };
  return [{ ...page, lines: [...page.lines, ...whyRiskier(cell, analysis), estimate] }];
}

function safeMovePages({ situation, analysis, moves }: AnalysedPosition): Page[] {
  const isMove = (cell: number): boolean => moves.includes(cell);
  const { pages, cells } = safetyPages(situation, analysis, moves, (proven) => proven.filter(isMove));
  const toOpen = cells.filter(isMove);
  return [
    linePage({ kind: 'open', letter: 'A', cells: toOpen.length }, letteredMark('safe', toOpen)),
    ...pages,
  ];
}

function adviceOn(analysed: AnalysedPosition, options: EndgameOptions): Omit<Study, 'chances'> {
  const { situation, analysis, moves, isCleared } = analysed;
  if (isCleared) return { pages: [remarkPage('cleared')] };
  if (moves.length > 0) return { pages: safeMovePages(analysed) };
  if (situation.totalIsUnknown)
    return { pages: [remarkPage(analysis.exact ? 'nothing-safe-by-clues' : 'too-tangled')] };
  const endgame = analysis.exact ? analyseEndgame(situation.position, options) : null;
  return { pages: guessPages(analysed, endgame), canSearchFurther: endgame?.complete === false };
}

/** The cells are numbered with the margin of any cut edges. */
export function study(given: PositionWithFlags, options: EndgameOptions = {}): Study {
  let analysed: AnalysedPosition | null;
  try {
    analysed = analyseGiven(given);
  } catch (error) {
    if (!hasCode(error, 'impossible-position')) throw error;
    const margin = new Margin(given.position, given.position.cut ?? []);
    const kind = error.clues.length > 0 ? 'impossible-clues' : 'impossible-count';
    return {
      chances: null,
      pages: [remarkPage(kind, ...clueMarks(error.clues.map((cell) => margin.outer(cell))))],
    };
  }
  if (!analysed) return { chances: null, pages: [remarkPage('too-tangled')] };
  return { chances: chancesFrom(analysed.situation, analysed.analysis), ...adviceOn(analysed, options) };
}

/**
 * Studies a position with no budget on its endgame search. This is a function of its own because a callback cannot
 * reach a worker inside an object of options.
 */
export function studyExactly(given: PositionWithFlags, onProgress: (share: number) => void): Study {
  return study(given, { exact: true, onProgress });
}
