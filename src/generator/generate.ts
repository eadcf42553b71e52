/**
 * Deals layouts that need no guess. It starts with rejection sampling, which has no bias: layouts are drawn until logic
 * clears one. Where that would take too long, it falls back on repairing a layout wherever logic gets stuck.
 */
import { type Board, levelOf, makeBoard } from '../engine/board.js';
import { freeCells } from '../engine/deal.js';
import { DemineError } from '../engine/errors/error.js';
import { Grid } from '../engine/grid.js';
import { type Layout, solutionOf } from '../engine/layout.js';
import { type Random, shuffleFront } from '../engine/random.js';
import type { Grade, Logic } from '../engine/rules.js';
import { countThreeBV } from '../engine/three-bv.js';
import { SOLVER_ERRORS } from '../solver/error-messages.js';
import { LogicPlayer } from './logic-player.js';
import { RepairPass } from './repair.js';

export interface NoGuessDeal {
  readonly layout: Layout;
  /** The hardest reasoning that it needs from its start. */
  readonly grade: Grade;
}

/**
 * The budget for drawing layouts, counted in cells played. That of the named levels is in effect unlimited, so that
 * they are never repaired and have no bias.
 */
const DRAW_BUDGET = { level: 200_000_000, custom: 100_000 };
const REPAIR_BUDGET = 12_000_000;
/** Even a huge board gets this many passes of repair. */
const MIN_REPAIR_PASSES = 24;
/** A layout that this many passes have not repaired is dropped for a new one. */
const MAX_PASSES_PER_LAYOUT = 60;

/**
 * Yields the share of its budget used, so that a caller can show progress or stop. Returns null if the budget runs out.
 */
export function* attemptNoGuess(
  board: Board,
  start: number,
  logic: Logic,
  random: Random,
): Generator<number, NoGuessDeal | null> {
  const grid = new Grid(board);
  const player = new LogicPlayer(board);
  const { free } = freeCells(grid, { board, mode: 'modern', rules: {} }, start, random);
  const level = levelOf(board);
  const workPerPlay = grid.cellCount + 100;
  const draws = Math.floor((level ? DRAW_BUDGET.level : DRAW_BUDGET.custom) / workPerPlay);
  const passes = Math.max(MIN_REPAIR_PASSES, Math.floor(REPAIR_BUDGET / workPerPlay));
  const drawLayout = (): void => {
    shuffleFront(free, board.mines, random);
    player.layMines(free);
  };
  /** The layout just cleared, if it has the right grade. In no mode may the first click win a named level. */
  const acceptedDeal = (): NoGuessDeal | null => {
    const { grade } = player;
    if (logic !== 'any' && grade !== logic) return null;
    const layout = player.layout();
    const isOneClick = level && grade === 'single' && countThreeBV(grid, solutionOf(grid, layout)) === 1;
    return isOneClick ? null : { layout, grade };
  };

  for (let draw = 0; draw < draws; draw++) {
    drawLayout();
    player.restart(start);
    const dealt = player.playUpTo(logic === 'any' ? 'deep' : logic) && acceptedDeal();
    if (dealt) return dealt;
    yield draw / (draws + passes);
  }
  for (let pass = 0, passesOnLayout = 0; pass < passes; pass++) {
    const progress = (draws + pass) / (draws + passes);
    if (passesOnLayout === 0) drawLayout();
    const repair = new RepairPass(player, random);
    for (const _ of repair.run(start, logic === 'any' ? 'pair' : logic, free)) yield progress;
    const dealt = repair.changes === 0 && acceptedDeal();
    if (dealt) return dealt;
    // A layout that needs no repair but was not accepted will never change, so it is dropped too.
    passesOnLayout = repair.changes === 0 ? 0 : (passesOnLayout + 1) % MAX_PASSES_PER_LAYOUT;
    yield progress;
  }
  return null;
}

/** Runs `dealNoGuess` in steps. It is `attemptNoGuess`, but throws `cannot-deal` if the budget runs out. */
export function* searchNoGuess(
  board: Board,
  start: number,
  logic: Logic,
  random: Random,
): Generator<number, NoGuessDeal> {
  const dealt = yield* attemptNoGuess(board, start, logic, random);
  if (dealt) return dealt;
  throw new DemineError('cannot-deal', SOLVER_ERRORS.noNoGuessLayout(makeBoard(board), logic));
}

/** Deals a layout that logic alone clears from `start`. Every layout is checked by clearing it. */
export function dealNoGuess(board: Board, start: number, logic: Logic, random: Random): NoGuessDeal {
  const search = searchNoGuess(board, start, logic, random);
  for (;;) {
    const { done, value } = search.next();
    if (done) return value;
  }
}
