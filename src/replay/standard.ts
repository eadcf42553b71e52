/**
 * A recording as the competitive clones could have made it: mouse events alone, under the standard rules,
 * with no chord setting and no undo. Whatever is like that already is kept as it is.
 */
import { COVERED, canOpen, FLAG, flagsOf, isClue, QUESTION } from '../engine/cell.js';
import type { Game, MoveKind } from '../engine/game.js';
import { rulesInForce } from '../engine/rules.js';
import { type ClickKind, cellAt, OFF_BOARD } from './mouse.js';
import { CLICK_OF, Playback } from './playback.js';
import { CELL_UNITS, type GameEvent, type Move, type Recording } from './recording.js';

const BUTTONS = { left: ['lc', 'lr'], right: ['rc', 'rr'], double: ['mc', 'mr'] } as const;
const CLICK_KINDS = ['left', 'right', 'double'] as const;
const MOVE_OF: Record<ClickKind, MoveKind> = { left: 'open', right: 'mark', double: 'chord' };

/** An event, with what it did in the original game. */
interface Step {
  readonly event: GameEvent;
  readonly counts: ClickKind | undefined;
  readonly cell: number;
  /** Only a move that changed something. */
  readonly move: Move | null;
  /** Whether it changed anything, as a move or by taking all flags off. */
  readonly acted: boolean;
  /** The safe cells that it opened. */
  readonly opened: readonly number[];
  readonly exploded: number | undefined;
  /** Whether a button was still down afterwards. */
  readonly held: boolean;
  undone: boolean;
}

function stepsOf(recording: Recording, original: Playback): Step[] {
  const { game, mouse, clicks } = original;
  const steps: Step[] = [];
  /** The steps that no undo has taken back yet. */
  const standing: Step[] = [];
  for (const event of recording.events) {
    const before = { ...clicks };
    const { move, changed } = original.apply(event);
    // Giving up is final, and the standard game would take what follows for more play.
    if (event.kind === 'give-up' && game.over && game.exploded.length === 0) break;
    if (event.kind === 'undo' && changed.length > 0) {
      for (let step = standing.pop(); step; step = step.acted ? undefined : standing.pop())
        step.undone = true;
    }
    const step = {
      event,
      counts: CLICK_KINDS.find((kind) => clicks[kind] > before[kind]),
      cell: 'cell' in event ? event.cell : mouse.cell,
      move: changed.length > 0 ? move : null,
      acted: changed.length > 0 && event.kind !== 'undo',
      opened: changed.filter((cell) => isClue(game.looks[cell])),
      exploded: game.exploded[0],
      held: mouse.held,
      undone: false,
    };
    steps.push(step);
    standing.push(step);
  }
  return steps;
}

/** From the first button down to the last one up. The mouse remembers nothing from one to the next. */
function* gesturesOf(steps: readonly Step[]): Generator<Step[]> {
  let start = 0;
  for (const [at, { held }] of steps.entries()) {
    if (held && at < steps.length - 1) continue;
    yield steps.slice(start, at + 1);
    start = at + 1;
  }
}

/** Whether the standard mouse, given this event, does what ours did. */
function isStandard({ event, counts, move, undone }: Step): boolean {
  if (undone || 'cell' in event || ['let-go', 'pause', 'undo', 'unflag-all'].includes(event.kind))
    return false;
  return !move || counts === CLICK_OF[move.kind];
}

/** The standard game, which follows the original step by step. */
class Copy {
  readonly recording: Recording;
  readonly playback: Playback;
  readonly #game: Game;
  #event: GameEvent = { kind: 'mt', time: 0 };

  constructor(original: Recording) {
    this.recording = { ...original, rules: {}, chording: 'buttons', events: [] };
    this.playback = new Playback(this.recording);
    this.#game = this.playback.game;
  }

  add(event: GameEvent): void {
    this.recording.events.push(event);
    this.playback.apply(event);
  }

  keep({ event }: Step): void {
    if ('x' in event || event.kind === 'mt') this.add(event);
  }

  /** Replaces the step's buttons by whole clicks. `noFlood` is the original's rule. */
  remake(step: Step, noFlood: boolean): void {
    const { event, counts, cell, move } = step;
    this.#event = event;
    if (event.kind === 'mt') this.add(event);
    else if (event.kind === 'unflag-all' && step.acted && !step.undone) {
      for (const flag of flagsOf(this.#game.looks)) this.#markUntil(flag, COVERED);
      this.#openAll(step.opened);
      if (step.exploded !== undefined) this.#click('left', step.exploded);
    } else if (!counts || step.undone) {
      if ('x' in event) this.add({ ...event, kind: 'mv' });
    } else if (move) {
      const fence = noFlood ? this.#fenceAround(step.opened).filter(([post]) => post !== cell) : [];
      for (const [post] of fence) this.#markUntil(post, FLAG);
      this.#follow(move, step);
      for (const [post, look] of fence) this.#markUntil(post, look);
    } else {
      // A click that did nothing still counts, and off the board it cannot do anything here either.
      const harmless = cell !== OFF_BOARD && this.#game.obstacle(MOVE_OF[counts], cell);
      this.#click(counts, harmless ? cell : OFF_BOARD);
    }
  }

  /** Makes the move, and opens by hand whatever a house rule opened with it. */
  #follow({ kind, cell }: Move, { opened, exploded }: Step): void {
    const last = exploded !== undefined && kind !== 'mark';
    if (!last) this.#click(CLICK_OF[kind], cell);
    // A fatal move comes last, as nothing opens after it. Only what lies beyond its reach needs a click first.
    const reached = kind === 'chord' ? this.#game.grid.neighbours(cell) : [];
    this.#openAll(last ? this.#beyond(new Set(reached), opened) : opened);
    if (last) this.#click(CLICK_OF[kind], cell);
    if (exploded !== undefined) this.#click('left', exploded);
  }

  #openAll(cells: readonly number[]): void {
    for (const cell of cells) {
      if (canOpen(this.#game.looks[cell])) this.#click('left', cell);
    }
  }

  /** The opened cells that no flood from `reached` takes in. They are in the order in which they opened. */
  #beyond(reached: Set<number>, opened: readonly number[]): number[] {
    const { grid, solution } = this.#game;
    for (const cell of opened) {
      if (reached.has(cell) && solution[cell] === 0)
        for (const next of grid.neighbours(cell)) reached.add(next);
    }
    return opened.filter((cell) => !reached.has(cell));
  }

  /** The cells that a flood would open but No flood does not, with their looks. Flags on them hold it back. */
  #fenceAround(opened: readonly number[]): [cell: number, look: number][] {
    const { grid, looks } = this.#game;
    const zeros = opened.filter((cell) =>
      grid.neighbours(cell).every((next) => !this.recording.layout?.[next]),
    );
    const posts = new Set(zeros.flatMap((cell) => grid.neighbours(cell)));
    for (const cell of opened) posts.delete(cell);
    return [...posts].filter((cell) => canOpen(looks[cell])).map((cell) => [cell, looks[cell]]);
  }

  #markUntil(cell: number, look: number): void {
    const game = this.#game;
    const switched = look === QUESTION && !game.questionMarks;
    if (switched) this.add({ kind: 'mt', time: this.#event.time });
    while (game.looks[cell] !== look && !game.over && !isClue(game.looks[cell])) this.#click('right', cell);
    if (switched) this.add({ kind: 'mt', time: this.#event.time });
  }

  #click(button: ClickKind, cell: number): void {
    if (this.#game.over) return;
    for (const kind of BUTTONS[button]) this.add({ ...this.#placeOf(cell), kind, time: this.#event.time });
  }

  /** Where the pointer really was, if that is on the cell, and otherwise the cell's middle. */
  #placeOf(cell: number): { x: number; y: number } {
    const { board } = this.#game;
    const event = this.#event;
    if ('x' in event && cellAt(board, event.x, event.y) === cell) return { x: event.x, y: event.y };
    if (cell === OFF_BOARD) return { x: board.width * CELL_UNITS, y: board.height * CELL_UNITS };
    return {
      x: ((cell % board.width) + 0.5) * CELL_UNITS,
      y: (Math.floor(cell / board.width) + 0.5) * CELL_UNITS,
    };
  }
}

export interface StandardGame {
  /** Pointer events and `mt`, and last of all `give-up` if the original ended so. */
  readonly recording: Recording;
  readonly playback: Playback;
  /** Whether a tap, a key or a one-button chord had to become another click. */
  readonly remade: boolean;
}

/**
 * It has the same result, time and open cells. No house rule stands in the way: one opens a mine only past a
 * wrong flag, whose cell stays covered, so the clicks before that mine never win.
 */
export function standardGame(recording: Recording): StandardGame {
  const original = new Playback({ ...recording, events: [] });
  const steps = stepsOf(recording, original);
  const changesPlay = rulesInForce(recording.rules).some((rule) => rule !== 'spread');
  const gaveUp = original.game.status === 'lost' && original.game.exploded.length === 0;
  const copy = new Copy(recording);
  for (const gesture of gesturesOf(steps)) {
    const kept = !changesPlay && gesture.every(isStandard);
    for (const step of gesture) {
      if (kept) copy.keep(step);
      else copy.remake(step, recording.rules.noFlood === true);
    }
  }
  const { playback } = copy;
  if (!playback.game.over && playback.time < original.time) {
    // The clock of an unfinished game stops at its last event.
    const { x, y } = copy.recording.events.findLast((event) => 'x' in event) ?? { x: 0, y: 0 };
    copy.add({ kind: 'mv', x, y, time: original.time });
  }
  if (gaveUp) copy.add({ kind: 'give-up', time: original.time });

  // Other programs too have flags from before the game, which are no taps.
  const played = steps.slice(steps.findIndex(({ move }) => move?.kind === 'open'));
  const remade = played.some(
    ({ event, counts, move, undone }) =>
      !undone && counts && ('cell' in event || (move && counts !== CLICK_OF[move.kind])),
  );
  return { recording: copy.recording, playback, remade };
}
