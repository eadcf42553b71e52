/** Questions for the quiz: a cell to call, which what is shown proves to be a mine or safe. */
import { MINE, type Position } from '../engine/cell.js';
import { deal } from '../engine/deal.js';
import { Grid } from '../engine/grid.js';
import { solutionOf } from '../engine/layout.js';
import { createRandom, type Random, shuffleFront } from '../engine/random.js';
import { analyse } from '../solver/solver.js';
import type { Page } from './explanation/page.js';
import { type Lesson, lessonOn } from './explanation/proof-pages.js';
import { Known } from './proof/proof-graph.js';

export const QUIZ_SIDES = [3, 6, 9] as const;
export type QuizSide = (typeof QUIZ_SIDES)[number];

const MINES: Record<QuizSide, { least: number; most: number }> = {
  3: { least: 1, most: 4 },
  6: { least: 6, most: 8 },
  9: { least: 14, most: 17 },
};

/** One clue; one clue after another; two together; three or more, or the mine count. */
export const HARDEST = 4;
const CALLS_A_LEVEL = 4;

/** A longer proof would be a test of patience. */
const MAX_PAGES = 4;
/** So many cells of a position are tried for a question. */
const MAX_TRIED = 5;

export interface QuizQuestion {
  /** The mines that are shown are its `knownMines`. */
  readonly position: Position;
  readonly solution: Uint8Array;
  readonly cell: number;
  readonly mine: boolean;
  readonly level: number;
  readonly proof: readonly Page[];
  /** Whether it is on another board than the question before. */
  readonly fresh: boolean;
}

export interface QuizRequest {
  readonly side: QuizSide;
  readonly streak: number;
  readonly seed: string;
  /** The question that has just been called right, whose board goes on if it can. */
  readonly after?: QuizQuestion;
}

export function levelAt(streak: number): number {
  return Math.min(HARDEST, 1 + Math.floor(streak / CALLS_A_LEVEL));
}

function levelOf({ steps }: Lesson): number {
  // The mine count alone is as easy as one clue, and with any clue as hard as three.
  const widths = steps.map(({ clues, usesMineCount }) =>
    usesMineCount ? 1 + 2 * clues.length : clues.length,
  );
  const widest = Math.max(...widths);
  return widest === 1 ? Math.min(2, steps.length) : Math.min(HARDEST, widest + 1);
}

/** Shows what a cell is. As in the game, an empty one opens its neighbours. */
export function revealCell(position: Position, solution: Uint8Array, cell: number): Position {
  if (solution[cell] === MINE) return { ...position, knownMines: [...(position.knownMines ?? []), cell] };
  const grid = new Grid(position);
  const cells = Int8Array.from(position.cells);
  const flood = new Set([cell]);
  for (const one of flood) {
    cells[one] = solution[one];
    if (solution[one] === 0) for (const next of grid.neighbours(one)) flood.add(next);
  }
  return { ...position, cells };
}

type Scene = Pick<QuizQuestion, 'position' | 'solution'>;

function newScene(side: QuizSide, random: Random): Scene {
  const { least, most } = MINES[side];
  const board = { width: side, height: side, mines: least + random(most - least + 1) };
  const cells = Array.from({ length: side * side }, (_, cell) => cell);
  shuffleFront(cells, cells.length, random);
  const layout = deal({ board, mode: side === 3 ? 'classic' : 'modern', rules: {} }, cells[0], random);
  const solution = solutionOf(new Grid(board), layout);
  let position: Position = { ...board, cells: new Int8Array(cells.length).fill(-1) };
  // The smallest board has no room for an opening, and gets a few single clues instead.
  for (const cell of cells.filter((one) => !layout[one]).slice(0, side === 3 ? 2 + random(3) : 1)) {
    position = revealCell(position, solution, cell);
  }
  return { position, solution };
}

/** The cells that a single clue settles. */
function plainCells(position: Position): number[] {
  const known = new Known(position);
  const clues = Array.from(position.cells).flatMap((number, cell) =>
    number < 0 ? [] : known.demandOf(cell),
  );
  return [
    ...new Set(clues.flatMap(({ cells, mines }) => (mines === 0 || mines === cells.length ? cells : []))),
  ];
}

/** Looks for a question of just this answer and level, filling in easier cells until one turns up. */
function questionIn(
  { position: start, solution }: Scene,
  mine: boolean,
  level: number,
  random: Random,
): Omit<QuizQuestion, 'fresh'> | null {
  for (let position = start; ; ) {
    const analysis = analyse(position);
    const plain = plainCells(position);
    const open = (cell: number): boolean => !position.knownMines?.includes(cell);
    const cells = (mine ? analysis.mines : analysis.safe).filter(open);
    shuffleFront(cells, cells.length, random);
    for (const cell of cells.filter((one) => plain.includes(one) === (level === 1)).slice(0, MAX_TRIED)) {
      const lesson = lessonOn(position, analysis, [{ cell, mine }]);
      if (!lesson || levelOf(lesson) !== level || lesson.pages.length > MAX_PAGES) continue;
      if (lesson.pages.some(({ lines }) => lines[0].kind === 'every-way')) continue;
      return { position, solution, cell, mine, level, proof: lesson.pages };
    }
    const easiest = plain.length > 0 ? plain : [...analysis.safe, ...analysis.mines].filter(open).slice(0, 1);
    if (easiest.length === 0) return null;
    // Harder questions are rare, and lie behind many easy cells.
    for (const cell of level > 2 ? easiest : [easiest[random(easiest.length)]])
      position = revealCell(position, solution, cell);
  }
}

/** The answer is drawn first, by the toss of a coin, so that nothing but reasoning tells it. */
export function nextQuestion({ side, streak, seed, after }: QuizRequest): QuizQuestion {
  const random = createRandom(seed);
  const mine = random(2) === 1;
  let scene = after && { ...after, position: revealCell(after.position, after.solution, after.cell) };
  for (let fresh = !scene; ; fresh = true) {
    const question = questionIn(scene ?? newScene(side, random), mine, levelAt(streak), random);
    if (question) return { ...question, fresh };
    scene = undefined;
  }
}
