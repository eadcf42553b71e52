import { type Board, levelOf, makeBoard } from '../engine/board.js';
import { freeCells } from '../engine/deal.js';
import { DemineError } from '../engine/error.js';
import { Grid } from '../engine/grid.js';
import { type Layout, solutionOf } from '../engine/layout.js';
import { type Random, shuffleFront } from '../engine/random.js';
import type { Grade, Logic } from '../engine/rules.js';
import { countThreeBV } from '../engine/three-bv.js';
import { LogicPlayer } from './logic-player.js';
import { Repair } from './repair.js';

export interface NoGuessDeal {
  readonly layout: Layout;
  /** The hardest reasoning that it needs from its start. */
  readonly grade: Grade;
}

/** Work is counted in cells swept. Levels are redrawn for as long as it takes, so that they have no bias. */
const REDRAW_WORK = { level: 200_000_000, other: 100_000 };
/** Repair may take this much, or so many passes on a huge board. */
const [REPAIR_WORK, REPAIR_PASSES] = [12_000_000, 24];
/** A layout that this many passes have not mended is dropped for a new one. */
const PASSES_A_LAYOUT = 60;

/** The search, which yields the share of its budget used, so that it can show progress and be stopped. */
export function* searchNoGuess(
  board: Board,
  start: number,
  logic: Logic,
  random: Random,
): Generator<number, NoGuessDeal> {
  const grid = new Grid(board);
  const sweep = new LogicPlayer(board);
  const { free } = freeCells(grid, { board, mode: 'modern', rules: {} }, start, random);
  const level = levelOf(board);
  const cost = grid.cellCount + 100;
  const redraws = Math.floor(REDRAW_WORK[level ? 'level' : 'other'] / cost);
  const passes = Math.max(REPAIR_PASSES, Math.floor(REPAIR_WORK / cost));
  const draw = (): void => {
    shuffleFront(free, board.mines, random);
    sweep.lay(free);
  };
  /** After a sweep that cleared the board untouched. As in every mode, the first click never wins a level. */
  const accepted = (): NoGuessDeal | null => {
    if (logic !== 'any' && sweep.grade !== logic) return null;
    const layout = sweep.layout();
    const trivial = level && sweep.grade === 'single' && countThreeBV(grid, solutionOf(grid, layout)) === 1;
    return trivial ? null : { layout, grade: sweep.grade };
  };

  for (let tries = 0; tries < redraws; tries++) {
    draw();
    sweep.begin(start);
    const dealt = sweep.advance(logic === 'any' ? 'deep' : logic) && accepted();
    if (dealt) return dealt;
    yield tries / (redraws + passes);
  }
  for (let pass = 0, age = 0; pass < passes; pass++, age = (age + 1) % PASSES_A_LAYOUT) {
    if (age === 0) draw();
    const repair = new Repair(sweep, random);
    for (const _ of repair.pass(start, logic === 'any' ? 'pair' : logic, free))
      yield (redraws + pass) / (redraws + passes);
    const dealt = repair.changes === 0 && accepted();
    if (dealt) return dealt;
    if (repair.changes === 0) age = -1;
    yield (redraws + pass) / (redraws + passes);
  }
  const graded = logic === 'any' ? '' : ` that needs ${logic} logic`;
  throw new DemineError(
    'cannot-deal',
    `No no-guess layout of ${makeBoard(board)}${graded} was found. Try fewer mines, or an ordinary board.`,
  );
}

/** A layout that logic alone clears from `start`, which has been checked by doing so. */
export function dealNoGuess(board: Board, start: number, logic: Logic, random: Random): NoGuessDeal {
  const search = searchNoGuess(board, start, logic, random);
  for (;;) {
    const { done, value } = search.next();
    if (done) return value;
  }
}
