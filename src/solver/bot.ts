/** A bot that plays whole games. It opens every cell that is proven safe, and guesses only when there is none. */
import { isWithin, type Size } from '../engine/board.js';
import type { Position } from '../engine/cell.js';
import { checkOptions, describeValue, invalidArgument } from '../engine/errors/error.js';
import { MINED, SAFE } from './deduction/knowledge.js';
import { type Effort, limitsOf, type SearchLimits } from './effort.js';
import { chooseGuess } from './guessing/best-move.js';
import type { PaddedIndex } from './padded-grid.js';
import { checkPosition, Solver } from './solver.js';

/** Returns the covered cells to open now: one or more that are proven safe, or one guess, or the first click. */
export type Bot = (position: Position) => number[];

export interface BotOptions {
  effort?: Effort;
  /** What the game guarantees of the first click. The default is `safe`. */
  firstClick?: 'safe' | 'opening';
}

/** Outdated decision diagrams pile up as a game goes on. Past this many terms, all are built afresh. */
const MAX_TERMS = 1_000_000;

/** A corner is the likeliest cell to be an opening. If an opening is guaranteed, it reveals most a little way in. */
export function firstMove({ width, height }: Size, firstClick: 'safe' | 'opening'): number {
  if (firstClick === 'safe') return 0;
  const inset = width * height >= 400 ? 3 : 2;
  const along = (side: number): number => Math.min(inset, Math.floor((side - 1) / 2));
  return along(height) * width + along(width);
}

/** Follows one game from position to position, so that each move costs only what is new in it. */
class GameTracker {
  readonly solver: Solver;
  /** The last position. Its mine total is null if the next position cannot be taken as its continuation. */
  readonly #cells: Int8Array;
  #mines: number | null = null;
  /** The safe cells that were covered when the trail had the length `#trailSeen`. */
  #safe: PaddedIndex[] = [];
  #trailSeen = 0;

  constructor(position: Position) {
    this.solver = new Solver(position);
    this.#cells = new Int8Array(position.cells.length);
  }

  moveTo(position: Position): void {
    if (this.#tryToContinue(position)) return;
    this.#mines = null;
    checkPosition(position);
    this.solver.load(position);
    this.#cells.set(position.cells);
    this.#mines = position.knownMines?.length ? null : position.mines;
    this.#safe = [];
    this.#trailSeen = 0;
  }

  /** Returns safe cells, by the cheapest reasoning that finds any, or else one guess. */
  nextMoves(position: Position, limits: SearchLimits): PaddedIndex[] {
    const { solver } = this;
    if (solver.knowledge.propagate() && this.#findSafeCells()) return this.#safe;
    solver.proveByCounting(position, { budget: limits.countingBudget, until: () => this.#findSafeCells() });
    return this.#findSafeCells() ? this.#safe : [chooseGuess(solver, limits).index];
  }

  /** Brings the list of safe cells up to date, and returns whether there are any. */
  #findSafeCells(): boolean {
    const { knowledge } = this.solver;
    const stillCovered = this.#safe.filter((index) => knowledge.state[index] === SAFE);
    this.#safe = stillCovered.concat(knowledge.safeSince(this.#trailSeen));
    this.#trailSeen = knowledge.trailLength;
    return this.#safe.length > 0;
  }

  /** Takes in the newly opened cells. Returns false if the position is not the last one with more cells open. */
  #tryToContinue({ cells, mines, knownMines }: Position): boolean {
    const { knowledge, counter, grid } = this.solver;
    const previous = this.#cells;
    if (this.#mines === null || mines !== this.#mines || cells?.length !== previous.length) return false;
    if (knownMines && knownMines.length !== 0) return false;
    if (counter.diagrams.termsEnd > MAX_TERMS) counter.reset();
    for (let cell = 0; cell < previous.length; cell++) {
      const clue = cells[cell];
      if (clue === previous[cell]) continue;
      const index = grid.indexOf(cell);
      if (previous[cell] !== -1 || !isWithin(clue, 0, 8) || knowledge.state[index] === MINED) return false;
      knowledge.open(index, clue);
      previous[cell] = clue;
    }
    return true;
  }
}

export function createBot(options: BotOptions = {}): Bot {
  const { effort, firstClick = 'safe' } = checkOptions(options);
  const limits = limitsOf(effort);
  if (firstClick !== 'safe' && firstClick !== 'opening')
    invalidArgument(`The first click must be safe or opening, not ${describeValue(firstClick)}.`);
  let tracker: GameTracker | undefined;

  return (position) => {
    if (!position || !tracker?.solver.fits(position)) {
      checkPosition(position);
      tracker = new GameTracker(position);
    }
    tracker.moveTo(position);
    const { knowledge, grid } = tracker.solver;
    if (knowledge.unknownCount === position.cells.length) return [firstMove(position, firstClick)];
    return tracker.nextMoves(position, limits).map((index) => grid.cellAt(index));
  };
}
