/** Hints, the study of any position, and the bot's next moves. */
import { countOpenCells, type Position } from '../engine/cell.js';
import { hasCode } from '../engine/error.js';
import type { Effort } from '../solver/effort.js';
import { type BestMove, bestMove } from '../solver/guessing/best-move.js';
import { type Analysis, analyse } from '../solver/solver.js';
import { boundedAnalysis } from './bounded-analysis.js';
import { nearestFirst } from './distance.js';
import { clueMarks, letteredMark, type Page, type PageLine, remarkPage } from './explanation/page.js';
import { lessonOn } from './explanation/proof-pages.js';
import { safeClaims } from './proof/explain.js';

/** The strongest whose budget answers in about half a second. */
export const COACH_EFFORT: Effort = 'max';

/** The bot plans no further than this, as every move needs looking at. */
const MAX_PLANNED = 200;

/** All that the coach is told of a game. */
export interface Situation {
  readonly position: Position;
  readonly flags: readonly number[];
  /** The cell of the last move. */
  readonly near?: number;
  /** The solver takes every layout to be as likely as any other, which the Spread rule breaks. */
  readonly spread?: boolean;
}

export function nearest({ position, near }: Situation, cells: readonly number[]): number[] {
  return nearestFirst(position, cells, near);
}

/** The pages that prove one of the cells safe, and the cells that they prove. */
export function safetyOf(
  situation: Situation,
  analysis: Analysis,
  cells: readonly number[],
): { look: Page[]; pages: readonly Page[]; cells: readonly number[] } {
  const lesson = lessonOn(situation.position, analysis, safeClaims(cells), situation);
  if (!lesson) {
    const [cell] = nearest(situation, cells);
    return { look: [], pages: [remarkPage('no-short-proof', letteredMark('safe', [cell]))], cells: [cell] };
  }
  const mineCount = lesson.steps.some((step) => step.usesMineCount);
  // The mine count rests on every mine behind the frontier, and outlining all their clues would point nowhere.
  const steps = mineCount ? lesson.steps.slice(-1) : lesson.steps;
  const clues = [...new Set(steps.flatMap((step) => step.clues))];
  const look: Page = {
    lines: [{ kind: 'look', clues: clues.length, mineCount }],
    marks: clueMarks(clues),
  };
  return { ...lesson, look: [look] };
}

function guessPage({ spread }: Situation, { exact }: Analysis, move: BestMove): Page {
  const lines: PageLine[] = [
    { kind: exact ? 'nothing-safe' : 'too-tangled' },
    { kind: 'best-guess', risk: move.mineProbability, approximate: Boolean(spread) || !exact },
  ];
  if (move.winProbability !== null && !spread)
    lines.push({ kind: 'chance-to-win', chance: move.winProbability });
  return { lines, marks: [letteredMark('group', [move.cell])] };
}

/** Each page gives more than the one before: that there is a move, the clues, the reason, the move. */
export function hint(situation: Situation): Page[] {
  const { position, flags } = situation;
  const analysis = analyse(position);
  if (analysis.safe.length === 0) {
    return [guessPage(situation, analysis, bestMove(position, { effort: COACH_EFFORT }))];
  }
  const safe = new Set(analysis.safe);
  const wrong = flags.filter((cell) => safe.has(cell));
  const { look, pages, cells } = safetyOf(situation, analysis, wrong.length > 0 ? wrong : analysis.safe);
  const flagged = new Set(wrong);
  const moves = wrong.length > 0 ? cells.filter((cell) => flagged.has(cell)) : cells;
  return [
    remarkPage(wrong.length > 0 ? 'flag-is-wrong' : 'safe-exists'),
    ...look,
    ...pages,
    {
      lines: [{ kind: wrong.length > 0 ? 'unflag' : 'open', cells: moves.length }],
      marks: [letteredMark('safe', moves)],
    },
  ];
}

export interface Chances {
  /** For each cell. Only what is proven is 0 or 1. */
  readonly risks: Float64Array;
  readonly approximate: boolean;
}

export function chances({ position, spread }: Situation): Chances {
  const { mineProbability, exact } = analyse(position);
  return { risks: mineProbability, approximate: Boolean(spread) || !exact };
}

/** The best move, and then its proof if it has one. A position that cannot be has no chances. */
export function study(situation: Situation): { chances: Chances | null; pages: Page[] } {
  const { position } = situation;
  let analysis: Analysis | null;
  try {
    ({ analysis } = boundedAnalysis(position));
  } catch (error) {
    if (!hasCode(error, 'impossible-position')) throw error;
    const kind = error.clues.length > 0 ? 'impossible-clues' : 'impossible-count';
    return { chances: null, pages: [remarkPage(kind, ...clueMarks(error.clues))] };
  }
  if (!analysis) return { chances: null, pages: [remarkPage('too-tangled')] };
  const { mineProbability: risks, exact, safe, mines } = analysis;
  const found = { risks, approximate: Boolean(situation.spread) || !exact };
  if (safe.length > 0) {
    const { pages, cells } = safetyOf(situation, analysis, safe);
    const move: Page = {
      lines: [{ kind: 'open', cells: cells.length }],
      marks: [letteredMark('safe', cells)],
    };
    return { chances: found, pages: [move, ...pages] };
  }
  if (mines.length + countOpenCells(position.cells) === position.cells.length) {
    return { chances: found, pages: [remarkPage('cleared')] };
  }
  return {
    chances: found,
    pages: [guessPage(situation, analysis, bestMove(position, { effort: COACH_EFFORT }))],
  };
}

/** What a cell is to become. A guess comes with the page that announces it. */
export interface PlannedMove {
  readonly cell: number;
  readonly want: 'open' | 'flag' | 'no-flag';
  readonly page?: Page;
}

/** The bot's next moves, each near the one before. It first takes off the flags that it cannot prove. */
export function plan(situation: Situation): PlannedMove[] {
  const { position, flags, spread } = situation;
  const { safe, mines, exact } = analyse(position);
  const [flagged, proven] = [new Set(flags), new Set(mines)];
  const wants = new Map<number, PlannedMove['want']>();
  for (const cell of mines) if (!flagged.has(cell)) wants.set(cell, 'flag');
  for (const cell of safe) wants.set(cell, 'open');

  const goals: PlannedMove[] = flags.flatMap((cell) => (proven.has(cell) ? [] : { cell, want: 'no-flag' }));
  let left = nearest(situation, [...wants.keys()]).slice(0, MAX_PLANNED);
  while (left.length > 0) {
    const [cell, ...rest] = left;
    goals.push({ cell, want: wants.get(cell) ?? 'open' });
    left = nearest({ ...situation, near: cell }, rest);
  }
  if (wants.size > 0) return goals;
  const { cell, mineProbability: risk } = bestMove(position, { effort: COACH_EFFORT });
  const lines = [{ kind: 'bot-guess', risk, approximate: Boolean(spread) || !exact } as const];
  return [...goals, { cell, want: 'open', page: { lines, marks: [letteredMark('group', [cell])] } }];
}
