import { countOpenCells } from '../engine/cell.js';
import { bestMove } from '../solver/guessing/best-move.js';
import { analyse } from '../solver/solver.js';
import { letteredMark, type Page, remarkPage } from './explanation/page.js';
import { lessonOn } from './explanation/proof-pages.js';
import { COACH_EFFORT, type Situation, safetyOf } from './hint.js';

/** The situation is that before the fatal move. */
export interface FatalMove extends Situation {
  /** The mine that exploded. */
  readonly cell: number;
  /** If a chord or a house rule opened it: the flags that were to blame. */
  readonly wrongFlags: readonly number[];
}

/** Why the game was lost, and after that page the proof, if there is one. */
export function verdict(loss: FatalMove): Page[] {
  const { position, cell, wrongFlags, spread } = loss;
  const analysis = analyse(position);
  const safe = new Set(analysis.safe);

  if (wrongFlags.length > 0) {
    const provable = wrongFlags.filter((flag) => safe.has(flag));
    return [
      {
        lines: [{ kind: 'fatal-flag', cells: wrongFlags.length }],
        marks: [letteredMark('group', wrongFlags)],
      },
      ...(provable.length > 0 ? safetyOf(loss, analysis, provable).pages : []),
    ];
  }
  if (countOpenCells(position.cells) === 0) return [remarkPage('first-click')];
  if (position.knownMines?.includes(cell)) return [remarkPage('was-known')];
  if (analysis.mines.includes(cell)) {
    const lesson = lessonOn(position, analysis, [{ cell, mine: true }], loss);
    return [remarkPage('was-mine'), ...(lesson?.pages ?? [])];
  }
  if (safe.size > 0) {
    const { pages, cells } = safetyOf({ ...loss, near: cell }, analysis, analysis.safe);
    return [remarkPage('needless', letteredMark('safe', cells)), ...pages];
  }
  if (!analysis.exact) return [remarkPage('undecided')];

  const best = bestMove(position, { effort: COACH_EFFORT });
  const bestRisk = best.cell === cell ? null : best.mineProbability;
  return [
    {
      lines: [
        { kind: 'forced', risk: analysis.mineProbability[cell], bestRisk, approximate: Boolean(spread) },
      ],
      marks: bestRisk === null ? [] : [letteredMark('group', [best.cell])],
    },
  ];
}
