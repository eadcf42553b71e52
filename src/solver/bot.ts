import { isWithin } from '../engine/board.js';
import type { Position } from '../engine/cell.js';
import { checkOptions, DemineError, describeValue } from '../engine/error.js';
import { MINED, SAFE } from './deduction/knowledge.js';
import { type Effort, limitsOf } from './effort.js';
import { guess, noMoveLeft, settle } from './guessing/best-move.js';
import { checkPosition, Solver } from './solver.js';

/** Covered cells to open now: one or more that are proven safe, or one guess. The first move too. */
export type Bot = (position: Position) => number[];

export interface BotOptions {
  effort?: Effort;
  /** What the first click is sure of: `safe` by default. */
  firstClick?: 'safe' | 'opening';
}

/** Diagrams pile up as a game goes on. Past this many terms they are built afresh. */
const MAX_TERMS = 1_000_000;

/** A corner is likeliest to be an opening. An opening that is certain tells most a little way in. */
function firstMove({ width, height }: Position, opening: boolean): number {
  const inset = !opening ? 0 : width * height >= 400 ? 3 : 2;
  return Math.min(inset, (height - 1) >> 1) * width + Math.min(inset, (width - 1) >> 1);
}

/** Follows one game from position to position, so that each move costs only what is new in it. */
class Follower {
  readonly solver: Solver;
  readonly #cells: Int8Array;
  #mines = -1;
  /** Before this place in the trail, no spot is still safe and covered. */
  #taken = 0;

  constructor(position: Position) {
    this.solver = new Solver(position);
    this.#cells = new Int8Array(position.cells.length);
  }

  see(position: Position): void {
    if (this.#advance(position)) return;
    this.#mines = -1;
    checkPosition(position);
    this.solver.load(position);
    this.#cells.set(position.cells);
    this.#mines = position.knownMines?.length ? -1 : position.mines;
    this.#taken = 0;
  }

  safeCells(): number[] {
    const { knowledge } = this.solver;
    const { trail, trailLength, state } = knowledge;
    const isSafe = (entry: number): boolean => entry > 0 && state[entry] === SAFE;
    while (this.#taken < trailLength && !isSafe(trail[this.#taken])) this.#taken++;
    const cells = [];
    for (let at = this.#taken; at < trailLength; at++) {
      if (isSafe(trail[at])) cells.push(knowledge.cellOf(trail[at]));
    }
    return cells;
  }

  /** False unless the position is the last one with more cells open. */
  #advance({ cells, mines, knownMines }: Position): boolean {
    const { knowledge, counter } = this.solver;
    const known = this.#cells;
    if (mines !== this.#mines || cells?.length !== known.length) return false;
    if (knownMines && knownMines.length !== 0) return false;
    if (counter.diagrams.top.terms > MAX_TERMS) counter.reset();
    for (let cell = 0; cell < known.length; cell++) {
      const clue = cells[cell];
      if (clue === known[cell]) continue;
      const spot = knowledge.spotOf(cell);
      if (known[cell] !== -1 || !isWithin(clue, 0, 8) || knowledge.state[spot] === MINED) return false;
      knowledge.open(spot, clue);
      known[cell] = clue;
    }
    return true;
  }
}

export function createBot(options: BotOptions = {}): Bot {
  const { effort, firstClick = 'safe' } = checkOptions(options);
  const means = limitsOf(effort);
  if (firstClick !== 'safe' && firstClick !== 'opening') {
    throw new DemineError(
      'invalid-option',
      `The first click must be safe or opening, not ${describeValue(firstClick)}.`,
    );
  }
  let follower: Follower | undefined;

  return (position) => {
    if (!position || !follower?.solver.fits(position)) {
      checkPosition(position);
      follower = new Follower(position);
    }
    const game = follower;
    const { knowledge } = game.solver;
    game.see(position);
    if (knowledge.unknown === position.cells.length) return [firstMove(position, firstClick === 'opening')];

    let safe = knowledge.propagate() ? game.safeCells() : [];
    if (safe.length > 0) return safe;
    settle(game.solver, position, means, () => {
      safe = game.safeCells();
      return safe.length > 0;
    });
    // Cutting up a tangle can prove cells safe by itself.
    if (safe.length === 0) safe = game.safeCells();
    if (safe.length > 0) return safe;
    if (knowledge.unknown === 0) throw noMoveLeft();
    return [knowledge.cellOf(guess(game.solver, means).spot)];
  };
}
