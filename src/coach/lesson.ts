/** A proof as pages that a beginner can check against the board. */
import type { Position } from '../engine/cell.js';
import type { Analysis } from '../solver/solver.js';
import { argumentsFrom, MINE_COUNT } from './argument.js';
import { type ExplainOptions, prove } from './explain.js';
import { Known, type Step } from './notebook.js';
import { lettered, type Page } from './page.js';
import { MOST_TOGETHER } from './search.js';
import { factsOf, refute, sourceOf } from './supposition.js';
import { knownMarks, tell } from './telling.js';
import type { Claim } from './wide-step.js';

/** From this many on, the clues that only have to be counted share a page. */
const MANY_PLAIN = 3;

export interface Lesson {
  readonly steps: readonly Step[];
  readonly pages: readonly Page[];
  /** What the last page proves. */
  readonly cells: readonly number[];
}

/** Tells why one of the cells is what the step says, and learns that. */
function tellOne(
  known: Known,
  step: Step,
  cells: readonly number[],
): { pages: Page[]; cells: readonly number[] } {
  const mine = step.mines.includes(cells[0]);
  const factsFor = (some: readonly number[], mines: boolean): Step => ({
    ...step,
    safe: mines ? [] : [...some],
    mines: mines ? [...some] : [],
  });
  const claim = factsFor([cells[0]], mine);
  const narrow = !step.usesMineCount && step.clues.length <= MOST_TOGETHER;
  const clues = narrow ? known.needed(step.clues, claim) : step.clues;
  const all = step.usesMineCount ? [...clues, MINE_COUNT] : clues;
  const before = new Known(known.position, known);

  const root = argumentsFrom(all.map((clue) => sourceOf(known, clue))).find((one) =>
    cells.some((cell) => one.cells.includes(cell)),
  );
  known.learn(root ? factsOf(root) : claim);
  if (root) return { pages: tell({ root, known: before }), cells: root.cells };

  const scene = [lettered('clue', clues, ''), ...knownMarks(before, all)];
  const outcome = lettered(mine ? 'mine' : 'safe', [cells[0]]);
  const turns = refute(before, all, factsFor([cells[0]], !mine));
  if (!turns) {
    const minesLeft = step.usesMineCount ? sourceOf(before, MINE_COUNT).mines : null;
    const lines = [{ kind: 'every-way', mine, clues: clues.length, minesLeft } as const];
    return { pages: [{ lines, marks: [...scene, outcome] }], cells: outcome.cells };
  }
  const mark = lettered(mine ? 'supposed-safe' : 'supposed-mine', [cells[0]]);
  const pages: Page[] = [
    { lines: [{ kind: 'suppose', mine: !mine }], marks: [...scene, mark] },
    ...turns.flatMap((turn) => tell(turn, { mark, certain: before })),
    { lines: [{ kind: 'refuted', mine }], marks: [...scene, outcome] },
  ];
  return { pages, cells: outcome.cells };
}

/** Null if the budget ran out. A flag that the analysis proves right stands for a known mine, and needs no telling. */
export function lessonOn(
  shown: Position,
  analysis: Analysis,
  claims: readonly Claim[],
  { flags = [], near }: ExplainOptions = {},
): Lesson | null {
  const proven = new Set(analysis.mines);
  for (const { cell } of claims) proven.delete(cell);
  const knownMines = [...(shown.knownMines ?? []), ...flags.filter((cell) => proven.has(cell))];
  const position = { ...shown, knownMines };
  const steps = prove(position, analysis, claims, { near });
  if (!steps) return null;
  const last = steps[steps.length - 1];
  const known = new Known(position);

  const pages: Page[] = [];
  const plain = steps.filter(
    (step) =>
      step !== last &&
      step.clues.length === 1 &&
      known.covered(step.clues[0]).length === position.cells[step.clues[0]],
  );
  if (plain.length >= MANY_PLAIN) {
    const clues = plain.flatMap((step) => step.clues);
    const mines = [...new Set(clues.flatMap((clue) => known.covered(clue)))];
    pages.push({
      lines: [{ kind: 'plain-mines' }],
      marks: [lettered('clue', clues, ''), lettered('mine', mines)],
    });
    known.learn({ safe: [], mines });
  }

  let cells: readonly number[] = [];
  for (const [at, step] of steps.entries()) {
    const later = steps.slice(at + 1);
    const matters = (cell: number): boolean =>
      later.some(
        ({ clues, usesMineCount }) =>
          usesMineCount || clues.some((clue) => known.covered(clue).includes(cell)),
      );
    const untold = (): number[] =>
      [...step.safe, ...step.mines].filter(
        (cell) => !known.cells.has(cell) && (step === last || matters(cell)),
      );
    for (let left = untold(); left.length > 0; left = step === last ? [] : untold()) {
      const one = tellOne(known, step, left);
      pages.push(...one.pages);
      cells = one.cells;
    }
  }
  return { steps, pages, cells };
}
