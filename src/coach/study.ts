/** What the analysis board shows for a position: the chances, and the best move with its proof or the best guesses. */
import { hasCode } from '../engine/errors/error.js';
import { Margin, type PositionWithFlags } from '../solver/cut-edges.js';
import {
  analyseEndgame,
  type EndgameAnalysis,
  type EndgameOptions,
} from '../solver/endgame/analyse-endgame.js';
import { type Chances, chancesFrom } from './chances.js';
import {
  clueMarks,
  letteredMark,
  linePage,
  type Page,
  type PageLine,
  remarkPage,
} from './explanation/page.js';
import { safetyPages } from './explanation/proof-pages.js';
import { type AnalysedPosition, analyseGiven } from './given-position.js';
import { guessPage } from './hint.js';

export interface Study {
  /** A position that is impossible, or too large to analyse, has no chances, and one page that says why. */
  readonly chances: Chances | null;
  readonly pages: Page[];
  /** Whether `studyThoroughly` would tell more. */
  readonly canSearchFurther?: boolean;
}

/** The letters of the best guesses of a solved endgame. */
const LETTERS = ['A', 'B', 'C'];

/** The first page names the best few guesses, and the second has the chance to win after every rated guess. */
function candidatePages({ layouts, candidates, complete }: EndgameAnalysis, cellCount: number): Page[] {
  const named = candidates.slice(0, LETTERS.length);
  const lines: PageLine[] = [
    { kind: 'nothing-safe' },
    { kind: 'best-guess', risk: named[0].mineProbability, approximate: false },
    { kind: 'best-chances', chances: named.map(({ winProbability }) => winProbability) },
  ];
  const first = { lines, marks: named.map(({ cell }, at) => letteredMark('group', [cell], LETTERS[at])) };
  if (complete && named.length === candidates.length) return [first];
  const winChances = new Float64Array(cellCount).fill(Number.NaN);
  for (const { cell, winProbability } of candidates) winChances[cell] = winProbability;
  return [first, { ...linePage({ kind: 'every-chance', layouts: layouts as number, complete }), winChances }];
}

function guessPages({ situation, analysis }: AnalysedPosition, endgame: EndgameAnalysis | null): Page[] {
  if (endgame?.candidates.length) return candidatePages(endgame, situation.position.cells.length);
  const { lines, marks } = guessPage(situation, analysis);
  return [{ lines: [...lines, { kind: 'estimate', layouts: endgame?.layouts ?? null }], marks }];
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
export function studyThoroughly(given: PositionWithFlags, onProgress: (share: number) => void): Study {
  return study(given, { thorough: true, onProgress });
}
