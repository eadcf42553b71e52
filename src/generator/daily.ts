/**
 * Deals the daily boards, by rejection sampling from the date. They must be the same for everyone and in every release,
 * so they share no randomness or search with the other generators, which are free to change. The solver is asked only
 * questions with one right answer: whether single clues clear a layout, and whether pairs of clues do.
 */
import { type Board, LEVELS } from '../engine/board.js';
import { Grid } from '../engine/grid.js';
import { type Layout, solutionOf } from '../engine/layout.js';
import { countThreeBV } from '../engine/three-bv.js';
import { LogicPlayer } from './logic-player.js';

/** `grade` is the hardest logic that a board needs. `salt` gives each level random numbers of its own. */
const RECIPES = {
  beginner: { grade: 'single', salt: 0x1b873593 },
  intermediate: { grade: 'pair', salt: 0 },
  expert: { grade: 'pair', salt: 0x27d4eb2f },
} as const;

export type DailyLevel = keyof typeof RECIPES;

/** A board that single clues clear could otherwise be over in a click or two. */
const MIN_EASY_THREE_BV = 10;

/** Park and Miller's generator, whose products stay exact in a double. */
const [MULTIPLIER, MODULUS] = [48_271, 2 ** 31 - 1];

export interface DailyBoard {
  readonly board: Board;
  readonly layout: Layout;
  readonly start: number;
  readonly mode: 'no-guess';
  readonly grade: 'single' | 'pair';
  readonly rules: object;
  /** Whole days since 1970-01-01, in UTC. */
  readonly day: number;
}

/** Returns a function that draws a whole number below `count`. */
function randomFrom(seed: number): (count: number) => number {
  // The generator is linear, so days that follow each other would give related boards if they were its seeds.
  const scrambled = Math.imul(seed ^ (seed >>> 7), 0x2c1b3c6d);
  let state = 1 + ((Math.imul(scrambled ^ (scrambled >>> 15), 0x297a2d39) >>> 0) % (MODULUS - 1));
  return (count) => {
    state = (state * MULTIPLIER) % MODULUS;
    return state % count;
  };
}

export function dailyBoard(day: number, level: DailyLevel = 'intermediate'): DailyBoard {
  const { grade, salt } = RECIPES[level];
  const board = LEVELS[level];
  const { width, height, mines } = board;
  const random = randomFrom(day ^ salt);
  const [row, column] = [2 + random(height - 4), 2 + random(width - 4)];
  const start = row * width + column;
  const free = Array.from({ length: width * height }, (_, cell) => cell).filter(
    (cell) => Math.abs(Math.floor(cell / width) - row) > 1 || Math.abs((cell % width) - column) > 1,
  );
  const grid = new Grid(board);
  const player = new LogicPlayer(board);
  for (;;) {
    for (let at = 0; at < mines; at++) {
      const other = at + random(free.length - at);
      [free[at], free[other]] = [free[other], free[at]];
    }
    player.layMines(free);
    player.restart(start);
    if (!player.playUpTo(grade) || player.grade !== grade) continue;
    const layout = player.layout();
    if (grade === 'single' && countThreeBV(grid, solutionOf(grid, layout)) < MIN_EASY_THREE_BV) continue;
    return { board, layout, start, mode: 'no-guess', grade, rules: {}, day };
  }
}
