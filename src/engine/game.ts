import { type Board, checkCell } from './board.js';
import {
  COVERED,
  canOpen,
  EXPLODED,
  FLAG,
  isClue,
  MINE,
  type Position,
  positionOf,
  QUESTION,
  WRONG_FLAG,
} from './cell.js';
import { Grid } from './grid.js';
import { type Layout, solutionOf } from './layout.js';
import type { HouseRules } from './rules.js';
import { UndoLog } from './undo-log.js';

export type Status = 'ready' | 'playing' | 'won' | 'lost';

export type MoveKind = 'open' | 'mark' | 'chord';

/** Why a move would change nothing. */
export type Obstacle = 'open' | 'flagged' | 'flag-limit' | 'covered' | 'flags-differ' | 'nothing-left';

/**
 * Undo is the only way to change a cell again and again, so a budget for it bounds the work that a recording can
 * ask for. It is charged for each cell that is taken back: less for a mine that a loss showed than for a cell that
 * was opened or marked. A loss costs at least as much as the board has cells.
 */
const UNDO_BUDGET = 20_000_000;
const [SHOWN_COST, PLAYED_COST] = [4, 20];

/** Marks a look while an undo is under way, so that a cell that changed twice is listed once. */
const LISTED = 0x80;

/**
 * The rules of play. Every move returns the cells whose look it changed, each once, and costs time
 * in proportion to them; only the first open and the end of the game visit the whole board.
 */
export class GameState {
  readonly board: Board;
  readonly grid: Grid;
  /** What each cell shows: see `cell.ts`. Only this class writes to it. */
  readonly looks: Uint8Array;
  questionMarks = false;

  readonly #rules: HouseRules;
  readonly #layoutFor: (start: number) => Layout | null;
  #solution = new Uint8Array(0) as Uint8Array;
  #status: Status = 'ready';
  #safeCovered: number;
  #flags = 0;
  #rightFlags = 0;
  #undone = 0;
  /** Every cell that was flagged since the flags were last taken off, which saves searching the board for them. */
  readonly #flagged: number[] = [];
  #exploded: number[] = [];
  readonly #minesSeen = new Set<number>();
  readonly #trail = new UndoLog();

  /** `layoutFor` is asked at the first open, which does nothing if it has no layout yet. */
  constructor(board: Board, rules: HouseRules, layoutFor: (start: number) => Layout | null) {
    this.board = board;
    this.grid = new Grid(board);
    this.looks = new Uint8Array(this.grid.cellCount).fill(COVERED);
    this.#rules = rules;
    this.#layoutFor = layoutFor;
    this.#safeCovered = this.grid.cellCount - board.mines;
  }

  get status(): Status {
    return this.#status;
  }

  get over(): boolean {
    return this.#status === 'won' || this.#status === 'lost';
  }

  /** Mines less flags, which can be negative. */
  get minesLeft(): number {
    return this.#status === 'won' ? 0 : this.board.mines - this.#flags;
  }

  get exploded(): readonly number[] {
    return this.#exploded;
  }

  /** The mines that exploded in moves that were taken back. */
  get minesSeen(): ReadonlySet<number> {
    return this.#minesSeen;
  }

  /** The first open, a win and giving up cannot be taken back. */
  get canUndo(): boolean {
    const undoable = this.#status === 'playing' || this.#exploded.length > 0;
    return undoable && this.#trail.moves > 0 && this.#undone < UNDO_BUDGET;
  }

  /** Every cell's clue, or `MINE`. Empty until the first open. */
  get solution(): Uint8Array {
    return this.#solution;
  }

  open(cell: number): number[] {
    checkCell(this.board, cell);
    if (this.over || !canOpen(this.looks[cell])) return [];
    const first = this.#status === 'ready';
    if (first && !this.#begin(cell)) return [];
    const changed: number[] = [];
    this.#uncover(cell, changed);
    this.#settle(changed);
    if (first) this.#trail.clear();
    return changed;
  }

  /** Covered becomes a flag, then a question mark if those are on, then covered again. */
  mark(cell: number): number[] {
    checkCell(this.board, cell);
    const before = this.looks[cell];
    if (this.over || this.obstacle('mark', cell)) return [];
    const after = before === COVERED ? FLAG : before === FLAG && this.questionMarks ? QUESTION : COVERED;
    const added = Number(after === FLAG) - Number(before === FLAG);
    this.#show(cell, after);
    this.#flags += added;
    if (added > 0 && this.#flagged.at(-1) !== cell) this.#flagged.push(cell);
    if (this.#status === 'ready') return [cell];

    if (this.#solution[cell] === MINE) this.#rightFlags += added;
    const changed: number[] = [];
    if (this.#rules.lastFlag && added > 0 && this.minesLeft === 0) {
      for (let other = 0; other < this.looks.length; other++) this.#uncover(other, changed);
    } else if (this.#rules.cascade && added !== 0) {
      for (const step of this.grid.steps(cell)) this.#openIfComplete(cell + step, changed);
    }
    this.#settle(changed);
    if (!changed.includes(cell)) changed.push(cell);
    return changed;
  }

  /** Takes every flag off in one move, so that no clue is complete with only some of them. */
  unflagAll(): number[] {
    if (this.#status !== 'playing' || this.#flags === 0) return [];
    const flags = [];
    for (const cell of this.#flagged) {
      if (this.looks[cell] !== FLAG) continue;
      flags.push(cell);
      this.#show(cell, COVERED);
    }
    this.#flagged.length = 0;
    this.#flags = this.#rightFlags = 0;
    const changed: number[] = [];
    for (const cell of this.#rules.cascade ? flags : []) {
      for (const step of this.grid.steps(cell)) this.#openIfComplete(cell + step, changed);
    }
    this.#settle(changed);
    for (const cell of flags) if (this.looks[cell] === COVERED) changed.push(cell);
    return changed;
  }

  /** On a clue that equals the flags around it, opens every other neighbour. */
  chord(cell: number): number[] {
    checkCell(this.board, cell);
    if (this.#status !== 'playing') return [];
    const changed: number[] = [];
    this.#openIfComplete(cell, changed);
    return this.#settle(changed);
  }

  /** Ends a running game as a loss in which nothing exploded. */
  giveUp(): number[] {
    return this.#status === 'playing' ? this.#lose([]) : [];
  }

  undo(): number[] {
    if (!this.canUndo) return [];
    const changed: number[] = [];
    const { looks } = this;
    let cost = 0;
    this.#trail.pop((cell, before) => {
      if (looks[cell] < LISTED) changed.push(cell);
      const look = looks[cell] & ~LISTED;
      const added = Number(before === FLAG) - Number(look === FLAG || look === WRONG_FLAG);
      this.#flags += added;
      if (added > 0) this.#flagged.push(cell);
      if (this.#solution[cell] === MINE) this.#rightFlags += added;
      if (isClue(look)) this.#safeCovered++;
      cost += look === MINE ? SHOWN_COST : PLAYED_COST;
      looks[cell] = before | LISTED;
    });
    for (const cell of changed) looks[cell] &= ~LISTED;
    this.#undone += Math.max(cost, this.over ? looks.length : 0);
    for (const cell of this.#exploded) this.#minesSeen.add(cell);
    this.#exploded = [];
    this.#status = 'playing';
    return changed;
  }

  /** What each cell showed before the last move. */
  looksBefore(): Uint8Array {
    const looks = this.looks.slice();
    if (this.#trail.moves === 0) return looks.fill(COVERED);
    this.#trail.visitLast((cell, before) => (looks[cell] = before));
    return looks;
  }

  /** What stands in the way of a move in a game that is not over, if anything does. */
  obstacle(kind: MoveKind, cell: number): Obstacle | null {
    const look = this.looks[cell];
    if (kind === 'chord') {
      if (!isClue(look)) return 'covered';
      if (this.#flagsAround(cell) !== look) return 'flags-differ';
      return this.isFinished(cell) ? 'nothing-left' : null;
    }
    if (isClue(look)) return 'open';
    if (kind === 'open') return look === FLAG ? 'flagged' : null;
    const limited = this.#rules.flagLimit && this.#status === 'playing' && this.minesLeft <= 0;
    return limited && look === COVERED ? 'flag-limit' : null;
  }

  /** Whether a clue has all its flags and nothing left to open. */
  isFinished(cell: number): boolean {
    if (this.#flagsAround(cell) !== this.looks[cell]) return false;
    return !this.grid.steps(cell).some((step) => canOpen(this.looks[cell + step]));
  }

  /** Whether a cell is a clue with more flags around it than mines. */
  hasTooManyFlags(cell: number): boolean {
    return this.#flagsAround(cell) > this.looks[cell];
  }

  /** A cell's look with the whole board shown. Flags stay, as they tell the story of the game. */
  revealedLook(cell: number): number {
    return this.over && canOpen(this.looks[cell]) ? this.#solution[cell] : this.looks[cell];
  }

  position(): Position {
    return positionOf(this.board, this.looks, [...new Set([...this.#minesSeen, ...this.#exploded])]);
  }

  #show(cell: number, look: number): void {
    this.#trail.push(cell, this.looks[cell]);
    this.looks[cell] = look;
  }

  #begin(start: number): boolean {
    const layout = this.#layoutFor(start);
    if (!layout) return false;
    this.#solution = solutionOf(this.grid, layout);
    this.#status = 'playing';
    for (let cell = 0; cell < layout.length && this.#flags > 0; cell++) {
      if (layout[cell] && this.looks[cell] === FLAG) this.#rightFlags++;
    }
    return true;
  }

  #flagsAround(cell: number): number {
    let flags = 0;
    for (const step of this.grid.steps(cell)) {
      if (this.looks[cell + step] === FLAG) flags++;
    }
    return flags;
  }

  #uncover(cell: number, changed: number[]): void {
    if (!canOpen(this.looks[cell])) return;
    changed.push(cell);
    if (this.#solution[cell] === MINE) {
      this.#show(cell, EXPLODED);
      this.#exploded.push(cell);
    } else {
      this.#show(cell, this.#solution[cell]);
      this.#safeCovered--;
    }
  }

  #openNeighbours(cell: number, changed: number[]): void {
    for (const step of this.grid.steps(cell)) this.#uncover(cell + step, changed);
  }

  #openIfComplete(cell: number, changed: number[]): void {
    const look = this.looks[cell];
    if (isClue(look) && this.#flagsAround(cell) === look) this.#openNeighbours(cell, changed);
  }

  /** Floods and cascades from the cells just uncovered, then judges. `changed` is also the queue. */
  #settle(changed: number[]): number[] {
    const { noFlood, cascade, flagWin } = this.#rules;
    for (let at = 0; at < changed.length && !noFlood; at++) {
      if (this.looks[changed[at]] === 0) this.#openNeighbours(changed[at], changed);
      else if (cascade) this.#openIfComplete(changed[at], changed);
    }
    const allFlagged = flagWin && this.minesLeft === 0 && this.#rightFlags === this.board.mines;
    if (this.#exploded.length > 0) this.#lose(changed);
    else if (this.#safeCovered === 0 || allFlagged) this.#win(changed);
    this.#trail.endMove();
    return changed;
  }

  #win(changed: number[]): number[] {
    this.#status = 'won';
    return this.#redraw(changed);
  }

  #lose(changed: number[]): number[] {
    this.#status = 'lost';
    return this.#redraw(changed);
  }

  /** A win flags the mines and opens the rest. A loss shows the mines, and the flags that were wrong. */
  #redraw(changed: number[]): number[] {
    const { looks } = this;
    const solution = this.#solution;
    const won = this.#status === 'won';
    for (let cell = 0; cell < looks.length; cell++) {
      const before = looks[cell];
      let look = before;
      if (won) look = solution[cell] === MINE ? FLAG : solution[cell];
      else if (solution[cell] === MINE) look = canOpen(before) ? MINE : before;
      else if (before === FLAG) look = WRONG_FLAG;
      if (look === before) continue;
      changed.push(cell);
      this.#show(cell, look);
    }
    return changed;
  }
}
