/**
 * Makes the quiz's questions. Each asks whether one cell is a mine or safe, and can be answered from what is shown.
 * It deals a small board, and reveals its easy cells until some cell has a proof of the wanted difficulty.
 */
import { MINE, type Position } from '../engine/cell.js';
import { deal } from '../engine/deal.js';
import { Grid } from '../engine/grid.js';
import { solutionOf } from '../engine/layout.js';
import { createRandom, type Random, shuffleFront } from '../engine/random.js';
import { analyse } from '../solver/solver.js';
import type { Page } from './explanation/page.js';
import { proofPages } from './explanation/proof-pages.js';
import { KnownCells } from './proof/known-cells.js';
import type { Proof } from './proof/simplest-proof.js';
import { gradeOf, techniqueOfProof } from './technique.js';

export const QUIZ_SIDES = [3, 6, 9] as const;
export type QuizSide = (typeof QUIZ_SIDES)[number];

const MINES: Record<QuizSide, { least: number; most: number }> = {
  3: { least: 1, most: 4 },
  6: { least: 6, most: 8 },
  9: { least: 14, most: 17 },
};

/** A question takes one clue, a chain of single clues, two clues together, or more than that. */
const QUIZ_LEVELS = { single: 1, chain: 2, pair: 3, deep: 4 };
const QUESTIONS_PER_LEVEL = 4;

/** A proof with more pages than this would only test the player's patience. */
const MAX_PAGES = 4;
/** How many cells of one position are tried as the question. */
const MAX_TRIED = 5;

export interface QuizQuestion {
  /** The mines that are shown are its `knownMines`. */
  readonly position: Position;
  readonly solution: Uint8Array;
  readonly cell: number;
  /** The right answer. */
  readonly mine: boolean;
  readonly level: number;
  readonly proof: readonly Page[];
  /** Whether it is on another board than the question before. */
  readonly isNewBoard: boolean;
}

interface QuizRequest {
  readonly side: QuizSide;
  readonly streak: number;
  readonly seed: string;
  /** The question that was just answered rightly. Its board is used again if it has another question to give. */
  readonly previous?: Pick<QuizQuestion, 'position' | 'solution' | 'cell'>;
}

type QuizBoard = Pick<QuizQuestion, 'position' | 'solution'>;

function levelOf({ position, steps }: Proof): number {
  // On a board this small, a step that uses the mine count and no clue is as easy as a step of one clue.
  const grade = gradeOf(techniqueOfProof({ position, steps: steps.filter(({ clues }) => clues.length > 0) }));
  return grade === 'single' && steps.length > 1 ? QUIZ_LEVELS.chain : QUIZ_LEVELS[grade];
}

/** Shows what a cell is. As in the game, a zero opens its neighbours. */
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

function dealBoard(side: QuizSide, random: Random): QuizBoard {
  const { least, most } = MINES[side];
  const board = { width: side, height: side, mines: least + random(most - least + 1) };
  const cells = Array.from({ length: side * side }, (_, cell) => cell);
  shuffleFront(cells, cells.length, random);
  const layout = deal({ board, mode: side === 3 ? 'classic' : 'modern', rules: {} }, cells[0], random);
  const solution = solutionOf(new Grid(board), layout);
  let position: Position = { ...board, cells: new Int8Array(cells.length).fill(-1) };
  // The smallest board has no room for an opening, so it starts with a few scattered clues.
  const starts = cells.filter((cell) => !layout[cell]).slice(0, side === 3 ? 2 + random(3) : 1);
  for (const cell of starts) position = revealCell(position, solution, cell);
  return { position, solution };
}

/** The cells that one clue settles in one step. */
function easyCells(position: Position): number[] {
  const known = new KnownCells(position);
  const constraints = Array.from(position.cells).flatMap((number, clue) =>
    number < 0 ? [] : known.constraintOf(clue),
  );
  const settled = constraints.filter(({ cells, mines }) => mines === 0 || mines === cells.length);
  return [...new Set(settled.flatMap(({ cells }) => cells))];
}

/** Looks for a question with this answer and level, revealing easier cells until one turns up or none is left. */
function findQuestion(
  { position, solution }: QuizBoard,
  { mine, level }: Pick<QuizQuestion, 'mine' | 'level'>,
  random: Random,
): Omit<QuizQuestion, 'isNewBoard'> | null {
  for (;;) {
    const analysis = analyse(position);
    const easy = easyCells(position);
    const mines = analysis.mines.filter((cell) => !position.knownMines?.includes(cell));
    const cells = mine ? [...mines] : [...analysis.safe];
    shuffleFront(cells, cells.length, random);
    const candidates = cells.filter((cell) => easy.includes(cell) === (level === QUIZ_LEVELS.single));
    for (const cell of candidates.slice(0, MAX_TRIED)) {
      const proof = proofPages({ position, flags: [] }, analysis, [cell], () => [cell]);
      if (!proof || proof.pages.length > MAX_PAGES || levelOf({ position, steps: proof.steps }) !== level)
        continue;
      if (proof.pages.some(({ lines }) => lines[0].kind === 'every-way')) continue;
      return { position, solution, cell, mine, level, proof: proof.pages };
    }
    const easiest = easy.length > 0 ? easy : [...analysis.safe, ...mines].slice(0, 1);
    if (easiest.length === 0) return null;
    // Hard questions are rare and lie behind many easy cells, so for those every easy cell is revealed at once.
    const revealed = level >= QUIZ_LEVELS.pair ? easiest : [easiest[random(easiest.length)]];
    for (const cell of revealed) position = revealCell(position, solution, cell);
  }
}

/** A coin toss fixes the answer before the question is looked for, so only reasoning can tell what it is. */
export function nextQuestion({ side, streak, seed, previous }: QuizRequest): QuizQuestion {
  const random = createRandom(seed);
  const level = Math.min(QUIZ_LEVELS.deep, 1 + Math.floor(streak / QUESTIONS_PER_LEVEL));
  const wanted = { mine: random(2) === 1, level };
  if (previous) {
    const position = revealCell(previous.position, previous.solution, previous.cell);
    const question = findQuestion({ position, solution: previous.solution }, wanted, random);
    if (question) return { ...question, isNewBoard: false };
  }
  for (;;) {
    const question = findQuestion(dealBoard(side, random), wanted, random);
    if (question) return { ...question, isNewBoard: true };
  }
}
