/** A proof as pages that a beginner can check against the board. */
import type { Position } from '../../engine/cell.js';
import type { Analysis } from '../../solver/solver.js';
import { type ExplainOptions, prove } from '../proof/explain.js';
import type { Claim } from '../proof/large-step.js';
import type { Facts } from '../proof/local-enumeration.js';
import { patternOf } from '../proof/pattern.js';
import { Known, type Step } from '../proof/proof-graph.js';
import { MOST_TOGETHER } from '../proof/step-search.js';
import { MINE_COUNT } from './argument.js';
import { knownMarks, tell } from './argument-pages.js';
import { clueMarks, letteredMark, type Page } from './page.js';
import { argumentFor, factsOf, refute, sourceOf } from './proof-by-contradiction.js';

/** From this many on, the clues that only have to be counted share a page. */
const MANY_PLAIN = 3;
/** Nobody would step through more. */
const MAX_STEPS = 200;
/** Nobody would check more cells on one page. */
const MAX_LETTERED = 20_000;

export interface Lesson {
  readonly steps: readonly Step[];
  readonly pages: readonly Page[];
  /** What the last page proves. */
  readonly cells: readonly number[];
}

/** Tells why one of the cells is what the step says. Gives all that the pages prove. */
function tellOne(known: Known, step: Step, cells: readonly number[]): { pages: Page[]; facts: Facts } {
  const mine = step.mines.includes(cells[0]);
  const factsFor = (isMine: boolean): Facts =>
    isMine ? { safe: [], mines: [cells[0]] } : { safe: [cells[0]], mines: [] };
  const claim = factsFor(mine);
  const narrow = !step.usesMineCount && step.clues.length <= MOST_TOGETHER;
  const clues = narrow ? known.needed(step.clues, claim) : step.clues;
  const all = step.usesMineCount ? [...clues, MINE_COUNT] : clues;

  const sources = all.map((clue) => sourceOf(known, clue));
  const drawable = sources.every((source) => source.cells.length <= MAX_LETTERED);
  const root = drawable && argumentFor(sources, cells);
  if (root) return { pages: tell({ root, known }), facts: factsOf(root) };

  const scene = [...clueMarks(clues), ...knownMarks(known, all)];
  const outcome = letteredMark(mine ? 'mine' : 'safe', [cells[0]]);
  const turns = drawable && refute(known, all, factsFor(!mine));
  if (!turns) {
    const minesLeft = step.usesMineCount ? sourceOf(known, MINE_COUNT).mines : null;
    const lines = [{ kind: 'every-way', mine, clues: clues.length, minesLeft } as const];
    return { pages: [{ lines, marks: [...scene, outcome] }], facts: claim };
  }
  const mark = letteredMark(mine ? 'supposed-safe' : 'supposed-mine', [cells[0]]);
  const pages: Page[] = [
    { lines: [{ kind: 'suppose', mine: !mine }], marks: [...scene, mark] },
    ...turns.flatMap((turn) => tell(turn, { mark, certain: known })),
    { lines: [{ kind: 'refuted', mine }], marks: [...scene, outcome] },
  ];
  return { pages, facts: claim };
}

/** For a cell, the last step that looks at it. The clues that complete a step's pattern count as its own. */
function lastUses(position: Position, steps: readonly Step[]): (cell: number) => number {
  const known = new Known(position);
  const uses = new Map<number, number>();
  for (const [at, step] of steps.entries()) {
    for (const cell of known.settledAround(patternOf(known, step.clues)?.clues ?? step.clues))
      uses.set(cell, at);
    known.learn(step);
  }
  const counted = steps.findLastIndex((step) => step.usesMineCount);
  return (cell) => Math.max(counted, uses.get(cell) ?? -1);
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
  const steps = prove(position, analysis, claims, { near, showsPatterns: true });
  if (!steps || steps.length > MAX_LETTERED) return null;
  const last = steps[steps.length - 1];
  const known = new Known(position);

  const pages: Page[] = [];
  const plain = steps.filter(
    (step) => step !== last && step.clues.length === 1 && known.isPlain(step.clues[0]),
  );
  if (steps.length - plain.length > MAX_STEPS) return null;
  if (plain.length >= MANY_PLAIN) {
    const clues = plain.flatMap((step) => step.clues);
    const mines = [...new Set(clues.flatMap((clue) => known.covered(clue)))];
    pages.push({
      lines: [{ kind: 'plain-mines' }],
      marks: [...clueMarks(clues), letteredMark('mine', mines)],
    });
    known.learn({ safe: [], mines });
  }

  const lastUseOf = lastUses(position, steps);
  const claimed = new Set([...last.safe, ...last.mines]);
  for (const [at, step] of steps.entries()) {
    const untold = (): number[] =>
      [...step.safe, ...step.mines].filter(
        (cell) => !known.cells.has(cell) && (step === last || lastUseOf(cell) > at),
      );
    for (let left = untold(); left.length > 0; left = untold()) {
      const told = tellOne(known, step, left);
      const cells = [...told.facts.safe, ...told.facts.mines];
      pages.push(...told.pages);
      if (cells.some((cell) => claimed.has(cell))) return { steps, pages, cells };
      known.learn(told.facts);
    }
  }
  return null;
}
