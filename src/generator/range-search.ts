/**
 * Deals a layout whose 3BV is in a range. Rejection sampling comes first, as it has no bias. If the range is too rare
 * for that, a local search moves the mines of one layout until it is in the range, and then mixes it there.
 * All work is counted in cells looked at, so a seed gives the same result on every machine.
 */
import type { Board } from '../engine/board.js';
import { deal } from '../engine/deal.js';
import { Grid } from '../engine/grid.js';
import { type Layout, minesOf, solutionOf } from '../engine/layout.js';
import type { Random } from '../engine/random.js';
import { countThreeBV } from '../engine/three-bv.js';
import { type ThreeBVRange, withinBounds } from '../engine/three-bv-range.js';
import { searchNoGuess } from './generate.js';
import { LogicPlayer } from './logic-player.js';
import type { FoundLayout, LayoutOrder } from './order.js';
import { RangeWalk } from './range-walk.js';

const DRAW_BUDGET = 6_000_000;
const WALK_BUDGET = 40_000_000;
/** What drawing a layout and playing it by logic cost for each cell, and what a random number costs. */
const COST = { draw: 2, play: 12, random: 3 };
/** In the range, the walk goes on for this many moves a mine, or until it has done this much more work. */
const MIXING = { movesPerMine: 4, work: 2_000_000 };
/** The share of its budget after which the walk may be given up as hopeless. */
const TRIAL_SHARE = 0.2;
/** This close to the range, a few lucky moves can still get there. */
const NEARLY_THERE = 10;
/** The walk reports its progress, and checks a no-guess layout, after at most this many steps. */
const MAX_STEPS_PER_BATCH = 2000;

/** Returns the layout with its grade if it suits the mode and the logic, and otherwise null. */
type Check = (layout: Layout) => FoundLayout | null;

/** The state that the two stages of a search share. */
interface Search {
  readonly order: LayoutOrder;
  readonly range: ThreeBVRange;
  readonly check: Check;
  /** Both `check` and `random` add to `work`. */
  readonly random: Random;
  work: number;
}

const drawCost = ({ width, height }: Board): number => (width * height + 50) * COST.draw;

function createSearch(order: LayoutOrder, range: ThreeBVRange, random: Random): Search {
  const { board, mode, logic, start } = order;
  const player = mode === 'no-guess' && new LogicPlayer(board);
  const search: Search = {
    order,
    range,
    work: 0,
    random(count) {
      search.work += COST.random;
      return random(count);
    },
    check(layout) {
      if (!player) return { layout };
      search.work += (layout.length + 100) * COST.play;
      player.layMines(minesOf(layout));
      player.restart(start);
      const cleared = player.playUpTo(logic === 'any' ? 'deep' : logic);
      return cleared && (logic === 'any' || player.grade === logic) ? { layout, grade: player.grade } : null;
    },
  };
  return search;
}

const shareDone = (work: number): number => Math.min(1, work / (DRAW_BUDGET + WALK_BUDGET));

function* redraw(search: Search): Generator<number, FoundLayout | null> {
  const { order, range } = search;
  const grid = new Grid(order.board);
  while (search.work < DRAW_BUDGET) {
    search.work += drawCost(order.board);
    const layout = deal(order, order.start, search.random);
    const threeBV = countThreeBV(grid, solutionOf(grid, layout));
    const found = threeBV >= range.min && threeBV <= range.max && search.check(layout);
    if (found) return found;
    yield shareDone(search.work);
  }
  return null;
}

/** The layout that the walk starts from, which suits everything but the range. */
function* firstLayout(order: LayoutOrder, random: Random): Generator<number, FoundLayout> {
  const { board, mode, start, logic } = order;
  if (mode !== 'no-guess') return { layout: deal(order, start, random) };
  const search = searchNoGuess(board, start, logic, random);
  for (;;) {
    const { done, value } = search.next();
    if (done) return value;
    yield shareDone(DRAW_BUDGET);
  }
}

/**
 * Moves are made in batches, and a batch after which logic no longer clears the layout is taken back. A batch grows
 * after a success and shrinks after a failure, so that a large board is not played again after every move.
 */
function* walkFrom(first: FoundLayout, search: Search): Generator<number, FoundLayout | null> {
  const { order, range, random, check } = search;
  const { board, mode, start } = order;
  const opening = mode === 'classic' ? [] : new Grid(board).neighbours(start);
  const clear = [start, ...opening.filter((cell) => !first.layout[cell])];
  const walk = new RangeWalk(order, range, { layout: first.layout, clear }, random);
  const spent = (): number => search.work + walk.work;
  const begun = { work: spent(), distance: walk.distance };
  let budget = begun.work + WALK_BUDGET;
  let found = first;
  let mixingLeft = board.mines * MIXING.movesPerMine;
  for (let batch = 1; walk.canMove && mixingLeft > 0 && spent() < budget; ) {
    const arrived = walk.distance === 0;
    if (arrived) budget = Math.min(budget, spent() + MIXING.work);
    for (let step = 0; step < MAX_STEPS_PER_BATCH && walk.pending < batch && spent() < budget; step++)
      walk.step();
    const checked = walk.pending > 0 && check(walk.layout);
    if (checked) {
      if (arrived) mixingLeft -= walk.pending;
      found = checked;
      walk.commit();
    } else walk.rollBack();
    batch = checked ? Math.min(batch + 1, board.mines) : Math.ceil(batch / 2);
    // Progress only ever slows, so the walk stops once its pace so far would not get there within the budget.
    const used = (spent() - begun.work) / WALK_BUDGET;
    if (used > TRIAL_SHARE && walk.distance > Math.max(NEARLY_THERE, begun.distance * (1 - used))) break;
    yield shareDone(spent());
  }
  return walk.distance === 0 ? found : null;
}

/** Yields the share of its budget used. Returns null if the range is impossible, or the budget runs out. */
export function* searchInRange(
  order: LayoutOrder,
  wanted: ThreeBVRange,
  random: Random,
): Generator<number, FoundLayout | null> {
  const range = withinBounds(wanted, order.board);
  if (!range) return null;
  const search = createSearch(order, range, random);
  return (yield* redraw(search)) ?? (yield* walkFrom(yield* firstLayout(order, random), search));
}
